import pytest

from algorithms.contest import TEST_SIZES
from verify.fuzz.checks import is_caught
from verify.problem import oracle
from verify.problem.families import contest_tests
from verify.problem.inputs import staircase
from verify.problem.models import FLOAT_QUOTAS, MODELS, with_quota
from verify.problem.shrink import shrink

TESTS = contest_tests()

FIRST_FAILURES = {
    "p*(w/100.0) in double": (50, 58),
    "p*(w*0.01) in double": (50, 58),
    "p*0.01*w in double": (58, 50),
    "p/100.0*w in double": (58, 50),
    "p*(w/100.0) in float": (75, 84),
    "p*(w*0.01) in float": (5, 40),
    "p*0.01*w in float": (5, 40),
    "p/100.0*w in float": (84, 75),
    "a float w/100.0 times a double p": (10, 70),
    "p*(w/100.0) on x87": (5, 60),
    "p*(w*0.01) on x87": (5, 60),
    "p/100.0*w on x87": (84, 75),
}


def failing_step(model, case):
    wrong = oracle.first_wrong(case.scores, case.percent, model(case))
    return wrong and wrong[0]


@pytest.mark.parametrize("form", FLOAT_QUOTAS)
def test_each_float_form_first_fails_where_real_hardware_does(form):
    pairs = ((p, w) for p in range(1, 101) for w in range(1, 100))
    wrong = FLOAT_QUOTAS[form]
    first = next((p, w) for p, w in pairs if max(1, wrong(p, w)) != oracle.quota(p, w))
    assert first == FIRST_FAILURES[form]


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


@pytest.mark.parametrize("name", MODELS)
def test_every_mistake_shrinks_to_a_small_input(name):
    model = MODELS[name]
    start = next(test.case for test in reversed(TESTS[:10]) if failing_step(model, test.case))
    small = shrink(start, lambda case: failing_step(model, case), lambda: True)
    assert failing_step(model, small)
    slug, form = name.split(": ")
    assert len(small) <= (FIRST_FAILURES[form][0] if slug == "float-quota" else 3)


def test_the_float_quota_shrinks_to_two_runs_of_scores():
    model = MODELS["float-quota: p*(w/100.0) in double"]
    small = shrink(staircase(600, 29), lambda case: failing_step(model, case), lambda: True)
    assert (small.percent, small.scores) == (58, (1,) * 28 + (0,) * 22)


def test_a_safe_float_form_is_not_caught():
    safe = with_quota(lambda p, w: int(p * w * 0.01))
    assert not is_caught(safe)
