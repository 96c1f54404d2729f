"""`heaps`: any range of scores, and any number of contestants."""

import pytest

from algorithms.approaches.heaps import HeapsBoard
from tests.proofs.boards import prove_class
from tests.proofs.stand_ins import Heap
from tests.proofs.symbolic import RefutedError, choose

pytestmark = pytest.mark.proof


def not_negative(number):
    return choose(number < 0, 0, number)


def invariant(contest):
    """`_top` holds the k highest scores, and `_rest` holds the others, negated."""
    k = contest.quota
    return {
        "_top": Heap(k, below=lambda x: not_negative(k - contest.at_least(x))),
        # A negated score is below x when the score itself is at least 1 - x.
        "_rest": Heap(contest.size - k, below=lambda x: not_negative(contest.at_least(1 - x) - k)),
    }


def test_heaps():
    prove_class(HeapsBoard, invariant)


@pytest.mark.parametrize(
    ("right", "wrong", "name", "least"),
    [
        ("len(self._top) < k", "len(self._top) <= k", "score", 0),
        ("self._rest, -loser", "self._rest, -score", "score", 0),
        ("self._rest, -loser", "self._rest, -loser - (score == 999_999)", "score", 999_999),
        ("len(self._top) < k", "len(self._top) < k <= 10**12", "contestants", 10**12),
    ],
)
def test_a_slip_is_refuted(slip, right, wrong, name, least):
    slip(HeapsBoard, right, wrong)
    with pytest.raises(RefutedError) as refutation:
        test_heaps()
    assert refutation.value.values[name] >= least
