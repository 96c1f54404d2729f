"""What is shown of a board that has no `__repr__` of its own, or a broken one."""

from array import array

import numpy as np
import pytest

from algorithms import Scoreboard
from algorithms.cli.state import repr_advice, state_of


class Holder(Scoreboard):
    def __init__(self, held):
        super().__init__(50)
        self._held = held

    def insert(self, score):
        pass

    def kth_highest(self, k):
        return 0


class Node:
    def __init__(self, score, child=None):
        self.score, self.child = score, child


class SlottedNode:
    __slots__ = ("score",)

    def __init__(self, score):
        self.score = score


def ring():
    first = Node(1, second := Node(2))
    second.child = first
    return first


COUNTS = [0] * 600 + [3]


@pytest.mark.parametrize(
    ("held", "shown"),
    [
        ([0, 0, 1], "[0, 0, 1]"),
        ([0] * 601, "[0] * 601"),
        (COUNTS, "[600: 3, and 600 zeros]"),
        (array("l", COUNTS), "[600: 3, and 600 zeros]"),
        (np.array(COUNTS), "[600: 3, and 600 zeros]"),
        ([0] * 20 + [None], "[20: None, and 20 zeros]"),
        (list(range(100)), "[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, ...]"),
        ([0, 0, 1] * 50, f"[{', '.join(f'{place}: 1' for place in range(2, 120, 3))}, ...]"),
        (Node(5, Node(7)), "Node(score=5, child=Node(score=7, child=None))"),
        (SlottedNode(5), "SlottedNode(score=5)"),
        (ring(), "Node(score=1, child=Node(score=2, child=Node(...)))"),
    ],
)
def test_an_attribute_is_shown_by_what_it_holds(held, shown):
    board = Holder(held)
    assert state_of(board) == f"held={shown}"
    assert repr_advice(board, state_of(board)) == ""


def test_a_repr_that_raises_gives_way_to_the_attributes():
    class Broken(Holder):
        def __repr__(self):
            return self._held[9]

    assert state_of(Broken([1])) == "(__repr__ raised IndexError) held=[1]"
