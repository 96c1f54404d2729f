import os
import re
import signal
import subprocess
import sys
from subprocess import PIPE

import psutil
import pytest

import algorithms
from algorithms.registry import APPROACHES
from tests.support import (
    ANSWER,
    INPUTS,
    ROOT,
    SAMPLE,
    command,
    on_terminal,
    posix_only,
    read_until,
    solver,
    wait_for,
)
from verify.problem import oracle
from verify.problem.families import contest_tests


def refusal(result):
    assert (result.returncode, result.stdout) == (2, b"")
    [line] = result.stderr.decode().splitlines()
    return line


def fives(promised, count, last=b""):
    return b"%d 50\n" % promised + b"5 " * count + last


@pytest.mark.parametrize("name", ["auto", "AUTO", "Heaps", "naive", *algorithms.names()])
def test_prints_exactly_the_answer(name):
    result = solver("-a", name, stdin=SAMPLE)
    assert (result.returncode, result.stdout, result.stderr) == (0, ANSWER, b"")


def test_a_contest_sized_file(tmp_path):
    case = contest_tests()[17].case
    (tmp_path / "live.in").write_bytes(case.text.encode())
    output = solver("--strict", tmp_path / "live.in").stdout
    cutoffs = list(map(int, output.split()))
    assert oracle.first_wrong(case.scores, case.percent, cutoffs) is None
    assert output == " ".join(map(str, cutoffs)).encode() + b"\n"


def test_a_skipped_title_is_noted():
    result = solver(INPUTS / "accept" / "title-above.in")
    assert result.stdout == ANSWER
    assert b"skipped 1 line above the header: 'Sample input 1'" in result.stderr
    result = solver("--percent", 50, stdin=b"score\nabsent\n7")
    assert b"skipped 2 lines above the scores: 'score', 'absent'" in result.stderr


def test_the_library_ranges_apply():
    assert solver("--max-score", 750, stdin=b"2 100\n750 3").stdout == b"750 3\n"


def test_list_and_version():
    rows = solver("--list").stdout.decode().splitlines()[1:-3]
    for approach, row in zip(APPROACHES, rows, strict=True):
        assert row.startswith(approach.name)
        assert (approach.time in row, approach.memory in row) == (True, True)
    assert solver("--version").stdout.startswith(b"live-award ")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-a", "quick"], ", ".join(["auto", *algorithms.names()])),
        (["--stri"], "unrecognized"),
        (["--max-score", "1000001"], "from 0 to 1000000"),
        (["--strict", "--max-score", "750"], "drop --max-score"),
        (["missing\x1b.in"], "missing\\x1b.in: "),
        (["--strict", "--percent", "50"], "drop --percent"),
        (["--percent", "0.6"], "from 1 to 100"),
        (["missing.in"], "missing.in: No such file"),
        (["-o", "no/such/folder"], "no/such/folder: No such file"),
        (["--algorithm", "gone.py:Mine"], "gone.py: no such file"),
        ([INPUTS], "inputs: "),
        ([sys.executable], "binary"),
    ],
)
def test_bad_usage(arguments, message):
    assert message in refusal(solver(*arguments, stdin=SAMPLE))


def test_a_refusal_prints_no_cutoffs_up_to_100000_scores():
    assert "score 100001" in refusal(solver(stdin=fives(200_000, 100_000, b"x")))
    assert "3 of the" in refusal(solver("-a", "resort", stdin=fives(10**12, 3)))


def test_a_later_refusal_says_that_the_output_is_incomplete():
    result = solver(stdin=fives(200_000, 100_001, b"x"))
    assert result.returncode == 2
    assert result.stdout.split() == [b"5"] * 100_001
    assert re.search(b"score 100002: 'x' is not a number; .*output is incomplete", result.stderr)


def test_a_quadratic_approach_warns_on_a_large_input():
    assert b"warning: insertion" in solver("-a", "insertion", stdin=fives(20_000, 20_000)).stderr
    short = solver("-a", "insertion", stdin=fives(2_000, 2_000))
    assert (len(short.stdout.split()), short.stderr) == (2_000, b"")


