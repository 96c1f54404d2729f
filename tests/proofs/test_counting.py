"""`bucket` and `fenwick`: the contest's 601 scores, and any number of contestants.

The proof is an induction. Each cell of a board counts the contestants in some range of scores.
That is true of a new board, `insert` keeps it true, and while it is true `kth_highest` is right
for any k. `test_example.py` shows that the base class is right with two such methods.
"""

from itertools import pairwise

import pytest

from algorithms.approaches.bucket import BucketBoard
from algorithms.approaches.fenwick import FenwickBoard
from algorithms.contest import MAX_SCORE
from tests.proofs.boards import PERCENTS, board_in, counted, new_state, stand_ins
from tests.proofs.symbolic import RefutedError, assume, prove, some

pytestmark = pytest.mark.proof

SCORES = range(MAX_SCORE + 1)


class Bucket:
    """The invariant: which scores each cell counts, and where the board keeps its cells."""

    board_class = BucketBoard
    ranges = tuple(range(score, score + 1) for score in SCORES)

    @staticmethod
    def state(cells):
        return {"_counts": list(cells)}


class Fenwick:
    board_class = FenwickBoard
    # Cell i starts at the i-th score from the top, and is lowbit(i) scores wide. Cell 0 is empty.
    ranges = tuple(range(601 - i, 601 - i + (i & -i)) for i in range(602))

    @staticmethod
    def state(cells):
        return {"_tree": list(cells), "_buckets": 601}


def whole_state(invariant, cells):
    """`new_state` shows that the constructor leaves `_max_score` at this."""
    return invariant.state(cells) | {"_max_score": MAX_SCORE}


def any_contest(invariant):
    """Return how many contestants scored at least each score, and what the cells then hold."""
    at_least = [*(some(f"at least {score}") for score in SCORES), 0]
    assume(*(more >= fewer for more, fewer in pairwise(at_least)))
    return at_least, [at_least[each.start] - at_least[each.stop] for each in invariant.ranges]


def prove_new_board(invariant):
    for percent in PERCENTS:
        empty = invariant.state([0] * len(invariant.ranges))
        assert new_state(invariant.board_class, percent) == empty


def prove_insert(invariant):
    def claim(at_least, cells):
        for score in SCORES:
            board = board_in(whole_state(invariant, cells), invariant.board_class)
            board.insert(score)
            expected = [
                cell + 1 if score in scores else cell
                for cell, scores in zip(cells, invariant.ranges, strict=True)
            ]
            assert vars(board) == whole_state(invariant, expected), f"after insert({score})"

    with stand_ins(invariant.board_class):
        return prove(claim, given=lambda: any_contest(invariant))


def prove_kth_highest(invariant):
    def claim(at_least, cells):
        k, size = some("k"), at_least[0]
        board = board_in(whole_state(invariant, cells) | counted(size), invariant.board_class)
        try:
            score = board.kth_highest(k)
        except IndexError:
            assert not 1 <= k <= size
        else:
            assert score in SCORES
            assert at_least[score + 1] < k <= at_least[score]  # The oracle's definition.
            assert 1 <= k <= size
        assert vars(board) == whole_state(invariant, cells) | counted(size)

    with stand_ins(invariant.board_class):
        return prove(claim, given=lambda: any_contest(invariant))


@pytest.mark.parametrize("invariant", [Bucket, Fenwick])
class TestInduction:
    def test_a_new_board_has_the_invariant(self, invariant):
        prove_new_board(invariant)

    def test_insert_keeps_it(self, invariant):
        assert prove_insert(invariant) == 1

    def test_kth_highest_then_meets_the_definition(self, invariant):
        assert prove_kth_highest(invariant) == len(SCORES) + 2  # k may be too low, or too high.


@pytest.mark.parametrize(
    ("invariant", "proof", "right", "wrong"),
    [
        (Bucket, prove_insert, "[score] += 1", "[score] = 1"),
        (Bucket, prove_kth_highest, "reached < k", "reached <= k"),
        (Bucket, prove_kth_highest, "+= counts[score]", "+= counts[score] % 2**64"),
        (Bucket, prove_kth_highest, "if not 1 <= k", "if not 0 <= k"),
        (Fenwick, prove_kth_highest, "k <= len(self)", "k <= len(self) + 1"),
        (Fenwick, prove_insert, "[cell] += 1", "[cell] += score != 437"),
        (Fenwick, prove_insert, "while cell <= self._buckets", "while cell < self._buckets"),
        (Fenwick, prove_kth_highest, "self._tree[cell] < k", "self._tree[cell] <= k"),
        (Fenwick, prove_kth_highest, "k -= self._tree[cell]", "k -= 1"),
        (Fenwick, prove_kth_highest, "k -= self._tree[cell]", "k -= self._tree[cell] % 2**64"),
    ],
)
def test_a_bug_is_refuted(plant_bug, invariant, proof, right, wrong):
    plant_bug(invariant.board_class, right, wrong)
    with pytest.raises(RefutedError, match="counterexample"):
        proof(invariant)


@pytest.mark.parametrize("invariant", [Bucket, Fenwick])
@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("[0] *", "[1] *"),
        ("\n\n    def insert", "\n        self._max_score -= 1\n\n    def insert"),
        ("max_score: int = 600", "max_score: int = 599"),
        ("__init__(percent,", "__init__(min(percent, 99),"),
    ],
)
def test_so_is_one_in_the_constructor(plant_bug, invariant, right, wrong):
    plant_bug(invariant.board_class, right, wrong)
    with pytest.raises(AssertionError):
        prove_new_board(invariant)


def test_a_bug_that_no_fuzzer_could_reach_is_refuted(plant_bug):
    plant_bug(BucketBoard, "[score] += 1", "[score] = (self._counts[score] + 1) % 2**64")
    with pytest.raises(RefutedError) as refutation:
        prove_insert(Bucket)
    assert refutation.value.values["at least 0"] >= 2**64 - 1
