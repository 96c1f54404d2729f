"""Which answers pass, and which boards are slow and not wrong."""

import threading
from contextlib import closing
from functools import partial
from itertools import chain, repeat

import pytest

from tests.support import LESSONS
from tests.verify.support import quick_workers, write_board
from verify.fuzz import trial as trial_module
from verify.fuzz.results import REPLAY, Counts
from verify.fuzz.trial import Trial, run_check, run_input
from verify.problem import families, inputs
from verify.problem.inputs import staircase
from verify.worker import Worker


@pytest.mark.parametrize("claims", [[1.0, 2.0], [True, 2], [1], [1, 2, 2]])
def test_an_answer_that_is_only_like_the_confirmed_one_fails(claims):
    trial, case = Trial([], REPLAY), inputs.Case((1, 2), 50)
    assert trial.compare("right", case, "", [[1, 2]])
    with pytest.raises(AssertionError):
        trial.compare("wrong", case, "", [claims])


def test_a_slow_board_is_skipped_and_not_passed(monkeypatch):
    trial = Trial(["heaps"], REPLAY)
    clock = iter(range(10**6))
    monkeypatch.setattr("time.monotonic", lambda: next(clock))
    for count in (5, 200, 100, 150):
        trial.run(staircase(count, 50))
    assert trial.counts == {"heaps": Counts(passed=1, skipped=3, shortest_skipped=100)}


def test_a_stall_does_not_make_a_board_slow(monkeypatch):
    trial = Trial(["heaps"], REPLAY)
    clock = chain([0] * 20, repeat(600))
    monkeypatch.setattr("time.monotonic", lambda: next(clock))
    trial.run(staircase(200, 50))
    assert trial.counts == {"heaps": Counts(passed=1)}


def run_hurried(name, case, hurry):
    trial_module._SECONDS_TO_WATCH /= hurry
    trial_module._SECONDS_PER_INPUT /= hurry
    return run_check([name], partial(run_input, case), REPLAY)[name]


def run_in_a_worker(name, case, hurry=1):
    """Every allowance of time is divided by `hurry`."""
    with quick_workers(), closing(Worker(threading.Event())) as other:
        other.hang_seconds /= hurry
        return other.call(run_hurried, name, case, hurry)


def test_a_users_bucket_scan_is_skipped_on_a_wide_input_and_not_failed():
    rising = next(families.many_distinct(100_000, 1_000_000, seed=1))
    counts = run_in_a_worker(f"{LESSONS / 'bucket.py'}:BucketBoard", rising)
    assert counts == Counts(skipped=1, shortest_skipped=100_000)


SLOW_EXTEND = """
    def {method}(self, scores):
        end = time.process_time() + {seconds} * (len(scores) / 4_000) ** 2
        while time.process_time() < end:
            pass
        return super().{method}(scores)
"""


def run_with_a_slow_extend(folder, method, seconds):
    path = folder / write_board(folder).partition(":")[0]
    path.write_text(path.read_text() + SLOW_EXTEND.format(method=method, seconds=seconds))
    return run_in_a_worker(str(path), families.long_tie(4_000, 9), hurry=4)


@pytest.mark.parametrize("method", ["_add_list", "_add_array"])
def test_so_is_an_extend_whose_calls_take_longer_and_longer(tmp_path, method):
    counts = run_with_a_slow_extend(tmp_path, method, seconds=80)
    assert counts == Counts(skipped=1, shortest_skipped=4_000)


def test_one_that_gets_through_the_pieces_is_given_time_for_the_whole(tmp_path):
    assert run_with_a_slow_extend(tmp_path, "_add_array", seconds=1.75) == Counts(passed=1)
