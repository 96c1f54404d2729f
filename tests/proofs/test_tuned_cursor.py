"""The tuned cursor's `extend`, which the solver runs by default: a list of any length.

A loop of unknown length cannot be run to its end. So its function is cut into three pieces. The
lines before the loop give the loop's invariant, one pass keeps it, and the lines after the loop
turn it back into the lesson's. So `add`, `extend` and `kth_highest` may come in any order.
"""

import ast
from contextlib import nullcontext
from functools import partial
from itertools import chain, cycle, product
from types import SimpleNamespace

import pytest

from algorithms import Scoreboard
from algorithms.approaches.cursor import CursorBoard
from algorithms.contest import quota
from algorithms.tuned.cursor import TunedCursorBoard, quota_gains
from tests.proofs.boards import PERCENTS, any_board, assert_holds, stand_ins
from tests.proofs.contests import any_contest
from tests.proofs.cursor_invariant import WALK, invariant
from tests.proofs.pieces import run_piece, statements_of
from tests.proofs.stand_ins import Call, Scores, StandIn, assert_same
from tests.proofs.symbolic import RefutedError, Undecided, assume, function, prove, some
from tests.proofs.walks import at_any_place

pytestmark = pytest.mark.proof


def run(piece, **variables):
    """Run one piece of the shipped source. Return what it returns, or else its variables."""
    body = statements_of(TunedCursorBoard._add_list)
    [loop] = [line for line in body if isinstance(line, ast.For) and not line.orelse]
    at = body.index(loop)
    lines = {
        "before": [*body[:at], ast.parse(f"items = {ast.unparse(loop.iter)}")],
        "pass": [ast.parse(f"{ast.unparse(loop.target)} = item"), *loop.body],
        "after": body[at + 1 :],
    }[piece]
    return run_piece(TunedCursorBoard._add_list, lines, variables)


def loop_invariant(contest):
    lesson = invariant(contest)
    return {
        "counts": lesson["_counts"],
        "occupied": lesson["_occupied"],
        "cursor": lesson["_cursor"],
        "cutoff": contest.cutoff,
        "places": contest.quota - lesson["_above"],
    }


class Cutoffs(StandIn):
    """The right cutoffs so far. They can only be added to."""

    def __init__(self):
        self.added = []
        self.append = self.added.append


def prove_piece(claim):
    def zipped(scores, gains, strict=False):
        assert not strict
        return Call(scores, gains)

    with stand_ins(TunedCursorBoard, {zip: zipped, quota_gains: Call}):
        prove(claim)


def test_in_all_else_it_is_the_lessons_class():
    assert TunedCursorBoard.__bases__ == (CursorBoard,)
    members = vars(TunedCursorBoard).items()
    own = {name for name, member in members if callable(member) or not name.startswith("__")}
    assert own == {"_add_list", "_abc_impl"}


def test_an_empty_list_changes_nothing():
    def claim():
        board = any_board(TunedCursorBoard, invariant, contest := at_any_place(any_contest()))
        assert board._add_list([]) == []
        assert_holds(board, invariant, contest)

    prove_piece(claim)


def test_the_lines_before_the_loop_give_its_invariant():
    def claim():
        contest = any_contest()
        board = any_board(TunedCursorBoard, invariant, asked := at_any_place(contest))
        first = some("score", 0, contest.max_score)
        scores = Scores(some("length", low=1), first)
        # From an empty board there is no long walk, so the real method can run.
        with WALK.answering(asked) if contest.size > 0 else nullcontext():
            got = run("before", self=board, scores=scores)
        assert type(got) is dict, "it returns before the loop"
        left, gains = got.pop("items").given
        has_taken_one = left is not scores
        start = contest.plus(first) if has_taken_one else contest
        assert start.size > 0
        assert got.pop("self") is board
        assert got.pop("scores") is left
        assert got.pop("cutoffs") == ([start.cutoff] if has_taken_one else [])
        assert gains.given == (start.size, start.percent)
        assert got["counts"] is board._counts
        assert got["occupied"] is board._occupied
        assert_same(got, loop_invariant(start))
        assert_holds(board, invariant, start)

    prove_piece(claim)


def test_one_pass_keeps_it():
    def claim():
        contest = any_contest()
        assume(contest.size > 0)
        score = some("score", 0, contest.max_score)
        before, after, cutoffs = loop_invariant(contest), contest.plus(score), Cutoffs()
        # It is not given `self`, so it cannot touch the board but through the two lists.
        got = run("pass", item=(score, after.quota - contest.quota), cutoffs=cutoffs, **before)
        assert type(got) is dict, "it returns from inside the loop"
        assert got.pop("cutoffs") is cutoffs
        assert cutoffs.added == [after.cutoff]
        assert got["counts"] is before["counts"]
        assert got["occupied"] is before["occupied"]
        del got["item"], got["score"], got["gain"]
        assert_same(got, loop_invariant(after))

    prove_piece(claim)


