"""What `heaps` keeps true."""

from algorithms.approaches.heaps import HeapsBoard
from tests.proofs.stand_ins import Heap
from tests.proofs.symbolic import choose
from tests.proofs.walks import Walk


def not_negative(number):
    return choose(number < 0, 0, number)


def invariant(contest):
    """`_top` holds the k highest scores, and `_rest` holds the others, negated."""
    k = contest.place
    return {
        "_top": Heap(k, below=lambda x: not_negative(k - contest.at_least(x))),
        # A negated score is below x when the score itself is at least 1 - x.
        "_rest": Heap(contest.size - k, below=lambda x: not_negative(contest.at_least(1 - x) - k)),
    }


def loop_invariant(start, now):
    attributes = invariant(now)
    return attributes, {"top": attributes["_top"], "rest": attributes["_rest"], "size": now.size}


WALK = Walk(
    HeapsBoard,
    invariant,
    loop_invariant,
    next_places=lambda contest: (contest.place - 1, contest.place + 1),
    place_after_insert=lambda contest, score: contest.place,
)
