"""Proves a class right for any percent, any range of scores and any number of contestants.

The proof is an induction. An invariant is a function from a contest to the attributes that the
class has then. A new board has those of the empty contest. From any contest, one more score gives
the oracle's cutoff, and the attributes of the contest with that score.
"""

import builtins
import operator
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace
from unittest.mock import patch

from algorithms import Scoreboard, arguments
from algorithms.arguments import PERCENT_LIMIT
from algorithms.contest import MAX_SCORE, quota
from tests.proofs.contests import any_contest, any_quota, empty_contest
from tests.proofs.identity import functions_of, refuse_identity_tests
from tests.proofs.stand_ins import STAND_INS, Tally, assert_same
from tests.proofs.symbolic import Undecided, prove, some

PERCENTS = range(1, PERCENT_LIMIT + 1)
_MEANT_TO_BE_DEFINED = {"__init__", "insert", "kth_highest", "check_invariant", "__repr__"}


def prove_class(board_class, invariant):
    """Prove the constructor and `add`. `test_base.py` shows that `extend` takes the same steps."""

    def a_new_board_has_the_invariant():
        contest = empty_contest()
        board = board_class(contest.percent, max_score=contest.max_score)
        assert_holds(board, invariant, contest)

    def one_more_score_keeps_it():
        contest = any_contest()
        board = any_board(board_class, invariant, contest)
        score = some("score", 0, contest.max_score)
        after = contest.plus(score)
        assert board.add(score) == after.cutoff, "the cutoff is wrong"
        assert_holds(board, invariant, after)

    new_state(board_class)
    with stand_ins(board_class):
        prove(a_new_board_has_the_invariant)
        prove(one_more_score_keeps_it)


def counted(size):
    """The part of the base class's invariant that `len` reads."""
    return {"_Scoreboard__was_stopped": False, "_Scoreboard__count": size}


def attributes(invariant, contest, knows_winners):
    """The base class's own invariant, joined to that of a class."""
    private = {
        "percent": contest.percent,
        "max_score": contest.max_score,
        "cutoff": contest.cutoff,
        "tally": Tally(contest.tied),
        "winners": contest.at_least(contest.cutoff) if knows_winners else None,
    }
    base = {f"_Scoreboard__{name}": value for name, value in private.items()}
    return {
        "_percent": contest.percent,
        "_max_score": contest.max_score,
        **counted(contest.size),
        **base,
        **invariant(contest),
    }


def any_board(board_class, invariant, contest):
    knows_winners = contest.size > 0 and some("were the winners asked for", 0, 1)
    return board_in(attributes(invariant, contest, knows_winners), board_class)


def assert_holds(board, invariant, contest):
    knows_winners = board._Scoreboard__winners is not None
    assert_same(vars(board), attributes(invariant, contest, knows_winners), "the board")


def board_in(state, board_class):
    """Return a board that has these attributes and no others.

    A method that reads any other raises. So an answer cannot depend on something that the proof
    has left out.
    """
    board = object.__new__(board_class)
    vars(board).update(state)
    return board


class Bare(Scoreboard):
    insert = kth_highest = None


def new_state(board_class, percent=1, **keywords):
    """Return what a class adds to a board for the contest's range. It must change nothing else."""
    refuse_overrides(board_class)
    board = vars(board_class(percent, max_score=MAX_SCORE, **keywords))
    by_default = vars(board_class(percent, **keywords))
    assert by_default == board, "the range is the contest's, unless another is given"
    lists = [id(value) for value in [*board.values(), *by_default.values()] if type(value) is list]
    assert len(set(lists)) == len(lists), "no list is shared"
    for name, value in vars(Bare(percent)).items():
        assert board.pop(name) == value, f"the constructor changes {name}"
    return board


def refuse_overrides(board_class):
    """A proof of `insert` and `kth_highest` says nothing of a class with its own `add`."""
    for name in {*vars(Scoreboard), "__getattribute__", "__setattr__"} - _MEANT_TO_BE_DEFINED:
        ours = getattr(Scoreboard, name)
        is_method = callable(ours) or isinstance(ours, property)
        if is_method and getattr(board_class, name) is not ours:
            raise Undecided(f"{board_class.__name__} has its own {name}, which is not covered")


@contextmanager
def nothing_kept_outside(board_class):
    """A counter in a global or on the class would be state that no invariant describes."""
    outside = [vars(cls) for cls in board_class.__mro__]
    for method in functions_of(board_class):
        outside += [method.__globals__, method.__defaults__, method.__kwdefaults__]
    before = repr(outside)
    yield
    if repr(outside) != before:
        raise Undecided("the class keeps something outside the board's attributes")


@contextmanager
def stand_ins(board_class, more=()):
    """Put stand-ins in place of the real names, in the files of this class and of its bases."""
    whole_numbers = SimpleNamespace(index=lambda number: number)
    table = {**STAND_INS, quota: any_quota, operator: whole_numbers, **dict(more)}
    methods = functions_of(board_class)
    not_proved = [arguments.checked_array, board_class.check_invariant, board_class.__repr__]
    with ExitStack() as stack:
        for names in [vars(arguments), *(method.__globals__ for method in methods)]:
            for name, value in (vars(builtins) | names).items():
                if any(value is real for real in table):
                    stack.enter_context(patch.dict(names, {name: table[value]}))
        refuse_identity_tests(methods, not_run=[*not_proved, *table.values()])
        with nothing_kept_outside(board_class):
            yield
