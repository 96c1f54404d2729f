"""The solver's flags."""

import sys

import pytest

import algorithms
from algorithms.registry import APPROACHES
from tests.algorithms.cli.support import refusal
from tests.support import ANSWER, INPUTS, SAMPLE, solver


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
        (["fenwick"], "give -a fenwick"),
        (["Heaps", "scores.in"], "give -a Heaps"),
        (["scores.in", "auto"], "give -a auto"),
        (["-a", "heaps", "--algorithm", "bucket"], "give -a only once"),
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


def test_a_file_may_have_the_name_of_an_approach(tmp_path):
    (tmp_path / "fenwick").write_bytes(SAMPLE)
    assert solver("fenwick", cwd=tmp_path).stdout == ANSWER


def test_the_library_ranges_apply():
    assert solver("--max-score", 750, stdin=b"2 100\n750 3").stdout == b"750 3\n"
