"""Proves a `kth_highest` that walks from the last place that was asked for to any other.

The method has two loops: one walks up towards place 1, and then one walks down. It is cut into
pieces. The lines before the loops give the loops' invariant. One pass keeps it, and moves the place
in that loop's direction, so the loop ends. The lines after the loops return the right score, and
leave the class's invariant for place k. In proofs of its callers, that result stands in for it.
"""

import ast
from collections.abc import Callable
from dataclasses import dataclass
from unittest.mock import patch

from tests.proofs.boards import any_board, assert_holds, board_in, counted, stand_ins
from tests.proofs.contests import any_contest
from tests.proofs.pieces import run_piece, statements_of
from tests.proofs.stand_ins import StandIn, assert_same
from tests.proofs.symbolic import Undecided, assume, prove, some


@dataclass
class Walk:
    """What a proof must be told about a class. Nothing here is taken on trust."""

    board_class: type
    invariant: Callable
    # From the contests at the first place and at the present one: the attributes, and the locals.
    loop_invariant: Callable
    # From a contest: the place after one pass up, and after one pass down.
    next_places: Callable
    # From a contest and a score: the place that `insert` leaves the board on.
    place_after_insert: Callable

    def state(self, contest):
        """`add` calls the method in mid-step, so of the base class only the count may be read."""
        return counted(contest.size) | self.invariant(contest)

    def cut(self):
        """Return the statements before the loops, the two loops, and the statements after them."""
        body = statements_of(self.board_class.kth_highest)
        loops = [each for each in body if isinstance(each, ast.While) and not each.orelse]
        if len(loops) != 2 or body[(at := body.index(loops[0])) + 1] is not loops[1]:
            raise Undecided("kth_highest must have two while loops, one right after the other")
        return body[:at], loops, body[at + 2 :]

    def run(self, statements, variables):
        return run_piece(self.board_class.kth_highest, statements, variables)

    def enters(self, loop, variables):
        return self.run([ast.Return(loop.test)], variables)

    def variables(self, start, now, k):
        attributes, local = self.loop_invariant(start, now)
        return {"self": board_in(counted(now.size) | attributes, self.board_class), "k": k, **local}

    def answering(self, contest):
        """Put what is proved of the method in its place, for a board in the contest's state."""

        def kth_highest(board, k):
            assert 1 <= k <= contest.size
            before, asked = self.state(contest), contest.asked_for(k)
            assert_same({name: vars(board)[name] for name in before}, before)
            vars(board).update(self.state(asked))
            return asked.score_in_place

        return patch.object(self.board_class, "kth_highest", kth_highest)


def at_any_place(contest):
    return contest.asked_for(some("last place", 1, contest.size)) if contest.size > 0 else contest


def _assert_same_variables(got, board, expected):
    assert type(got) is dict, "it returns too early"
    assert got["self"] is board
    got, expected = ({**each, "self": vars(each["self"])} for each in (got, expected))
    assert_same(got, expected)
    assert _aliases(got) == _aliases(expected), "a local and an attribute must be one list"


def _aliases(variables):
    named = (variables | variables["self"]).items()
    lists = [(name, value) for name, value in named if isinstance(value, StandIn)]
    return {(one, other) for one, a in lists for other, b in lists if a is b}


def _in_mid_walk(walk):
    contest = any_contest()
    assume(contest.size > 0)
    start, now, k = at_any_place(contest), at_any_place(contest), some("k", 1, contest.size)
    return start, now, k, walk.variables(start, now, k)


def prove_any_place(walk):
    """Prove `kth_highest(k)` for any integer k, whichever place was asked for before."""
    before, (up, down), after = walk.cut()

    def it_refuses_k_or_reaches_the_loops():
        start, k = at_any_place(any_contest()), some("k")
        board = board_in(walk.state(start), walk.board_class)
        try:
            got = walk.run(before, {"self": board, "k": k})
        except IndexError:
            assert not 1 <= k <= start.size, "a place that exists is refused"
            assert_same(vars(board), walk.state(start))
        else:
            assert 1 <= k <= start.size, "a place that does not exist is accepted"
            _assert_same_variables(got, board, walk.variables(start, start, k))

    def one_pass_moves_on():
        start, now, k, variables = _in_mid_walk(walk)
        higher, lower = walk.next_places(now)
        if walk.enters(up, variables):
            assert 1 <= higher < now.place
            got, place = walk.run(up.body, variables), higher
        elif walk.enters(down, variables):
            assert now.place < lower <= now.size
            got, place = walk.run(down.body, variables), lower
            assert type(got) is not dict or not walk.enters(up, got), "it has walked past place k"
        else:
            return
        expected = walk.variables(start, now.asked_for(place), k)
        _assert_same_variables(got, variables["self"], expected)

    def it_ends_on_place_k():
        _, now, k, variables = _in_mid_walk(walk)
        if not walk.enters(up, variables) and not walk.enters(down, variables):
            asked = now.asked_for(k)
            assert walk.run(after, variables) == asked.score_in_place, "the answer is wrong"
            assert_same(vars(variables["self"]), walk.state(asked))

    with stand_ins(walk.board_class):
        prove(it_refuses_k_or_reaches_the_loops)
        prove(one_pass_moves_on)
        prove(it_ends_on_place_k)


def prove_add_after_any_place(walk):
    """`prove_class` covers the first score, before which no place can be asked for."""

    def claim():
        contest = any_contest()
        assume(contest.size > 0)
        contest, score = at_any_place(contest), some("score", 0, contest.max_score)
        board = any_board(walk.board_class, walk.invariant, contest)
        after, place = contest.plus(score), walk.place_after_insert(contest, score)
        assert 1 <= place <= after.size
        with walk.answering(after.asked_for(place)):
            assert board.add(score) == after.cutoff, "the cutoff is wrong"
        assert_holds(board, walk.invariant, after)

    with stand_ins(walk.board_class):
        prove(claim)
