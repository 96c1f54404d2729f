"""The count of steps, and each approach's stated cost held against it. No clock decides these."""

import gc
import platform
import sys
from functools import cache

import pytest

from algorithms.registry import APPROACHES
from tests.support import ROOT
from verify.bench.plan import PERCENT, Patience
from verify.bench.results import load, significant
from verify.bench.steps import count_steps, miss_main_cost
from verify.problem.inputs import generate

RESULTS = load(ROOT / "docs" / "benchmarks.json")
ENDLESS = Patience(10_000, 10_000)

BOARDS = """
import bisect, heapq, random
from algorithms import Scoreboard

class Lines(Scoreboard):
    def insert(self, score):
        self.last = score
        self.first = score

    def kth_highest(self, k):
        return self.last

class Comparisons(Lines):
    def insert(self, score):
        self.last = max(score, 1, 2, 3)

class Negated(Lines):
    def insert(self, score):
        self.last = -heapq.heappushpop([-score], -score)

class Allocates(Lines):
    def insert(self, score):
        self.last, self.lists = score, list(map(list, [()] * 5000))

class Dice(Lines):
    def insert(self, score):
        while random.random() < 0.9:
            self.last = score
        self.last = score
"""


@cache
def steps(name, n, stretch=1):
    """Stretching widens the range, and keeps the order and the number of distinct scores."""
    scores = (generate("uniform", n) * stretch).tolist()
    per_score, done = count_steps(name, scores, PERCENT, 600 * stretch, ENDLESS)
    assert done == n
    return per_score


@pytest.fixture
def boards(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.path", [*sys.path])  # Loading a reader's file changes both of these.
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    (path := tmp_path / "boards.py").write_text(BOARDS)
    return path


@pytest.mark.parametrize(
    ("board", "expected"), [("Lines", 3), ("Comparisons", 2 + 3), ("Negated", 2 + 1)]
)
def test_a_step_is_a_line_or_a_comparison_of_scores(boards, board, expected):
    assert count_steps(f"{boards}:{board}", [500] * 300, 50, 600, ENDLESS) == (expected, 300)


def test_a_board_that_draws_random_numbers_gets_the_same_count_twice(boards):
    first, second = (count_steps(f"{boards}:Dice", [1] * 300, 50, 600, ENDLESS) for _ in range(2))
    assert first == second
    assert first[0] > 10


def test_what_the_garbage_collector_runs_is_no_step(boards):
    gc.callbacks.append(callback := lambda phase, details: None)
    try:
        assert count_steps(f"{boards}:Allocates", [1] * 20, 50, 600, ENDLESS) == (2, 20)
    finally:
        gc.callbacks.remove(callback)


def test_a_long_count_stops_at_a_score_that_no_clock_chose():
    lines = 5 + 601 + 2 * 600  # Outside the loop, its condition, and its body.
    assert count_steps("bucket", [0] * 100_000, 50, 600, Patience(0.1, 0.1)) == (lines, 660)


def test_a_count_is_marked_where_the_time_is_far_more_than_its_steps():
    assert miss_main_cost(steps=2, microseconds=1000)
    assert not miss_main_cost(steps=1_000_000, microseconds=1000)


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


@pytest.mark.parametrize("approach", [a for a in APPROACHES if not a.arrays], ids=lambda a: a.name)
def test_the_counts_grow_as_the_stated_cost_says(approach):
    name = approach.name
    with_p = steps(name, 6000) / steps(name, 200)
    with_v = steps(name, 200, stretch=30) / steps(name, 200)
    assert (growth(with_p), growth(with_v)) == MEANINGS[approach.time]


def test_no_committed_count_of_numpys_work_is_left_unmarked():
    for approach in APPROACHES:
        for run in RESULTS.where("size", "range", label=approach.name):
            assert run.steps_miss_main_cost or not approach.arrays


@pytest.mark.parametrize("approach", APPROACHES, ids=lambda each: each.name)
def test_the_committed_count_is_that_of_todays_code(approach):
    if RESULTS.versions["Python"].split(".")[:2] != [*platform.python_version_tuple()[:2]]:
        pytest.skip("another Python may run other lines")
    committed = RESULTS.one("size", label=approach.name, n=1000).steps
    assert committed == significant(steps(approach.name, 1000), 4)
