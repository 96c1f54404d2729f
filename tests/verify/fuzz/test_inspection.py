"""What a second, watched run adds to a failure: the board's state, and the line of a hang."""

import threading
from contextlib import closing
from dataclasses import replace
from functools import partial

import pytest

from tests.support import BOARDS
from tests.verify.support import SHORT_WAIT, quick_workers, write_board
from verify.fuzz.inspection import inspected
from verify.fuzz.reproducing import run_in
from verify.fuzz.results import REPLAY
from verify.fuzz.sessions import play_steps
from verify.fuzz.trial import run_input
from verify.problem.cases import Case
from verify.worker import Worker


@pytest.fixture
def worker(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with quick_workers(), closing(Worker(threading.Event())) as worker:
        worker.hang_seconds = SHORT_WAIT
        yield worker


THREE_SCORES = partial(run_input, Case((5, 7, 9), 100))


def failure_of(worker, name, check=THREE_SCORES):
    return inspected(worker, run_in(worker, [name], check, REPLAY), check, REPLAY)


def scores_in(state):
    return state.partition(" | ")[0].removeprefix("scores=")


@pytest.mark.parametrize(
    ("fault", "after"),
    [
        ({"insert": "if score == 7: self.scores[0] = 6"}, "[6, 7]"),
        ({"rank": "assert k != 2"}, "[5, 7]"),
        ({"rank": "if k == 2: return object()"}, "[5, 7]"),
    ],
)
def test_the_state_is_that_of_the_wrong_step_and_not_of_the_last(worker, tmp_path, fault, after):
    failure = failure_of(worker, write_board(tmp_path, **fault))
    assert (failure.step, scores_in(failure.before), scores_in(failure.after)) == (2, "[5]", after)


def test_in_a_bulk_pattern_it_is_that_of_the_whole_call(worker):
    check = partial(run_input, Case((1,) * 65, 100))
    failure = failure_of(worker, f"{BOARDS / 'gaps.py'}:LosesOneInBulk", check)
    assert (failure.pattern, failure.before) == ("extend, with one list", "top=[] | rest=[]")
    assert failure.after.startswith("top=[0, 1, 1")


def test_a_broken_invariant_shows_the_step_that_broke_it(worker, tmp_path):
    name = write_board(tmp_path, invariant="assert self.scores == sorted(self.scores)")
    steps = ["first_board(50, 600)", "add(7)", "check_board()", "add(5)", "check_board()"]
    session = ("state = Session()", *(f"state.{step}" for step in steps))
    failure = failure_of(worker, name, partial(play_steps, session))
    assert (scores_in(failure.before), scores_in(failure.after)) == ("[7]", "[7, 5]")


@pytest.mark.parametrize(
    "stuck",
    [
        "while k == 2: self.check_invariant()",  # The loop is named, and not what it calls.
        "if k == 2: any(iter(int, 1))",  # No Python line runs, and no other thread.
        "if k == 2: time.sleep(600)",
    ],
)
def test_a_hang_names_its_step_its_line_and_the_state_before(worker, tmp_path, stuck):
    failure = failure_of(worker, write_board(tmp_path, rank=stuck))
    assert failure.got == "hung: the call never returned (my board.py, line 15)"
    assert (failure.step, scores_in(failure.before), failure.after) == (2, "[5]", "")


def test_a_repr_that_hangs_costs_only_the_state(worker, tmp_path):
    name = write_board(tmp_path, rank="while k == 2: pass")
    with (tmp_path / "my board.py").open("a") as file:
        file.write("    def __repr__(self):\n        while True: pass\n")
    failure = failure_of(worker, name)
    assert (failure.got, failure.before) == (
        "hung: the call never returned (my board.py, line 15)",
        "",
    )


@pytest.mark.parametrize("edit", ["assert k != 1", "", "syntax error"])
def test_a_run_that_goes_another_way_adds_nothing(worker, tmp_path, edit):
    failure = run_in(worker, [write_board(tmp_path, rank="assert k != 2")], THREE_SCORES, REPLAY)
    failure = replace(failure, repeats_alone=True)
    write_board(tmp_path, rank=edit)
    assert inspected(worker, failure, THREE_SCORES, REPLAY) == failure
