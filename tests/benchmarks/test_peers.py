"""`solve` on an array, beside the nearest calls of the data frame libraries.

Their quantile is not defined as the cutoff is. At 50% it is the place (p + 1) // 2 from the top,
where the cutoff is the place p // 2. So the two must agree after every even number of scores.
"""

import numpy as np
import pytest

import algorithms
from tests.benchmarks.targets import LARGE
from verify.problem import oracle
from verify.problem.families import generate

pytest.importorskip("pytest_benchmark")

every_size = pytest.mark.parametrize("n", [1_000_000, pytest.param(LARGE, marks=pytest.mark.long)])


@pytest.fixture
def scores(benchmark, n):
    benchmark.group = f"peers: an array of {n:,} uniform scores"
    return generate("uniform", n)


def assert_same_at_even_counts(quantiles, scores):
    assert len(quantiles) == len(scores)
    assert np.array_equal(quantiles.to_numpy()[1::2], algorithms.solve(scores, 50)[1::2])


@every_size
def test_solve(benchmark, note_time, scores):
    cutoffs = benchmark(algorithms.solve, scores, 50)
    assert oracle.first_wrong(scores.tolist(), 50, cutoffs.tolist()) is None
    note_time("solve", len(scores))


@every_size
def test_polars(benchmark, note_time, scores):
    series = pytest.importorskip("polars", reason="pip install polars").Series(scores)
    quantiles = benchmark(series.rolling_quantile, 0.5, "higher", len(scores), min_samples=1)
    assert_same_at_even_counts(quantiles, scores)
    note_time("polars", len(scores))


@pytest.mark.parametrize("n", [1_000_000])
def test_pandas(benchmark, scores):
    series = pytest.importorskip("pandas", reason="pip install pandas").Series(scores)
    quantiles = benchmark(series.expanding().quantile, 0.5, interpolation="higher")
    assert_same_at_even_counts(quantiles, scores)
