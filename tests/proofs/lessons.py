"""The real code that is proved, and the same code with a slip put in."""

import inspect

from algorithms import Scoreboard
from algorithms.arguments import PERCENT_LIMIT

PERCENTS = range(1, PERCENT_LIMIT + 1)


class _Empty(Scoreboard):
    insert = kth_highest = None


_INHERITED = set(vars(_Empty(1)))


def new_state(board_class, percent=1, **keywords):
    """Return what the lesson's own constructor stores."""
    board = board_class(percent, **keywords)
    return {name: value for name, value in vars(board).items() if name not in _INHERITED}


def board_in(state, board_class):
    """Return a board that has these attributes and no others.

    A method that reads any other, even through `len(self)`, raises. So an answer cannot depend on
    something that the proof has left out.
    """
    board = object.__new__(board_class)
    vars(board).update(state)
    return board


def with_slip(original, right, wrong):
    """Return this class or function, from a copy of its file in which `right` became `wrong`."""
    source = inspect.getsource(inspect.getmodule(original))
    assert source.count(right) == 1
    names = {}
    exec(source.replace(right, wrong), names)
    return names[original.__name__]
