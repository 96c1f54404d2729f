"""The quota: every percent, and any number of contestants."""

import pytest

from algorithms.contest import quota
from tests.proofs.boards import PERCENTS
from tests.proofs.contests import quota_facts
from tests.proofs.symbolic import RefutedError, prove, some

pytestmark = pytest.mark.proof


def prove_quota(percent):
    def claim():
        p = some("contestants", low=0)
        assert all(quota_facts(quota, p, percent))
        if p * percent >= 100:
            # The statement's rule, with no division: the whole hundreds in p * percent.
            assert 100 * quota(p, percent) <= p * percent < 100 * (quota(p, percent) + 1)
        elif p > 0:
            assert quota(p, percent) == 1

    prove(claim)


def test_it_follows_the_statement_and_grows_by_at_most_one():
    for percent in PERCENTS:
        prove_quota(percent)


@pytest.mark.parametrize(
    ("wrong", "fewest_contestants"),
    [
        ("max(0, count * percent // 100)", 1),
        ("max(1, (count * percent + 50) // 100)", 3),
        ("max(1, count * percent % 2**63 // 100)", 2**63 // 60),
    ],
)
def test_a_bug_is_refuted(plant_bug, wrong, fewest_contestants):
    plant_bug(quota, "count * percent // 100 or 1", wrong)
    with pytest.raises(RefutedError) as refutation:
        prove_quota(percent=60)
    assert refutation.value.values["contestants"] >= fewest_contestants
