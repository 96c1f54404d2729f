"""`solve` on an array, beside the nearest calls of the data frame libraries.

Their quantiles are not defined as the cutoff is, so their answers are not checked.
"""

import pytest

import algorithms
from tests.benchmarks.targets import LARGE
from verify.problem import oracle
from verify.problem.families import generate

pytest.importorskip("pytest_benchmark")

pytestmark = pytest.mark.benchmark

every_size = pytest.mark.parametrize("n", [1_000_000, pytest.param(LARGE, marks=pytest.mark.long)])


@pytest.fixture
def scores(benchmark, n):
    benchmark.group = f"peers: an array of {n:,} uniform scores"
    return generate("uniform", n)


@every_size
def test_solve(benchmark, note_time, scores):
    cutoffs = benchmark(algorithms.solve, scores, 50)
    assert oracle.first_wrong(scores.tolist(), 50, cutoffs.tolist()) is None
    note_time("solve", len(scores))


@every_size
def test_polars(benchmark, note_time, scores):
    series = pytest.importorskip("polars", reason="pip install polars").Series(scores)
    quantiles = benchmark(series.rolling_quantile, 0.5, "higher", len(scores), min_samples=1)
    assert len(quantiles) == len(scores)
    note_time("polars", len(scores))


@pytest.mark.parametrize("n", [1_000_000])
def test_pandas(benchmark, scores):
    series = pytest.importorskip("pandas", reason="pip install pandas").Series(scores)
    quantiles = benchmark(series.expanding().quantile, 0.5, interpolation="higher")
    assert len(quantiles) == len(scores)
