"""`bucket` and `fenwick`: the contest's 601 scores, and any number of contestants.

The proof is an induction. Each cell of a board counts the contestants in some range of scores.
That is true of a new board, `insert` keeps it true, and while it is true `kth_highest` is right.
"""

from itertools import pairwise

import pytest
import z3

from algorithms.approaches.bucket import BucketBoard
from algorithms.approaches.fenwick import FenwickBoard
from algorithms.contest import MAX_SCORE
from tests.proofs.lessons import PERCENTS, board_in, new_state, with_slip
from tests.proofs.symbolic import RefutedError, prove

pytestmark = pytest.mark.proof

SCORES = range(MAX_SCORE + 1)

# Any contest at all: AT_LEAST[s] contestants scored s or more.
AT_LEAST = z3.IntVector("at_least", len(SCORES) + 1)
ANY_CONTEST = [AT_LEAST[-1] == 0, *(more >= fewer for more, fewer in pairwise(AT_LEAST))]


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
    return invariant.state(cells) | {"_max_score": MAX_SCORE}


def any_cells(invariant):
    return [AT_LEAST[scores.start] - AT_LEAST[scores.stop] for scores in invariant.ranges]


def prove_new_board(invariant, board_class):
    for percent in PERCENTS:
        assert new_state(board_class, percent) == invariant.state([0] * len(invariant.ranges))


def prove_insert(invariant, board_class):
    def claim(cells):
        for score in SCORES:
            board = board_in(whole_state(invariant, cells), board_class)
            board.insert(score)
            expected = [
                cell + 1 if score in scores else cell
                for cell, scores in zip(cells, invariant.ranges, strict=True)
            ]
            assert vars(board) == whole_state(invariant, expected), f"after insert({score})"

    return prove(claim, ANY_CONTEST, cells=any_cells(invariant))


def prove_kth_highest(invariant, board_class):
    def claim(cells, at_least, k):
        board = board_in(whole_state(invariant, cells), board_class)
        cutoff = board.kth_highest(k)
        assert cutoff in SCORES
        assert at_least[cutoff + 1] < k <= at_least[cutoff]  # The oracle's definition.
        assert vars(board) == whole_state(invariant, cells)

    k = z3.Int("k")
    given = [*ANY_CONTEST, k >= 1, k <= AT_LEAST[0]]
    return prove(claim, given, cells=any_cells(invariant), at_least=AT_LEAST, k=k)


@pytest.mark.parametrize("invariant", [Bucket, Fenwick])
class TestInduction:
    def test_a_new_board_has_the_invariant(self, invariant):
        prove_new_board(invariant, invariant.board_class)

    def test_insert_keeps_it(self, invariant):
        assert prove_insert(invariant, invariant.board_class) == 1

    def test_kth_highest_then_meets_the_definition(self, invariant):
        assert prove_kth_highest(invariant, invariant.board_class) == len(SCORES)


@pytest.mark.parametrize(
    ("invariant", "proof", "right", "wrong"),
    [
        (Bucket, prove_insert, "[score] += 1", "[score] = 1"),
        (Bucket, prove_kth_highest, "reached < k", "reached <= k"),
        (Fenwick, prove_insert, "while cell <= self._buckets", "while cell < self._buckets"),
        (Fenwick, prove_kth_highest, "self._tree[cell] < k", "self._tree[cell] <= k"),
        (Fenwick, prove_kth_highest, "k -= self._tree[cell]", "k -= 1"),
    ],
)
def test_a_slip_is_refuted(invariant, proof, right, wrong):
    with pytest.raises(RefutedError, match="counterexample"):
        proof(invariant, with_slip(invariant.board_class, right, wrong))


@pytest.mark.parametrize("invariant", [Bucket, Fenwick])
def test_a_new_board_that_is_not_empty_is_refuted(invariant):
    with pytest.raises(AssertionError):
        prove_new_board(invariant, with_slip(invariant.board_class, "[0] *", "[1] *"))


def test_a_slip_that_no_fuzzer_could_reach_is_refuted():
    in_64_bits = with_slip(
        BucketBoard, "[score] += 1", "[score] = (self._counts[score] + 1) % 2**64"
    )
    with pytest.raises(RefutedError) as refutation:
        prove_insert(Bucket, in_64_bits)
    assert max(refutation.value.values["cells"]) >= 2**64 - 1
