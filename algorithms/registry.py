"""The list of approaches, and the functions that look one up by name."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import SupportsIndex, overload

from algorithms.arguments import (
    MAX_SCORE_LIMIT,
    PERCENT_LIMIT,
    AnyArray,
    Array,
    checked_int,
    is_array,
)
from algorithms.contest import MAX_COUNT, MAX_SCORE
from algorithms.scoreboard import Scoreboard

AUTO = "auto"
_OTHER_NAMES = {"naive": "resort"}

# In a wider range, `cursor` spends so long inserting distinct scores that `heaps` is faster.
_CURSOR_MAX_SCORE = 10_000
# The lengths at which `vectorized` overtakes `cursor`. A list must first be converted for NumPy.
_LONG_ARRAY = 10_000
_LONG_LIST = 2_000_000


class Approach:
    """An entry of the registry. The approach's class is imported only when it is needed.

    In the costs, p counts the scores so far, V the possible scores and D the distinct ones.
    """

    def __init__(
        self,
        name: str,
        class_name: str,
        idea: str = "",
        *,
        time: str = "",
        memory: str = "",
        steps: Callable[[int, int], int] = lambda n, v: n,
        tuned: bool = False,
        arrays: bool = False,
        tiny: dict[str, int] | None = None,
    ) -> None:
        self.name = name
        self.class_name = class_name
        self.idea = idea
        self.time = time
        self.memory = memory
        # Given n and V, returns the worst-case loop iterations for adding the scores one by one.
        self._steps = steps
        # Whether `tuned/NAME.py` has a subclass with a faster `extend`, as `TunedCursorBoard`.
        self.tuned = tuned
        # Whether the class works on NumPy arrays.
        self.arrays = arrays
        # Constructor keywords that shrink inner blocks, so that small inputs reach their edges.
        self.tiny = tiny or {}
        # Advice to show if the class fails. Loading a user's file fills it in.
        self.hint = ""

    def lesson(self) -> type[Scoreboard]:
        """Import the class that the lesson shows."""
        module = import_module(f"algorithms.approaches.{self.name}")
        board_class: type[Scoreboard] = getattr(module, self.class_name)
        return board_class

    def load(self) -> type[Scoreboard]:
        """Import the class that users get: the tuned one, if there is one."""
        if not self.tuned:
            return self.lesson()
        module = import_module(f"algorithms.tuned.{self.name}")
        board_class: type[Scoreboard] = getattr(module, f"Tuned{self.class_name}")
        return board_class

    def is_slow(self, count: int, max_score: int, scans: float = 1) -> bool:
        """Tell whether `add` can take longer than `scans` bucket scans of the largest test."""
        return self._steps(count, max_score) > max(count, scans * MAX_COUNT * MAX_SCORE)


APPROACHES = (
    Approach(
        "resort",
        "ResortBoard",
        "sort everything again after each score",
        time="O(p log p); O(p) with Timsort",
        memory="O(p)",
        steps=lambda n, v: n * n // 2,
    ),
    Approach(
        "insertion",
        "InsertionBoard",
        "slide the new score into a sorted list",
        time="O(p)",
        memory="O(p)",
        steps=lambda n, v: n * n // 2,
    ),
    Approach(
        "bucket",
        "BucketBoard",
        "count each score, and scan from the top",
        time="O(V)",
        memory="O(V)",
        steps=lambda n, v: n * v,
    ),
    Approach(
        "sortedlist",
        "SortedListBoard",
        "many short sorted lists, indexed by rank",
        time="about O(log p)",
        memory="O(p)",
        tiny={"_load": 4},
    ),
    Approach(
        "fenwick",
        "FenwickBoard",
        "a tree of counts, searched by descent",
        time="O(log V)",
        memory="O(V)",
    ),
    Approach(
        "heaps",
        "HeapsBoard",
        "one heap for the top k, one for the rest",
        time="O(log p)",
        memory="O(p)",
    ),
    Approach(
        "cursor",
        "CursorBoard",
        "counts, and a cursor that follows the cutoff",
        time="O(1); O(D) for a new score",
        memory="O(V)",
        steps=lambda n, v: min(n, v) ** 2 // 200,  # Moving 100 list items counts as one.
        tuned=True,
    ),
    Approach(
        "vectorized",
        "VectorizedBoard",
        "NumPy, a block of scores at a time",
        time="a few array passes",
        memory="O(V)",
        steps=lambda n, v: n * v // 20,  # Adding 20 buckets in NumPy counts as one.
        tuned=True,
        arrays=True,
        tiny={"_block": 4},
    ),
)


def names() -> list[str]:
    """Return the names of the approaches, in teaching order. `"auto"` is not among them.

    Examples:
        >>> from algorithms import names
        >>> "heaps" in names(), "auto" in names()
        (True, False)
    """
    return [approach.name for approach in APPROACHES]


def find(name: str) -> Approach:
    """Return the approach registered under this name, in any letter case."""
    if not isinstance(name, str):
        raise TypeError(f"algorithm must be a name, not {type(name).__name__}")
    for approach in APPROACHES:
        if approach.name.lower() == _OTHER_NAMES.get(name.lower(), name.lower()):
            return approach
    raise ValueError(f"unknown algorithm {name!r}; choose from {', '.join([AUTO, *names()])}")


def choose(name: str, max_score: int, *, numpy_pays: bool = False) -> Approach:
    """Like `find`, but also decide what `"auto"` means for this input."""
    if str(name).lower() != AUTO:
        return find(name)
    if numpy_pays:
        return find("vectorized")
    return find("cursor" if max_score <= _CURSOR_MAX_SCORE else "heaps")


def create(name: str, percent: int, *, max_score: int = MAX_SCORE) -> Scoreboard:
    """Return an empty board that uses the named approach, or a suitable one for `"auto"`.

    Examples:
        >>> from algorithms import create
        >>> board = create("fenwick", 60)
        >>> board.add(200), board.extend([300, 400])
        (200, [300, 400])
        >>> board.cutoff, board.quota, board.winners, len(board)
        (400, 1, 1, 3)
    """
    return _new_board(name, percent, max_score, numpy_pays=False)


def _new_board(name: str, percent: int, max_score: int, *, numpy_pays: bool) -> Scoreboard:
    """Convert the arguments first, so that a constructor never gets NumPy's integers."""
    percent = checked_int("percent", percent, 1, PERCENT_LIMIT)
    max_score = checked_int("max_score", max_score, 0, MAX_SCORE_LIMIT)
    return choose(name, max_score, numpy_pays=numpy_pays).load()(percent, max_score=max_score)


@overload
def solve(  # type: ignore[overload-overlap]
    scores: AnyArray, percent: int, *, algorithm: str = ..., max_score: int = ...
) -> Array: ...
@overload
def solve(
    scores: Iterable[SupportsIndex], percent: int, *, algorithm: str = ..., max_score: int = ...
) -> list[int]: ...
def solve(
    scores: Iterable[SupportsIndex],
    percent: int,
    *,
    algorithm: str = AUTO,
    max_score: int = MAX_SCORE,
) -> list[int] | Array:
    """Return the cutoff after each score: a list, or an int64 NumPy array when given an array.

    Examples:
        >>> from algorithms import solve
        >>> solve([200, 300, 400, 500], 60)
        [200, 300, 400, 400]
    """
    if is_array(scores):
        numpy_pays = scores.size >= _LONG_ARRAY
    else:
        numpy_pays = isinstance(scores, list | tuple) and len(scores) >= _LONG_LIST
    return _new_board(algorithm, percent, max_score, numpy_pays=numpy_pays).extend(scores)