@pytest.mark.parametrize("arguments", [["-a", "cursor"], ["-a", "vectorized", "--live"]])
def test_an_approach_that_a_wide_range_slows_down_warns(arguments):
    start = fives(1_000_000, 5 if "--live" in arguments else 150_000)
    assert b"warning: " in solver(*arguments, "--max-score", 1_000_000, stdin=start).stderr
    assert b"warning: " not in solver(*arguments, stdin=fives(1_000_000, 5)).stderr


def test_your_own_class(tmp_path):
    source = (ROOT / "docs" / "examples" / "shelves.py").read_text()
    noisy = source.replace("self.counts[score] += 1", "self.counts[score] += 1; print(1 // score)")
    (tmp_path / "mine.py").write_text(noisy)
    result = solver("-a", "mine.py:ShelfBoard", stdin=b"2 50 7 9", cwd=tmp_path)
    assert (result.returncode, result.stdout, result.stderr.split()) == (0, b"7 9\n", [b"0", b"0"])
    message = refusal(solver("-a", "mine.py:ShelfBoard", stdin=b"1 50 0", cwd=tmp_path))
    assert "raised ZeroDivisionError" in message
    assert "(mine.py, line 16)" in message
    assert [path.name for path in tmp_path.iterdir()] == ["mine.py"]


BOARD = """import sys
from algorithms import Scoreboard
from algorithms.approaches.heaps import HeapsBoard
class Unfinished(Scoreboard): pass
class Mine(HeapsBoard): pass
Alias = Mine
"""


