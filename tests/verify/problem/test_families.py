import pytest

import algorithms
from algorithms.contest import TEST_SIZES
from tests.verify.problem.support import TESTS, failing_step
from verify.problem import families, oracle
from verify.problem.families import contest_tests
from verify.problem.models import MODELS


def test_the_tests_have_the_contests_sizes_and_never_change():
    assert tuple(len(test.case) for test in TESTS) == TEST_SIZES
    assert TESTS[0].case.scores == (37, 235, 72, 144, 129, 583, 508, 390, 281, 178)
    assert contest_tests(1) != TESTS


@pytest.mark.parametrize("name", MODELS)
def test_every_mistake_loses_points(name):
    assert any(failing_step(MODELS[name], test.case) for test in TESTS[:10])


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("end", ["front", "back"])
def test_a_program_that_never_sorts_gets_at_most_10(seed, end):
    def unsorted(case):
        for p in range(1, len(case) + 1):
            k = oracle.quota(p, case.percent)
            yield case.scores[k - 1 if end == "front" else p - k]

    assert sum(5 for test in contest_tests(seed) if not failing_step(unsorted, test.case)) <= 10


@pytest.mark.parametrize("max_score", [9, 600, 1_000_000])
def test_the_cutoff_leaves_a_long_tie_after_more_scores_than_17_bits_can_count(max_score):
    case = families.long_tie(135_000, max_score)
    cutoffs = algorithms.solve(case.scores, case.percent, max_score=max_score)
    assert case.scores.count(max_score - 1) > 2**16
    assert cutoffs[2**17] == max_score - 1 > cutoffs[-1]
