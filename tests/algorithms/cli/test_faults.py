"""What is said of a user's class that fails."""

import pytest

from algorithms.cli.choice import OwnApproach
from algorithms.cli.faults import describe_error

BOARD = """
import heapq, statistics
from algorithms import Scoreboard

class Node:
    def __init__(self):
        self.add = 0

def helper():
    {helper}

class Mine(Scoreboard):
    def insert(self, score):
        helper()
        {insert}

    def kth_highest(self, k):
        return 0

    {method}
"""


def approach_with(folder, helper="pass", insert="", method=""):
    (folder / "mine.py").write_text(BOARD.format(helper=helper, insert=insert, method=method))
    return OwnApproach(str(folder / "mine.py"))


@pytest.mark.parametrize(
    ("code", "place"),
    [
        ({"insert": "1 / 0"}, "(mine.py, line 15)"),
        ({"helper": "1 / 0"}, "(mine.py, line 10)"),
        ({"helper": "statistics.mean([])"}, "(mine.py, line 10)"),
        ({"helper": "__import__('sortedcontainers').SortedList()[3]"}, "(mine.py, line 10)"),
        ({"insert": "self.add(-1)"}, "(mine.py, line 15)"),
        ({"method": "def add(self, score, change): pass"}, "argument: 'change'"),
    ],
)
def test_an_error_is_placed_on_the_last_line_of_the_users_own_code(tmp_path, code, place):
    board = approach_with(tmp_path, **code).load()(50)
    with pytest.raises((ArithmeticError, IndexError, TypeError, ValueError)) as caught:
        board.add(1)
    assert describe_error(caught.value.with_traceback(caught.tb.tb_next)).endswith(place)


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ({}, []),
        ({"insert": "node = Node(); node.add = self.quota; self._winners = self.winners"}, []),
        ({"method": "def check_invariant(self): pass"}, []),
        ({"method": "def add(self, score, change): pass"}, ["add"]),
        ({"method": "def __len__(self): return 0"}, ["__len__"]),
        ({"method": "cutoff = 0"}, ["cutoff"]),
        ({"insert": "self.winners: list = []"}, ["winners"]),
        ({"insert": "self.extend, self.quota = [], 0"}, ["extend", "quota"]),
    ],
)
def test_the_hint_names_what_a_class_takes_from_the_base_class(tmp_path, code, names):
    approach = approach_with(tmp_path, **code)
    approach.load()
    assert [word[5:] for word in approach.hint.split() if word.startswith("Mine.")] == names
