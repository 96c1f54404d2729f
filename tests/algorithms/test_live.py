import os
import subprocess
from subprocess import PIPE

import pytest

import algorithms
from tests.support import ANSWER, SAMPLE, command, on_terminal, posix_only, read_until, solver


def rows(output):
    return [" ".join(line.split()) for line in output.decode().splitlines()]


@pytest.mark.parametrize("name", ["auto", "vectorized"])
def test_explain_shows_a_row_for_each_score(name):
    heading, *steps = rows(solver("--explain", "-a", name, stdin=SAMPLE).stdout)
    assert heading.startswith("p score quota cutoff winners ranking")
    assert [step.split()[3] for step in steps] == ANSWER.decode().split()
    assert steps[8].startswith("9 200 5 300 6 600 600 500 400 [300] 300 200 200 0 ")


@pytest.mark.parametrize(
    ("name", "structure"),
    [
        ("resort", "ranking=[7, 5, 5]"),
        ("insertion", "ranking=[7, 5, 5]"),
        ("bucket", "counts={7: 1, 5: 2}"),
        ("sortedlist", "sublists=[[5, 5, 7]]"),
        ("fenwick", "tree={1: 1, 2: 1, 3: 2, 4: 3, 8: 3}"),
        ("heaps", "top=[7] | rest=[-5, -5]"),
        ("cursor", "above=0, counts near the cursor={7: 1, 5: 2}"),
        ("vectorized", "counts={7: 1, 5: 2}"),
    ],
)
def test_explain_shows_the_approachs_own_structure(name, structure):
    output = solver("--explain", "-a", name, "--max-score", 7, stdin=b"3 50 5 7 5").stdout
    assert rows(output)[-1] == f"3 5 1 7 1 [7] 5 5 {structure}"


def test_explain_clips_a_long_ranking_around_the_cutoff():
    text = b"601 50\n" + b" ".join(b"%d" % score for score in range(601))
    last = rows(solver("--explain", "-a", "heaps", stdin=text).stdout)[-1]
    assert last.startswith("601 600 300 301 300 600 ... 303 302 [301] 300 299 ... 0 top=[301, ")
    assert "... | rest=[-300, " in last
    assert len(last) < 130


@pytest.mark.parametrize(
    ("state", "shown", "notes"),
    [
        ("self.root = Node()", "root=<Node>", 1),
        ("self.f = [lambda: 0]", "f=[<function Mine.insert.<locals>.<lambda>>]", 1),
        ("pass", "Mine", 1),
        ("self.last = score", "last=100", 0),
    ],
)
def test_explain_shows_no_address_and_asks_once_for_a_repr(tmp_path, state, shown, notes):
    (tmp_path / "b.py").write_text(
        "from algorithms import Scoreboard\nclass Node: pass\nclass Mine(Scoreboard):\n"
        f"    def insert(self, score): {state}\n    def kth_highest(self, k): return 0\n"
    )
    result = solver("--explain", "-a", "b.py", stdin=SAMPLE, cwd=tmp_path)
    heading, *_, last = rows(result.stdout)
    assert (heading.endswith("inside Mine"), last.endswith(f" {shown}")) == (True, True)
    assert result.stderr.count(b"define its __repr__") == notes


@pytest.mark.parametrize(("cutoff", "shown"), [("7", "7"), ("None", "None"), ("'400'", "'400'")])
def test_explain_shows_every_row_and_then_names_the_first_wrong_cutoff(tmp_path, cutoff, shown):
    (tmp_path / "b.py").write_text(
        "from algorithms.approaches.heaps import HeapsBoard\nclass Mine(HeapsBoard):\n"
        f"    def kth_highest(self, k): return super().kth_highest(k) if k < 2 else {cutoff}\n"
    )
    result = solver("--explain", "-a", "b.py", stdin=SAMPLE, cwd=tmp_path)
    assert (result.returncode, len(rows(result.stdout))) == (1, 11)
    assert rows(result.stdout)[4].startswith(f"4 500 2 {shown} 2 500 [400] 300 200")
    assert rows(result.stderr) == [
        f"wrong answer: at step 4 the cutoff is 400, but the board gave {shown}"
    ]


def test_explain_prints_nothing_for_a_refused_input():
    result = solver("--explain", stdin=b"3 50\n1 2 x")
    assert (result.returncode, result.stdout) == (2, b"")