def test_the_lines_after_the_loop_hand_back_a_board_with_the_lessons_invariant():
    def claim():
        start = any_contest()
        end = any_contest("contestants at the end", like=start)
        assume(start.size > 0, end.size >= start.size)
        board, variables = any_board(TunedCursorBoard, invariant, start), loop_invariant(end)
        board._counts, board._occupied = variables["counts"], variables["occupied"]
        scores = Scores(end.size - start.size, holds=lambda s: end.tied(s) != start.tied(s))
        cutoffs = Cutoffs()
        assert run("after", self=board, scores=scores, cutoffs=cutoffs, **variables) is cutoffs
        assert cutoffs.added == []
        assert_holds(board, invariant, end)

    prove_piece(claim)


def test_the_gains_are_the_quotas_for_ever():
    """They are some gains, and then some more that repeat. So the real gains must repeat too."""
    lengths = set()

    def gain(quota, count, percent):
        return quota(count + 1, percent) - quota(count, percent)

    def steps(start, stop):
        length = next(length for length in range(1000) if start + length == stop)
        return [start + step for step in range(length)]

    def they_start_right():
        count, percent = some("contestants", low=0), some("percent", 1, 100)
        first, cycled = quota_gains(count, percent).given
        first, repeated = list(first), list(cycled.repeats)
        for step, got in enumerate(first + repeated):
            assert got == gain(any_function, count + step, percent)
        lengths.add((len(first), len(repeated)))

    def they_repeat(start, period, percent):
        count = some("contestants", low=start)
        assert period > 0
        assert gain(quota, count + period, percent) == gain(quota, count, percent)

    any_function = function("quota", arguments=2)
    more = {range: steps, chain: Call, cycle: lambda items: SimpleNamespace(repeats=items)}
    with stand_ins(TunedCursorBoard, {**more, quota: any_function}):
        prove(they_start_right)
    for (start, period), percent in product(lengths, PERCENTS):
        prove(partial(they_repeat, start, period, percent))


EMPTY = test_an_empty_list_changes_nothing
BEFORE = test_the_lines_before_the_loop_give_its_invariant
PASS = test_one_pass_keeps_it
AFTER = test_the_lines_after_the_loop_hand_back_a_board_with_the_lessons_invariant
GAINS = test_the_gains_are_the_quotas_for_ever


@pytest.mark.parametrize(
    ("proof", "where", "right", "wrong"),
    [
        (EMPTY, TunedCursorBoard, "return []", "return [0] if len(self) > 10**12 else []"),
        (BEFORE, TunedCursorBoard, "            scores = scores[1:]\n", ""),
        (BEFORE, TunedCursorBoard, "self.add(scores[0])", "self.add(min(scores[0], 999_999))"),
        (BEFORE, TunedCursorBoard, "if not scores:", "if not 0 < len(scores) < 10**12:"),
        (BEFORE, TunedCursorBoard, "self.kth_highest(self.quota)", "self._occupied[self._cursor]"),
        (BEFORE, TunedCursorBoard, "self.kth_highest(self.quota)", "self.cutoff"),
        (BEFORE, TunedCursorBoard, "gains(len(self),", "gains(len(self) % 2**40,"),
        (PASS, TunedCursorBoard, "places > counts[cutoff]", "places >= counts[cutoff]"),
        (PASS, TunedCursorBoard, "if score > cutoff", "if cutoff < score != 437"),
        (
            PASS,
            TunedCursorBoard,
            "counts[score] += 1",
            "counts[score] = (counts[score] + 1) % 2**40",
        ),
        (AFTER, TunedCursorBoard, "self.quota - places", "(self.quota - places) % 2**40"),
        (AFTER, TunedCursorBoard, "in set(scores))", "in set(scores) if score != 437)"),
        (AFTER, Scoreboard, "cutoff\n        self.__winners = None", "cutoff"),
        (GAINS, quota_gains, "start + 100", "start + 99"),
        (GAINS, quota_gains, "cycle(hundred_gains(count + 100))", "cycle(hundred_gains(count))"),
        (GAINS, quota_gains, "chain(hundred_gains(count)", "chain(hundred_gains(count % 2**40)"),
    ],
)
def test_a_bug_is_refuted(plant_bug, proof, where, right, wrong):
    plant_bug(where, right, wrong)
    with pytest.raises(RefutedError):
        proof()


def test_a_bug_that_depends_on_is_does_not_pass(plant_bug):
    plant_bug(TunedCursorBoard, "elif gain:", "elif gain and score is not cutoff:")
    with pytest.raises(Undecided, match="uses `is`"):
        test_one_pass_keeps_it()
