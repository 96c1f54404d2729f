import re
import subprocess
import sys
from functools import partial

import pytest

from tests.support import BOARDS
from tests.verify.support import fuzz, write_board
from verify.fuzz.command import CHECKS
from verify.fuzz.results import REPLAY, Effort
from verify.fuzz.trial import run_check, run_input


@pytest.mark.parametrize(
    "board",
    [
        "SharesGlobals",
        "SharesWithItsTwin",
        "RangeOnTheClass",
        "SharesItsLastRank",
        "SharesWhenLarge",
        "SharesWhenWide",
    ],
)
def test_boards_that_spoil_each_other_are_found_without_luck_and_replay(board):
    names, fewest = [f"{BOARDS / 'gaps.py'}:{board}"], Effort(seed=1, examples=1, is_thorough=True)
    failure = run_check(names, CHECKS["machine"], fewest)
    assert failure.pattern == "add, while two more boards are alive"
    assert run_check(names, partial(run_input, failure.case), REPLAY).step == failure.step


def session_of(result):
    return re.findall(r"state(?: = |\.)(.*?) *$", result.stdout, re.MULTILINE)


def replay_session(folder, result):
    [script] = re.findall(r"replay +python (.*\.py)", result.stdout)
    return subprocess.run([sys.executable, script], cwd=folder, capture_output=True, text=True)


def test_a_broken_invariant_gives_hypothesis_steps_and_a_program_that_replays_them(tmp_path):
    name = write_board(tmp_path, invariant="assert len(self.scores) < 1")
    result = fuzz(tmp_path, "-a", name, check="machine")
    assert result.returncode == 1
    assert "fails the check 'machine'" in result.stdout
    start, first_board, _, one_score, *end = session_of(result)
    assert (start, end) == ("Session()", ["check_board()", "teardown()"])
    assert "percent=1" in first_board
    assert re.search(r"score=0|scores=\[0\]", one_score)
    assert 'my board.py", line 19, in check_invariant' in replay_session(tmp_path, result).stderr
    write_board(tmp_path)
    assert replay_session(tmp_path, result).returncode == 0


def test_a_session_that_ends_its_process_is_shrunk_and_replays(tmp_path):
    result = fuzz(tmp_path, "-a", f"{BOARDS / 'gaps.py'}:DiesBesideAnother", check="machine")
    calls = [step.partition("(")[0] for step in session_of(result)]
    assert calls[:-1] == ["Session", "first_board", "another_board"]
    assert replay_session(tmp_path, result).returncode == 3