def test_a_file_alone_names_its_only_board(tmp_path):
    files = {"one.py": BOARD, "two.py": f"{BOARD}class Other(Mine): pass", "none.py": "x = 1"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert solver("-a", "one.py", stdin=SAMPLE, cwd=tmp_path).stdout == ANSWER
    several = refusal(solver("-a", "two.py", stdin=SAMPLE, cwd=tmp_path))
    assert several.endswith("boards: Mine, Other. Choose one, as in -a two.py:Mine")
    assert "defines no subclass" in refusal(solver("-a", "none.py", stdin=SAMPLE, cwd=tmp_path))


@pytest.mark.parametrize("method", ["__init__", "insert", "kth_highest"])
@pytest.mark.parametrize("arguments", [[], ["--live"], ["-o", "out"]])
def test_a_class_that_exits_is_an_error(tmp_path, method, arguments):
    (tmp_path / "b.py").write_text(f"{BOARD}Mine.{method} = lambda *_, **__: sys.exit()")
    assert "SystemExit" in refusal(solver("-a", "b.py", *arguments, stdin=SAMPLE, cwd=tmp_path))
    assert not (tmp_path / "out").exists()


def test_scores_alone_need_no_header():
    column = b"score\r\n" + b"\r\n".join(SAMPLE.split()[2:])
    assert solver("--percent", "60%", stdin=column).stdout == ANSWER
    assert solver("--percent", 60, "--live", stdin=column).stdout.split() == ANSWER.split()
    explained = solver("--percent", 60, "--explain", stdin=column).stdout
    assert explained == solver("--explain", stdin=SAMPLE).stdout


@pytest.mark.parametrize(("count", "uses_numpy"), [(100_000, False), (700_000, True)])
def test_many_scores_alone_get_the_fast_path(count, uses_numpy):
    scores = b"".join(b"%d\n" % (number * 7919 % 601) for number in range(count))
    result = solver(
        "--percent", 30, stdin=scores, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    )
    assert result.stdout == solver("-a", "cursor", stdin=b"%d 30\n%s" % (count, scores)).stdout
    assert (b"algorithms.tuned.text" in result.stderr) == uses_numpy


@pytest.mark.parametrize(
    ("data", "arguments", "advice"),
    [
        *((data, [], "with no header, give --percent W") for data in ("200 300", "85\n90\n77")),
        *((data, [], "with no header, give --percent W") for data in ("1 50 7 9", "score\n85")),
        *(
            (data, arguments, "keep only the column of scores")
            for data in ("Amy,85\nBob,90", "姓名,成绩\n" + "张三,85\n" * 30, "2 50\ns1 85\ns2 90")
            for arguments in ([], ["--percent", 50])
        ),
    ],
)
def test_a_file_of_another_shape_is_told_what_to_do(data, arguments, advice):
    assert advice in refusal(solver(*arguments, stdin=data.encode()))


@pytest.mark.parametrize("name", ["new/", "new/.", ""])
def test_a_folders_name_makes_no_file(tmp_path, name):
    assert "names a folder" in refusal(solver("-o", name, stdin=SAMPLE, cwd=tmp_path))
    assert list(tmp_path.iterdir()) == []


def test_the_output_file_is_whole_or_untouched(tmp_path):
    target = tmp_path / "live.out"
    target.write_bytes(b"precious")
    assert "incomplete" not in refusal(solver("-o", target, stdin=fives(200_000, 150_000)))
    assert "overwrite the input" in refusal(solver("-o", target, target))
    assert target.read_bytes() == b"precious"
    assert solver("-o", target, stdin=SAMPLE).stdout == b""
    assert target.read_bytes() == ANSWER
    assert list(tmp_path.iterdir()) == [target]


@posix_only
def test_the_output_file_keeps_its_link_and_mode(tmp_path):
    target, link = tmp_path / "real", tmp_path / "link"
    target.touch(0o600)
    link.symlink_to(target)
    solver("-o", link, stdin=SAMPLE)
    assert link.is_symlink()
    assert (target.read_bytes(), target.stat().st_mode & 0o777) == (ANSWER, 0o600)


@posix_only
@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1"])
def test_a_name_for_standard_output_does_not_replace_the_file_behind_it(tmp_path, name):
    log = tmp_path / "log"
    log.write_bytes(b"earlier\n")
    with log.open("ab") as output:
        subprocess.run(command("algorithms", "-o", name), input=SAMPLE, stdout=output, check=True)
    assert log.read_bytes() == b"earlier\n" + ANSWER


@posix_only
def test_a_terminated_run_leaves_no_draft(tmp_path):
    with subprocess.Popen(command("algorithms", "-o", tmp_path / "out"), stdin=PIPE) as process:
        process.stdin.write(fives(300_000, 150_000))
        process.stdin.flush()
        wait_for(lambda: list(tmp_path.iterdir()))
        process.terminate()
        process.wait()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize("arguments", [[], ["--list"]])
def test_a_full_disk_ends_with_one_line(arguments):
    with open("/dev/full", "wb") as full:
        result = subprocess.run(
            command("algorithms", *arguments), input=SAMPLE, stdout=full, stderr=PIPE
        )
    assert result.returncode == 2
    assert result.stderr.splitlines() == [b"error: cannot finish: No space left on device"]


@posix_only
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_write_that_is_cut_short_is_an_error(unbuffered):
    unread, output = os.pipe()
    os.set_blocking(output, False)
    result = subprocess.run(
        command("algorithms"),
        input=fives(1_000_000, 1_000_000),
        stdout=output,
        stderr=PIPE,
        env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
    )
    os.close(unread)
    os.close(output)
    assert result.returncode == 2
    assert result.stderr == b"error: cannot finish: write could not complete without blocking\n"


@posix_only
def test_a_closed_pipe_ends_quietly():
    process = subprocess.Popen(command("algorithms"), stdin=PIPE, stdout=PIPE, stderr=PIPE)
    process.stdout.close()
    assert process.communicate(fives(50_000, 50_000))[1] == b""
    assert process.returncode == 0


@posix_only
@pytest.mark.parametrize("arguments", [[], ["--strict"]])
def test_a_terminal_gets_a_prompt_and_an_answer_without_end_of_file(arguments):
    with on_terminal(*arguments) as (process, keyboard):
        read_until(keyboard, b"Type n and w")
        os.write(keyboard, SAMPLE)
        read_until(keyboard, ANSWER.strip())
        assert process.wait(30) == 0


@posix_only
def test_ctrl_c_ends_with_one_line():
    with on_terminal() as (process, keyboard):
        read_until(keyboard, b"\n")
        # Python does not see a signal that lands in the instant before it starts to read.
        wait_for(lambda: psutil.Process(process.pid).status() == psutil.STATUS_SLEEPING)
        process.send_signal(signal.SIGINT)
        assert read_until(keyboard, b"\n") == b"interrupted\r\n"
        assert process.wait(30) == 130
