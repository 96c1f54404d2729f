"""The memory that a board holds, checked against `tracemalloc` and against the stated costs."""

import gc
import sys
import tracemalloc

import pytest

from algorithms.cli import choice
from algorithms.registry import APPROACHES
from tests.support import BOARDS
from verify.bench.memory import bytes_held
from verify.bench.plan import Candidate, Workload
from verify.bench.timing import SharedInput, Timer

pytestmark = pytest.mark.usefixtures("own_boards")


def measured(name, work, tuned=False):
    timer = Timer(Candidate(name, tuned), SharedInput(work))
    timer.take_turn(1, 0)
    timer.end_round()
    return timer.memory


def traced(name, work):
    """Return what is allocated from making the board to its last score, and is not freed."""
    board_class, scores = choice.named(name).lesson(), work.scores().tolist()
    board_class(work.percent, max_score=work.max_score).extend(scores[:10])  # Fills any cache.
    gc.collect()
    tracemalloc.start()
    try:
        board = board_class(work.percent, max_score=work.max_score)
        board.extend(scores)
        board._Scoreboard__tally.clear()
        gc.collect()
        return tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("approach", APPROACHES, ids=lambda each: each.name)
def test_an_approach_agrees_with_tracemalloc(approach):
    work = Workload(600, 3000, percent=1)
    assert measured(approach.name, work) == pytest.approx(traced(approach.name, work), rel=0.15)


@pytest.mark.parametrize(
    "board",
    [
        "unbalanced_tree.py",
        "segment_tree.py",
        "containers.py:InAnArray",
        "containers.py:InASubclassOfList",
        "containers.py:InAClosure",
        "containers.py:WithAView",
        "containers.py:WithAnObjectArray",
        "containers.py:WithTextKeys",
        "containers.py:WithALongChain",
    ],
)
def test_a_users_class_agrees_with_tracemalloc(board):
    name, work = f"{BOARDS}/{board}", Workload(3000, 10_000)
    assert measured(name, work) == pytest.approx(traced(name, work), rel=0.15)


def test_the_input_the_output_and_the_count_of_ties_are_left_out():
    pointers = sys.getsizeof([None] * 5000)
    assert pointers < measured("resort", Workload(5000, 1_000_000)) < 1.15 * pointers


def test_the_count_of_ties_takes_10_mb_for_200_000_scores_in_a_wide_range():
    scores = Workload(200_000, 1_000_000).scores().tolist()
    (board := choice.named("heaps").lesson()(50, max_score=1_000_000)).extend(scores)
    board.ties = board._Scoreboard__tally.copy()
    with_a_copy = bytes_held(board, scores)
    del board.ties
    assert round((with_a_copy - bytes_held(board, scores)) / 1e6) == 10


# Each stated cost, as whether the memory grows with n, and with V.
MEANINGS = {"O(p)": (True, False), "O(V)": (False, True)}


@pytest.mark.parametrize(
    "approach", [each for each in APPROACHES if each.memory in MEANINGS], ids=lambda each: each.name
)
def test_the_memory_grows_as_the_stated_cost_says(approach):
    def held(n, max_score):
        return measured(approach.name, Workload(n, max_score, percent=1))

    factors = held(2000, 3000) / held(200, 3000), held(200, 30_000) / held(200, 3000)
    assert all(factor < 2 or factor > 5 for factor in factors)
    assert tuple(factor > 5 for factor in factors) == MEANINGS[approach.memory]


@pytest.mark.parametrize("name", [each.name for each in APPROACHES if each.tuned])
def test_a_tuned_class_holds_as_much_as_its_lesson(name):
    work = Workload(3000)
    assert measured(name, work, tuned=True) == pytest.approx(measured(name, work), rel=0.05)


def test_the_committed_figures_are_those_of_todays_code():
    committed = pytest.importorskip("docs._generate.measured")
    if "Python {}.{}.".format(*sys.version_info) not in committed.SOFTWARE:
        pytest.skip("another Python's objects may have other sizes")
    work = Workload(1000)
    for candidate, figures in committed.RESULTS[work].items():
        today = measured(candidate.name, work, candidate.tuned)
        assert figures.memory == pytest.approx(today, rel=0.05), candidate
