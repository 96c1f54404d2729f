"""`cursor`: the scores 0 to 6, and any number of contestants.

The proof is an induction over whole steps, since `insert` leaves `kth_highest` to move the cursor.
Each set of occupied scores takes its own paths, so one more score would more than double the work.
"""

from itertools import product

import pytest
import z3

from algorithms.approaches.cursor import CursorBoard
from tests.proofs.lessons import PERCENTS, board_in, new_state, with_slip
from tests.proofs.symbolic import RefutedError, prove

pytestmark = pytest.mark.proof

SCORES = range(7)


def state(counts, cutoff):
    """The invariant: the attributes of a board that has these counts and this cutoff."""
    occupied = [score for score in SCORES if counts[score] > 0]
    return {
        "_counts": list(counts),
        "_occupied": occupied,
        "_cursor": occupied.index(cutoff),
        "_above": sum(counts[cutoff + 1 :]),
    }


def is_cutoff(score, counts, k):
    """The oracle's definition, as two conditions."""
    return [sum(counts[score + 1 :]) < k, k <= sum(counts[score:])]


def check_step(board, counts, score, k):
    board.insert(score)
    cutoff = board.kth_highest(k)
    counts = [*counts[:score], counts[score] + 1, *counts[score + 1 :]]
    assert cutoff in SCORES
    assert all(is_cutoff(cutoff, counts, k))
    assert vars(board) == state(counts, cutoff)


def prove_step(board_class, cutoff, score):
    def claim(counts, k):
        check_step(board_in(state(counts, cutoff), board_class), counts, score, k)

    counts, last_k, k = z3.IntVector("count", len(SCORES)), z3.Int("last_k"), z3.Int("k")
    given = [
        *(count >= 0 for count in counts),
        *is_cutoff(cutoff, counts, last_k),
        z3.Or(k == last_k, k == last_k + 1),  # test_quota.py proves this of the real quota.
    ]
    prove(claim, given, counts=counts, k=k)


def test_the_first_step_gives_the_invariant():
    for percent, score in product(PERCENTS, SCORES):
        new = new_state(CursorBoard, percent, max_score=SCORES[-1])
        check_step(board_in(new, CursorBoard), [0] * len(SCORES), score, k=1)


@pytest.mark.parametrize("cutoff", SCORES)
def test_every_later_step_keeps_it(cutoff):
    for score in SCORES:
        prove_step(CursorBoard, cutoff, score)


@pytest.mark.parametrize(
    ("right", "wrong", "score"),
    [
        ("self._above >= k", "self._above > k", 5),
        ("self._above + tied < k", "self._above + tied <= k", 1),
        ("if score < cutoff", "if score > cutoff", 1),
        ("if score > cutoff", "if score >= cutoff", 3),
    ],
)
def test_a_slip_is_refuted(right, wrong, score):
    with pytest.raises(RefutedError, match="counterexample"):
        prove_step(with_slip(CursorBoard, right, wrong), cutoff=3, score=score)
