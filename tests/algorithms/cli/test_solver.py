"""From an input to its cutoffs."""

import os
import re
import subprocess
import time
from subprocess import PIPE

import pytest

import algorithms
from tests.algorithms.cli.support import fives, refusal
from tests.support import (
    ANSWER,
    INPUTS,
    SAMPLE,
    command,
    on_terminal,
    posix_only,
    read_until,
    solver,
)
from verify.problem import oracle
from verify.problem.families import contest_tests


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


def test_a_refusal_ends_with_its_hint():
    assert refusal(solver(stdin=b"200 300")).endswith("with no header, give --percent W")
    assert refusal(solver("--percent", 60, stdin=SAMPLE)).endswith("leave out --percent")


def test_an_empty_file_with_a_byte_order_mark_is_refused_in_one_line():
    assert "no header" in refusal(solver(stdin=b"\xef\xbb\xbf"))


def test_a_table_with_a_long_first_row_voids_the_output():
    result = solver("--percent", 50, stdin=b"5 " * 1_000_000 + b"\n5\n")
    assert (result.returncode, bool(result.stdout)) == (2, True)
    assert result.stderr.rstrip().endswith(b"the cutoffs printed so far are void")


def test_a_pipe_that_trickles_gives_the_result_of_a_file():
    with subprocess.Popen(command("algorithms"), stdin=PIPE, stdout=PIPE, bufsize=0) as process:
        for byte in b"2020, CSP-J\n" + SAMPLE:  # This title starts as a header does.
            process.stdin.write(bytes([byte]))
            time.sleep(0.3 if byte == ord(",") else 0)
        assert process.communicate()[0] == ANSWER


@posix_only
@pytest.mark.parametrize("arguments", [[], ["--strict"]])
def test_a_terminal_gets_a_prompt_and_an_answer_without_end_of_file(arguments):
    with on_terminal(*arguments) as (process, keyboard):
        read_until(keyboard, b"Type n and w")
        os.write(keyboard, SAMPLE)
        read_until(keyboard, ANSWER.strip())
        assert process.wait(30) == 0
