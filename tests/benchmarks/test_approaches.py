"""`pytest --benchmark-only` times every approach. `python -m verify bench` goes further."""

import pytest

from algorithms.registry import APPROACHES
from verify.problem import oracle
from verify.problem.inputs import generate

pytest.importorskip("pytest_benchmark")

SCORES, PERCENT = generate("uniform", 5_000).tolist(), 50
CLASSES = {approach.name: approach.lesson() for approach in APPROACHES}
CLASSES |= {f"{approach.name}, tuned": approach.load() for approach in APPROACHES if approach.tuned}


@pytest.mark.benchmark(group=f"{len(SCORES):,} uniform scores")
@pytest.mark.parametrize("name", CLASSES)
def test_approach(benchmark, name):
    cutoffs = benchmark(lambda: CLASSES[name](PERCENT).extend(SCORES))
    assert oracle.first_wrong(SCORES, PERCENT, cutoffs) is None
