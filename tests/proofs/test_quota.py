"""The quota: every percent, and any number of contestants."""

import pytest
import z3

from algorithms.contest import quota
from tests.proofs.lessons import PERCENTS, with_slip
from tests.proofs.symbolic import RefutedError, prove

pytestmark = pytest.mark.proof


def prove_quota(quota, percent):
    def claim(p):
        k = quota(p, percent)
        assert 1 <= k <= p
        assert k - quota(p - 1, percent) in (0, 1)
        # The statement's rule, with no division: the whole hundreds in p * percent, or else 1.
        assert 100 * k <= p * percent < 100 * (k + 1) or (k == 1 and p * percent < 100)

    p = z3.Int("p")
    prove(claim, [p >= 1], p=p)


def test_it_is_from_1_to_p_and_grows_by_at_most_one():
    for percent in PERCENTS:
        prove_quota(quota, percent)


@pytest.mark.parametrize(
    ("wrong", "fewest_contestants"),
    [
        ("max(0, count * percent // 100)", 1),
        ("max(1, (count * percent + 50) // 100)", 3),
        ("max(1, count * percent % 2**63 // 100)", 2**63 // 60),
    ],
)
def test_a_slip_is_refuted(wrong, fewest_contestants):
    with pytest.raises(RefutedError) as refutation:
        prove_quota(with_slip(quota, "max(1, count * percent // 100)", wrong), percent=60)
    assert refutation.value.values["p"] >= fewest_contestants
