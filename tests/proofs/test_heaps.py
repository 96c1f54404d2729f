"""`heaps`: any range of scores, and any number of contestants."""

import pytest

from algorithms.approaches.heaps import HeapsBoard
from tests.proofs.boards import prove_class
from tests.proofs.heaps_invariant import WALK, invariant
from tests.proofs.symbolic import RefutedError, Undecided
from tests.proofs.walks import prove_add_after_any_place, prove_any_place

pytestmark = pytest.mark.proof


def test_heaps():
    prove_class(HeapsBoard, invariant)


def test_any_place_after_any_other():
    prove_any_place(WALK)


def test_add_after_any_place():
    prove_add_after_any_place(WALK)


@pytest.mark.parametrize(
    ("right", "wrong", "name", "least"),
    [
        ("len(top) < k", "len(top) <= k", "score", 0),
        ("self._rest, -loser", "self._rest, -score", "score", 0),
        ("self._rest, -loser", "self._rest, -loser - (score == 999_999)", "score", 999_999),
        ("len(top) < k", "len(top) < k <= 10**12", "contestants", 10**12),
    ],
)
def test_a_bug_is_refuted(plant_bug, right, wrong, name, least):
    plant_bug(HeapsBoard, right, wrong)
    with pytest.raises(RefutedError) as refutation:
        test_heaps()
    assert refutation.value.values[name] >= least


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("if not 1 <= k", "if not 0 <= k"),
        ("k <= size:", "k <= size + 1:"),
        ("len(top) > k", "len(top) > k + 1"),
        ("heappush(rest, -heappop(top))", "heappush(rest, heappop(top))"),
        ("heappush(rest, -heappop(top))", "heappop(top)"),
    ],
)
def test_a_bug_that_add_alone_never_meets_is_refuted(plant_bug, right, wrong):
    plant_bug(HeapsBoard, right, wrong)
    test_heaps()
    with pytest.raises(RefutedError):
        test_any_place_after_any_other()


def test_a_single_step_is_no_walk(plant_bug):
    plant_bug(HeapsBoard, "while len(top) < k", "if len(top) < k")
    with pytest.raises(Undecided, match="two while loops"):
        test_any_place_after_any_other()
