"""`--live`, from a pipe and at a keyboard."""

import os
import subprocess
from subprocess import PIPE

import pytest

import algorithms
from tests.support import ANSWER, SAMPLE, command, on_terminal, posix_only, read_until, solver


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
        for sent, cutoff in ((b"7 ", b"7\n"), (b"\n9\r", b"9\n"), (b"\n10.0\n", b"10\n")):
            process.stdin.write(sent)
            assert read_until(process.stdout.fileno(), b"\n") == cutoff
    assert process.returncode == 0


@pytest.mark.parametrize(
    ("data", "cutoffs", "ending"),
    [
        (b"1\t200\n2\t300\n", b"1\n200\n", b"the cutoffs printed so far are void"),
        (b"1,Tom,200\n", b"1\n", b"the cutoffs printed so far are void"),
        (b"5\n6\n7 500\n", b"5\n6\n", b"the output is incomplete"),
    ],
)
def test_a_live_refusal_says_whether_the_cutoffs_stand(data, cutoffs, ending):
    result = solver("--live", "--percent", 50, stdin=data)
    assert (result.returncode, result.stdout) == (2, cutoffs)
    assert result.stderr.rstrip().endswith(ending)


@posix_only
def test_at_a_keyboard_each_line_may_hold_several_scores_but_a_table_is_skipped():
    with on_terminal("--live", "--percent", 100) as (process, keyboard):
        for typed, reply in [
            (b"7 8\n", b"8 [7]"),
            (b"1\t200\n", b"was skipped: it has a tab"),
            (b"Tom,200\n", b"was skipped: it has a word beside a number"),
            (b"85,5 90\n", b"was skipped: it separates its numbers with both"),
            (b"9, 6\n\x04", b" 9 8 7 [6]"),
        ]:
            os.write(keyboard, typed)
            read_until(keyboard, reply)
        assert process.wait(30) == 0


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
def test_on_a_terminal_a_typo_is_asked_for_again_and_nothing_is_lost():
    output = solver("--explain", stdin=b"5 60\n200 300 400 500 600").stdout
    explained = [row[:70] for row in output.splitlines()]  # A terminal clips the rest.
    with on_terminal("--live") as (process, keyboard):
        for typed, reply in [
            (b"S 60\n", b"Type n and w again."),
            (b"5 60\n", explained[0]),
            (b"200\n", explained[1]),
            (b"3OO\n", b"Score 2: '3OO' is not a number. Type that score again."),
            (b"3\x0000\n", explained[2]),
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
