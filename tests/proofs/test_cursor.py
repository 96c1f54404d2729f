"""`cursor`, as its lesson shows it: any range of scores, and any number of contestants."""

import pytest

from algorithms.approaches.cursor import CursorBoard
from tests.proofs.boards import prove_class
from tests.proofs.cursor_invariant import WALK, invariant
from tests.proofs.symbolic import RefutedError
from tests.proofs.walks import prove_add_after_any_place, prove_any_place

pytestmark = pytest.mark.proof


def test_cursor():
    prove_class(CursorBoard, invariant)


def test_any_place_after_any_other():
    prove_any_place(WALK)


def test_add_after_any_place():
    prove_add_after_any_place(WALK)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("above >= k", "above > k"),
        ("counts[occupied[cursor]] < k", "counts[occupied[cursor]] <= k"),
        ("if score > current", "if score > current and score < 600"),
        ("if self._occupied else score", "if self._occupied else score + 1"),  # The first step.
        ("(self._max_score + 1)", "min(self._max_score + 1, 1_000_000)"),
    ],
)
def test_a_bug_is_refuted(plant_bug, right, wrong):
    plant_bug(CursorBoard, right, wrong)
    with pytest.raises(RefutedError):
        test_cursor()


def test_so_is_one_that_needs_one_particular_score(plant_bug):
    plant_bug(CursorBoard, "if score < current", "if score < current and score != 314_159")
    with pytest.raises(RefutedError) as refutation:
        test_cursor()
    assert refutation.value.values["score"] == 314_159


def test_and_one_that_needs_a_trillion_scores(plant_bug):
    plant_bug(CursorBoard, "self._above += 1", "self._above = (self._above + 1) % 2**40")
    with pytest.raises(RefutedError) as refutation:
        test_cursor()
    assert refutation.value.values["contestants"] > 10**12


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("if not 1 <= k", "if not 0 <= k"),
        ("k <= len(self):", "k <= len(self) + (k > 10**12):"),
        ("k <= len(self):", "k <= min(len(self), 10**12):"),
        ("above >= k", "above >= k > self._above - 10**12"),  # Only a long walk ends too soon.
        ("cursor += 1\n            above", "cursor += 0\n            above"),
        ("above += counts[occupied[cursor]]", "above += counts[occupied[self._cursor]]"),
        ("self._cursor, self._above = cursor, above", "self._cursor = cursor"),
    ],
)
def test_a_bug_in_the_walk_is_refuted(plant_bug, right, wrong):
    plant_bug(CursorBoard, right, wrong)
    with pytest.raises(RefutedError):
        test_any_place_after_any_other()


def test_an_insert_that_takes_the_cursor_to_be_on_the_cutoff_is_refuted(plant_bug):
    plant_bug(CursorBoard, "self._occupied[self._cursor] if", "self.cutoff if")
    test_cursor()
    with pytest.raises(RefutedError):
        test_add_after_any_place()
