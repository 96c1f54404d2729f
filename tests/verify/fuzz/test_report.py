"""A report leads to the bug, and its `explain` command repeats the failure."""

import re
import shlex

import pytest

from tests.support import BOARDS, solver
from tests.verify.support import fuzz, write_board


def explained(result, folder):
    arguments = re.search(r"explain +python -m algorithms (.*)", result.stdout)[1]
    return solver(*shlex.split(arguments), cwd=folder)


@pytest.mark.parametrize(
    ("board", "check", "in_both", "in_the_report"),
    [
        (
            "segment_tree.py",
            "ranges",
            "IndexError: list index out of range (segment_tree.py, line 17)",
            [],
        ),
        (
            "treap.py",
            "exhaustive",
            "no place k (treap.py, line 71)",
            ["board before root=Node(", "left=Node("],
        ),
        (
            "helper_named_add.py",
            "samples",
            "Board.add replaces the base class's add",
            ["rename it"],
        ),
    ],
)
def test_the_solver_fails_as_the_report_says(tmp_path, board, check, in_both, in_the_report):
    result = fuzz(tmp_path, "-a", BOARDS / board, check=check)
    report = " ".join(result.stdout.split())
    assert [text for text in (in_both, *in_the_report) if text not in report] == []
    first, second = explained(result, tmp_path), explained(result, tmp_path)
    assert (first.returncode, in_both in first.stderr.decode()) == (2, True)
    assert (first.stdout, first.stderr) == (second.stdout, second.stderr)


@pytest.mark.parametrize("draw", ["random.random()", "__import__('numpy').random.random()"])
def test_a_wrong_cutoff_that_depends_on_chance_repeats(tmp_path, draw):
    name = write_board(tmp_path, rank=f"if {draw} < 0.45: return 1_000 + int({draw} * 1e9)")
    result = fuzz(tmp_path, "-a", name)
    step, got = re.search(r"(?s)step +(\d+) of.*got +(\d+)", result.stdout).groups()
    again = explained(result, tmp_path)
    assert again.returncode == 1
    assert re.search(rf"at step {step} .* gave {got}$", again.stderr.decode())


def test_no_explain_command_is_offered_for_a_failure_that_add_does_not_show(tmp_path, monkeypatch):
    monkeypatch.setattr("verify.fuzz.reproducing._SHRINK_SECONDS", 1)
    result = fuzz(tmp_path, "-a", f"{BOARDS / 'gaps.py'}:LosesOneInBulk", check="floats")
    assert "--input" in result.stdout
    assert "--explain" not in result.stdout