@posix_only
@pytest.mark.parametrize(
    ("name", "header"), [("auto", b"10 60 "), *((name, b"10 60\n") for name in algorithms.names())]
)
def test_live_answers_each_score_before_the_next_is_sent(name, header):
    arguments = command("algorithms", "--live", "-a", name)
    with subprocess.Popen(arguments, stdin=PIPE, stdout=PIPE, bufsize=0) as process:
        process.stdin.write(header)
        for score, cutoff in zip(SAMPLE.split()[2:], ANSWER.split(), strict=True):
            process.stdin.write(score + b" ")
            assert read_until(process.stdout.fileno(), b"\n") == cutoff + b"\n"
    assert process.returncode == 0


@posix_only
def test_a_live_feed_needs_no_header():
    arguments = command("algorithms", "--live", "--percent", 50)
    with subprocess.Popen(arguments, stdin=PIPE, stdout=PIPE, bufsize=0) as process:
        for sent, cutoff in ((b"7 ", b"7\n"), (b"9\r", b"9\n"), (b"\n10.0\n", b"10\n")):
            process.stdin.write(sent)
            assert read_until(process.stdout.fileno(), b"\n") == cutoff
    assert process.returncode == 0


@posix_only
def test_scores_alone_may_be_typed():
    with on_terminal("--live", "--percent", 50) as (process, keyboard):
        for typed, reply in [(b"7\nx\n", b"Score 2: 'x'"), (b"9\n\x04", b"[9] 7")]:
            os.write(keyboard, typed)
            read_until(keyboard, reply)
        assert process.wait(30) == 0


@posix_only
@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_live_answers_line_by_line_in_chinese_text(encoding):
    with subprocess.Popen(
        command("algorithms", "--live"), stdin=PIPE, stdout=PIPE, bufsize=0
    ) as live:
        for line, cutoff in (
            ("成绩\n３　５０\n７，\n", b"7\n"),
            ("９\r\n", b"9\n"),
            ("1 ", b"9\n"),
        ):
            live.stdin.write(line.encode(encoding))
            assert read_until(live.stdout.fileno(), b"\n") == cutoff
    assert live.returncode == 0


@pytest.mark.parametrize("encoding", ["utf-16", "utf-32", "utf-8-sig"])
def test_live_reads_the_other_encodings(encoding):
    assert solver("--live", stdin="成绩\n2 50\n7\n9\n".encode(encoding)).stdout == b"7\n9\n"


def test_bad_input_from_a_pipe_ends_it_and_the_cutoffs_stand():
    result = solver("--live", stdin=b"4 50\n1 2 x 3\n")
    assert (result.returncode, result.stdout) == (2, b"1\n2\n")
    assert b"score 3: 'x' is not a number" in result.stderr


def test_live_refuses_an_output_file(tmp_path):
    assert solver("--live", "-o", tmp_path / "out", stdin=SAMPLE).returncode == 2


@posix_only
def test_on_a_terminal_a_slip_is_asked_for_again_and_nothing_is_lost():
    output = solver("--explain", stdin=b"5 60\n200 300 400 500 600").stdout
    explained = [row[:70] for row in output.splitlines()]  # A terminal clips the rest.
    with on_terminal("--live") as (process, keyboard):
        for typed, reply in [
            (b"S 60\n", b"Type n and w again."),
            (b"5 60\n", explained[0]),
            (b"200\n", explained[1]),
            (b"3OO\n", b"Score 2: '3OO' is not a number. Type that score again."),
            (b"300\n", explained[2]),
            (b"4000, 500\n", b"The rest of the line is kept"),
            (b"\n4oo\n", b"'4oo' is not a number"),
            (b"400\n", explained[3]),
            (b"", explained[4]),
            (b"600\n", explained[5]),
        ]:
            os.write(keyboard, typed)
            read_until(keyboard, reply)
        assert process.wait(30) == 0


@posix_only
def test_end_of_file_on_a_terminal_says_what_is_missing():
    with on_terminal("--live") as (process, keyboard):
        os.write(keyboard, b"3 50\n7\n\x04")
        read_until(keyboard, b"ends after 1 of the 3 scores")
        assert process.wait(30) == 2
