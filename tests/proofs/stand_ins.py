"""Stand-ins for lists, heaps and tallies of any size. `test_stand_ins.py` holds them to real ones.

A stand-in stores no items, only a function that describes them. What it does not define raises.
"""

import inspect
from bisect import insort
from collections import defaultdict
from heapq import heappop, heappush, heappushpop
from operator import is_, is_not

from tests.proofs.symbolic import Repeated, assume, choose, function, some


def anywhere():
    """Return one unknown place. What is shown of it is shown of every place."""
    return function("anywhere", arguments=0)()


class StandIn:
    # Left alone, these would give an answer that has nothing to do with the items.
    __eq__ = __iter__ = __repr__ = __bool__ = None


class Call(StandIn):
    """What a function returns, when all that matters is what it was given."""

    def __init__(self, *given):
        self.given = given


class Sized(StandIn):
    def __len__(self):
        return self.size

    def __bool__(self):
        return bool(self.size > 0)

    def _place(self, index):
        if not -self.size <= index < self.size:
            raise IndexError("list index out of range")
        return choose(index < 0, index + self.size, index)


class Tally(StandIn):
    """A `defaultdict` of numbers. `read(key)` is its value there."""

    def __init__(self, read):
        self.read = read

    def __getitem__(self, key):
        return self.read(key)

    def __setitem__(self, key, value):
        before = self.read
        self.read = lambda asked: choose(asked == key, value, before(asked))

    def items(self):
        return Each([(anywhere(), self.read(anywhere()))])

    def update(self, pairs):
        for key, value in Each.results(pairs):
            assert key == anywhere(), "each item writes only its own key"
            self[key] = value


class Table(Sized):
    """A list of `size` numbers. `read(index)` is the one there."""

    def __init__(self, size, read):
        self.size, self.cells = size, Tally(read)

    def __getitem__(self, index):
        return self.cells[self._place(index)]

    def __setitem__(self, index, value):
        self.cells[self._place(index)] = value


class Bag(Sized):
    """`size` numbers, of which `below(x)` are less than x."""

    def __init__(self, size, below):
        self.size, self.below = size, below

    def _change(self, item, copies):
        before = self.below
        self.below = lambda x: before(x) + choose(item < x, copies, 0)
        self.size += copies

    def _in_order(self, place):
        item = some("item")
        assume(self.below(item) <= place, place < self.below(item + 1))
        return item


class Sorted(Bag):
    """A list that `insort` keeps in order."""

    def __getitem__(self, index):
        return self._in_order(self._place(index))

    def insort(self, item):
        self._change(item, 1)


class Heap(Bag):
    """A list that `heapq` keeps. Only its first item has a known place."""

    def __getitem__(self, index):
        if index != 0:
            raise TypeError("only the first item of a heap is known")
        return self._in_order(self._place(0))

    def heappush(self, item):
        self._change(item, 1)

    def heappop(self):
        self._change(least := self[0], -1)
        return least

    def heappushpop(self, item):
        self.heappush(item)
        return self.heappop()


class Each:
    """A collection that is gone through only at `anywhere()`, which stands for each item."""

    def __init__(self, items):
        self._items, self._is_open = iter(items), False

    def __iter__(self):
        return self

    def __next__(self):
        if not self._is_open:
            raise TypeError("only `update` and `sum` may go through this")
        return next(self._items)

    @staticmethod
    def results(generator):
        """Anything between the collection and this generator expression might drop some items."""
        collection = inspect.getgeneratorlocals(generator).get(".0")
        if not isinstance(collection, Each):
            raise TypeError("not a generator expression over the whole collection")
        collection._is_open = True
        return list(generator)


class Scores(Sized):
    """A list of `size` scores. Its first may be known, or `holds(score)` may say what is in it."""

    def __init__(self, size, first=None, holds=None):
        self.size, self._first, self._holds = size, first, holds

    def __getitem__(self, index):
        if self._first is None or index not in (0, slice(1, None)):
            raise TypeError("only the first of the scores is known")
        return self._first if index == 0 else Scores(self.size - 1)

    def as_set(self):
        return Each([anywhere()] if self._holds(anywhere()) else [])


# What the code under proof gets in place of each of these.
STAND_INS = {
    len: lambda collection: collection.__len__(),
    insort: lambda items, item: items.insort(item),
    heappush: lambda heap, item: heap.heappush(item),
    heappop: lambda heap: heap.heappop(),
    heappushpop: lambda heap, item: heap.heappushpop(item),
    set: lambda scores: scores.as_set(),
    defaultdict: lambda default: Tally(lambda key: default()),
    # These would tell a stand-in from the real thing.
    **dict.fromkeys([type, id, is_, is_not]),
}


def assert_same(got, expected, name="the value"):
    """`got` may be a real list, as a constructor makes it."""
    message, x = f"{name} is not as the invariant says", anywhere()
    if isinstance(expected, dict):
        assert got.keys() == expected.keys(), f"only one side has {got.keys() ^ expected.keys()}"
        for key in expected:
            assert_same(got[key], expected[key], key)
    elif isinstance(got, Repeated):
        [item] = got.items
        assert_same(Table(got.times, lambda index: item), expected, name)
    elif isinstance(got, list) and isinstance(expected, Sized):
        assert expected.size == len(got), message
        if isinstance(expected, Bag):  # Reading its items assumes that `below` is true.
            assert expected.below(x) == sum(item < x for item in got), message
        assert all(expected[index] == item for index, item in enumerate(got)), message
    elif isinstance(expected, Table):
        assert got.size == expected.size, message
        assert not 0 <= x < got.size or got[x] == expected[x], message
    elif isinstance(expected, Bag):
        assert type(got) is type(expected), message
        assert got.size == expected.size, message
        assert got.below(x) == expected.below(x), message
    elif isinstance(expected, Tally):
        assert got[x] == expected[x], message
    elif got is None or expected is None:
        assert got is expected, message
    else:
        assert got == expected, message
