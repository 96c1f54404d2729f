"""`cursor`, as its lesson shows it: any range of scores, and any number of contestants."""

import pytest

from algorithms.approaches.cursor import CursorBoard
from tests.proofs.boards import prove_class
from tests.proofs.stand_ins import Sorted, Table
from tests.proofs.symbolic import RefutedError

pytestmark = pytest.mark.proof


def invariant(contest):
    is_empty = contest.cutoff is None
    return {
        "_counts": Table(contest.max_score + 1, contest.tied),
        "_occupied": Sorted(contest.rank(contest.max_score + 1), contest.rank),
        "_cursor": 0 if is_empty else contest.rank(contest.cutoff),
        "_above": 0 if is_empty else contest.at_least(contest.cutoff + 1),
    }


def test_cursor():
    prove_class(CursorBoard, invariant)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("self._above >= k", "self._above > k"),
        ("self._above + tied < k", "self._above + tied <= k"),
        ("if score > cutoff", "if score > cutoff and score < 600"),
        ("if self._occupied else score", "if self._occupied else score + 1"),  # The first step.
        ("(self._max_score + 1)", "min(self._max_score + 1, 1_000_000)"),
    ],
)
def test_a_slip_is_refuted(slip, right, wrong):
    slip(CursorBoard, right, wrong)
    with pytest.raises(RefutedError):
        test_cursor()


def test_so_is_one_that_needs_one_particular_score(slip):
    slip(CursorBoard, "if score < cutoff", "if score < cutoff and score != 314_159")
    with pytest.raises(RefutedError) as refutation:
        test_cursor()
    assert refutation.value.values["score"] == 314_159


def test_and_one_that_needs_a_trillion_scores(slip):
    slip(CursorBoard, "self._above += 1", "self._above = (self._above + 1) % 2**40")
    with pytest.raises(RefutedError) as refutation:
        test_cursor()
    assert refutation.value.values["contestants"] > 10**12
