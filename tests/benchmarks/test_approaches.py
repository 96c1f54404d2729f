"""Every approach, by size and by range. One whose stated cost is too high is left out."""

import pytest

from algorithms.contest import MAX_SCORE
from algorithms.registry import APPROACHES
from verify.problem import oracle
from verify.problem.families import generate

pytest.importorskip("pytest_benchmark")

PERCENT = 50


def cases(group, n, max_score, suffix):
    mark = pytest.mark.benchmark(group=f"{group}: {n:,} uniform scores up to {max_score:,}")
    for approach in APPROACHES:
        classes = {approach.name: approach.lesson()}
        if approach.tuned:
            classes[f"tuned-{approach.name}"] = approach.load()
        if not approach.is_slow(n, max_score):
            for name, board_class in classes.items():
                values = board_class, approach.arrays, n, max_score
                yield pytest.param(*values, id=f"{name}-{suffix}", marks=mark)


def time_and_check(benchmark, board_class, takes_array, n, max_score):
    scores = generate("uniform", n, max_score=max_score)
    given = scores if takes_array else scores.tolist()
    cutoffs = benchmark(lambda: board_class(PERCENT, max_score=max_score).extend(given))
    assert oracle.first_wrong(scores.tolist(), PERCENT, cutoffs) is None


@pytest.mark.parametrize(
    ("board_class", "takes_array", "n", "max_score"),
    [case for n in (1_000, 10_000, 100_000) for case in cases("by size", n, MAX_SCORE, n)],
)
def test_size(benchmark, board_class, takes_array, n, max_score):
    time_and_check(benchmark, board_class, takes_array, n, max_score)


@pytest.mark.parametrize(
    ("board_class", "takes_array", "n", "max_score"),
    [case for top in (100, 10_000, 1_000_000) for case in cases("by range", 1_000, top, top)],
)
def test_range(benchmark, board_class, takes_array, n, max_score):
    time_and_check(benchmark, board_class, takes_array, n, max_score)
