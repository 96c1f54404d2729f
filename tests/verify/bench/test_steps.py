"""The count of steps, and each approach's stated cost held against it. No clock decides these."""

import gc
import sys
from functools import cache
from itertools import count

import numpy as np
import pytest

from algorithms.cli import choice
from algorithms.registry import APPROACHES
from tests.support import BOARDS
from verify.bench.plan import Candidate, Workload
from verify.bench.steps import count_steps
from verify.problem.families import generate


def counted(name, scores, max_score=600):
    work = Workload(len(scores), max_score, given=np.array(scores))
    return count_steps(choice.named(name).lesson(), work)


@pytest.fixture
def boards(own_boards):
    return BOARDS / "known_steps.py"


@pytest.mark.parametrize(
    ("board", "expected"), [("Lines", 3), ("Comparisons", 2 + 3), ("Negated", 2 + 1)]
)
def test_a_step_is_a_line_or_a_comparison_of_scores(boards, board, expected):
    assert counted(f"{boards}:{board}", [500] * 300) == expected


def test_a_board_that_draws_random_numbers_gets_the_same_count_twice(boards):
    first, second = (counted(f"{boards}:Dice", [1] * 300) for _ in range(2))
    assert first == second
    assert first > 10


def test_what_the_garbage_collector_runs_is_no_step(boards):
    gc.callbacks.append(callback := lambda phase, details: None)
    try:
        assert counted(f"{boards}:Allocates", [1] * 20) == 2
    finally:
        gc.callbacks.remove(callback)


def test_a_count_that_takes_too_long_gives_no_figure(monkeypatch):
    clock = count()
    monkeypatch.setattr("time.process_time", lambda: next(clock))
    assert counted("heaps", [1] * 300) is None


@cache
def steps(name, n, stretch=1):
    """Stretching widens the range, and keeps the order and the number of distinct scores."""
    return counted(name, generate("uniform", n) * stretch, 600 * stretch)


def growth(factor):
    """Name the growth that multiplies the steps by this, for thirty times the n or the V."""
    if factor < 1.15:
        return "1"
    if factor < 4:
        return "log"
    # A fixed part of the cost keeps a linear count under thirty times.
    return "linear" if 10 < factor < 45 else f"{factor:.0f} times"


# Each stated cost, as the growth of the steps with p and with V.
MEANINGS = {
    "O(p log p); O(p) with Timsort": ("linear", "1"),
    "O(p)": ("linear", "1"),
    "O(V)": ("1", "linear"),
    "about O(log p)": ("log", "1"),
    "O(log V)": ("1", "log"),
    "O(log p)": ("log", "1"),
    "O(1); O(D) for a new score": ("1", "1"),
}
WITH_A_MEANING = [approach for approach in APPROACHES if approach.time in MEANINGS]


@pytest.mark.parametrize("approach", WITH_A_MEANING, ids=lambda each: each.name)
def test_the_counts_grow_as_the_stated_cost_says(approach):
    name = approach.name
    with_p = steps(name, 6000) / steps(name, 200)
    with_v = steps(name, 200, stretch=30) / steps(name, 200)
    assert (growth(with_p), growth(with_v)) == MEANINGS[approach.time]


def test_the_percent_changes_the_steps_of_bucket_and_heaps():
    def steps_at(name, percent):
        return count_steps(choice.named(name).lesson(), Workload(500, percent=percent))

    assert steps_at("bucket", 99) > 20 * steps_at("bucket", 1)
    assert steps_at("heaps", 99) > 1.5 * steps_at("heaps", 1)


def test_the_committed_counts_are_those_of_todays_code():
    measured = pytest.importorskip("docs._generate.measured")
    if "Python {}.{}.".format(*sys.version_info) not in measured.SOFTWARE:
        pytest.skip("another Python may run other lines")
    measurement = measured.RESULTS[Workload(1000)]
    committed = {
        candidate.name: measurement[candidate].steps
        for candidate in measurement
        if measurement[candidate].steps
    }
    assert measurement[Candidate("heaps")].steps
    assert committed == {name: steps(name, 1000) for name in committed}
