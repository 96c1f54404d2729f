"""`resort`, `insertion` and `sortedlist`: an exhaustive check of six scores, and no proof.

These boards only compare scores. So two contests whose scores come in the same order, ties
included, take the same path and name the same contestants. One contest for each order therefore
stands for them all. A shorter contest is the start of a longer one.
"""

import operator

import pytest

from algorithms.approaches.insertion import InsertionBoard
from algorithms.approaches.resort import ResortBoard
from algorithms.approaches.sortedlist import SortedListBoard
from algorithms.contest import quota
from tests.proofs.boards import PERCENTS, board_in, counted, new_state
from tests.proofs.symbolic import RefutedError, Undecided
from verify.problem import oracle
from verify.problem.inputs import orderings

pytestmark = pytest.mark.proof

COUNT = 6
# A board sees the percent only through k, so one percent stands for all with the same quotas.
QUOTAS = {tuple(quota(p, percent) for p in range(1, COUNT + 1)): percent for percent in PERCENTS}


def _comparison(relation):
    def compare(self, other):
        if not isinstance(other, Sealed):
            self.refuse()
        return relation(self.rank, other.rank)

    return compare


class Sealed:
    """A score that can be compared with another, but never read."""

    def __init__(self, rank):
        self.rank = rank

    def refuse(self, *_):
        raise Undecided("the board looks at a score's value, so orders do not cover every contest")

    __lt__, __le__ = _comparison(operator.lt), _comparison(operator.le)
    __gt__, __ge__ = _comparison(operator.gt), _comparison(operator.ge)
    __eq__, __ne__ = _comparison(operator.eq), _comparison(operator.ne)
    __bool__ = __hash__ = __index__ = __add__ = __sub__ = __neg__ = refuse


def answers(board, ranks, quotas):
    for size, (rank, k) in enumerate(zip(ranks, quotas, strict=True), 1):
        board.insert(Sealed(rank))
        vars(board).update(counted(size))
        yield board.kth_highest(k).rank


def check_every_order(board_class, **keywords):
    new = new_state(board_class, **keywords)
    assert all(new_state(board_class, percent, **keywords) == new for percent in PERCENTS)
    for ranks in orderings(COUNT):
        for quotas, percent in QUOTAS.items():
            made = vars(board_class(percent, **keywords))
            board = board_in({name: made[name] for name in new}, board_class)
            if oracle.first_wrong(ranks, percent, answers(board, ranks, quotas)):
                raise RefutedError({"scores": ranks, "percent": percent})


@pytest.mark.parametrize("board_class", [ResortBoard, InsertionBoard, SortedListBoard])
def test_every_order_gives_the_oracles_cutoffs(board_class):
    check_every_order(board_class)


def test_so_it_does_with_sublists_short_enough_to_split():
    check_every_order(SortedListBoard, _load=1)


@pytest.mark.parametrize(
    ("board_class", "right", "wrong"),
    [
        (ResortBoard, "sort(reverse=True)", "sort()"),
        (InsertionBoard, "gap > 0", "gap > 1"),
        (SortedListBoard, "[-int(k)]", "[k - 1]"),
    ],
)
def test_a_bug_is_refuted(plant_bug, board_class, right, wrong):
    plant_bug(board_class, right, wrong)
    with pytest.raises(RefutedError) as refutation:
        check_every_order(board_class)
    scores, percent = refutation.value.values.values()
    assert board_class(percent).extend(scores) != oracle.cutoffs(scores, percent)


@pytest.mark.parametrize("condition", ["score != 437", "score", "score > -score"])
def test_a_board_that_looks_at_a_value_is_not_covered(plant_bug, condition):
    sort = "self._ranking.sort(reverse=True)"
    plant_bug(ResortBoard, sort, f"if {condition}: {sort}")
    with pytest.raises(Undecided):
        check_every_order(ResortBoard)
