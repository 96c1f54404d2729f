"""What `cursor` keeps true. Its lesson and its tuned loop are both proved against this."""

from algorithms.approaches.cursor import CursorBoard
from tests.proofs.stand_ins import Sorted, Table
from tests.proofs.walks import Walk


def invariant(contest):
    current = contest.score_in_place
    return {
        "_counts": Table(contest.max_score + 1, contest.tied),
        "_occupied": Sorted(contest.rank(contest.max_score + 1), contest.rank),
        "_cursor": 0 if current is None else contest.rank(current),
        "_above": 0 if current is None else contest.at_least(current + 1),
    }


def loop_invariant(start, now):
    """The locals move, and the attributes wait at the start."""
    attributes, moved = invariant(start), invariant(now)
    lists = {"counts": attributes["_counts"], "occupied": attributes["_occupied"]}
    return attributes, {**lists, "cursor": moved["_cursor"], "above": moved["_above"]}


def next_places(contest):
    """The places on either side of those that tie with the current score."""
    current = contest.score_in_place
    return contest.at_least(current + 1), contest.at_least(current) + 1


def place_after_insert(contest, score):
    return contest.place + (score > contest.score_in_place)


WALK = Walk(CursorBoard, invariant, loop_invariant, next_places, place_after_insert)
