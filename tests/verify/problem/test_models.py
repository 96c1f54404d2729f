import pytest

from tests.verify.problem.support import FIRST_FAILURES
from verify.fuzz.checks import is_caught
from verify.problem import oracle
from verify.problem.models import FLOAT_QUOTAS, with_quota


@pytest.mark.parametrize("form", FLOAT_QUOTAS)
def test_each_float_form_first_fails_where_real_hardware_does(form):
    pairs = ((p, w) for p in range(1, 101) for w in range(1, 100))
    wrong = FLOAT_QUOTAS[form]
    first = next((p, w) for p, w in pairs if max(1, wrong(p, w)) != oracle.quota(p, w))
    assert first == FIRST_FAILURES[form]


def test_a_safe_float_form_is_not_caught():
    safe = with_quota(lambda p, w: int(p * w * 0.01))
    assert not is_caught(safe)
