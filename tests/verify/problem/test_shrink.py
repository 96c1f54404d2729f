import pytest

from tests.verify.problem.support import FIRST_FAILURES, TESTS, failing_step
from verify.problem.inputs import staircase
from verify.problem.models import MODELS
from verify.problem.shrink import shrink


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
