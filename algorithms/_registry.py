"""The one list of approaches. The commands, the fuzzer and the site all read it."""

from __future__ import annotations

import sys

from algorithms._arguments import MAX_SCORE_LIMIT, checked_int
from algorithms._contest import MAX_COUNT, MAX_SCORE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from algorithms._scoreboard import Scoreboard

AUTO = "auto"

# Up to here, making room for each new distinct score costs `cursor` less than heaps would.
_CURSOR_MAX_SCORE = 10_000


class Approach:
    """What is known of an approach without importing it.

    In the costs, p is the number of scores so far, V of possible scores and D of distinct ones.
    """

    def __init__(
        self,
        name: str,
        class_name: str,
        idea: str,
        *,
        time: str,
        memory: str,
        scans: Callable[[int, int], int] | None = None,
        bulk: bool = False,
        arrays: bool = False,
        tiny: dict[str, int] | None = None,
    ) -> None:
        self.name = name
        self.class_name = class_name
        self.module = f"algorithms._approaches.{name}"
        self.idea = idea
        self.time = time
        self.memory = memory
        # From n and V, how many items each score may have to walk past.
        self._scans = scans
        # Whether `extend` has a path of its own, which the fuzzer must check beside `add`.
        self.bulk = bulk
        # Whether it is best fed by the array reader.
        self.arrays = arrays
        # Constructor keywords that shrink inner blocks, so that small inputs reach their edges.
        self.tiny = tiny

    def load(self) -> type[Scoreboard]:
        """Import the class."""
        __import__(self.module)
        board_class: type[Scoreboard] = getattr(sys.modules[self.module], self.class_name)
        return board_class

    def is_slow(self, count: int, max_score: int) -> bool:
        """Tell whether its scans add up to more than a bucket scan of the largest contest test."""
        scans = self._scans(count, max_score) if self._scans else 0
        return count * scans > MAX_COUNT * MAX_SCORE


APPROACHES = (
    Approach(
        "resort",
        "ResortBoard",
        "sort everything again after each score",
        time="O(p log p); O(p) with Timsort",
        memory="O(p)",
        scans=lambda count, max_score: count // 2,
    ),
    Approach(
        "insertion",
        "InsertionBoard",
        "slide the new score into a sorted list",
        time="O(p)",
        memory="O(p)",
        scans=lambda count, max_score: count // 2,
    ),
    Approach(
        "bucket",
        "BucketBoard",
        "count each score, and scan from the top",
        time="O(V)",
        memory="O(V)",
        scans=lambda count, max_score: max_score,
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
        bulk=True,
    ),
    Approach(
        "vectorized",
        "VectorizedBoard",
        "NumPy, a block of scores at a time",
        time="a few array passes",
        memory="O(V)",
        bulk=True,
        arrays=True,
        tiny={"_block": 4},
    ),
)


def names() -> list[str]:
    """Return the names of the approaches, in teaching order. `"auto"` is not among them.

    Examples:
        >>> names()[:3]
        ['resort', 'insertion', 'bucket']
    """
    return [approach.name for approach in APPROACHES]


def find(name: str) -> Approach:
    """Return the approach registered under exactly this name."""
    if not isinstance(name, str):
        raise TypeError(f"algorithm must be a name, not {type(name).__name__}")
    for approach in APPROACHES:
        if approach.name == name:
            return approach
    raise ValueError(f"unknown algorithm {name!r}; choose from {', '.join([AUTO, *names()])}")


def choose(name: str, max_score: int, *, numpy_pays: bool = False) -> Approach:
    """Like `find`, but also decide what `"auto"` means for this input."""
    if name != AUTO:
        return find(name)
    if numpy_pays:
        return find("vectorized")
    max_score = checked_int("max_score", max_score, 0, MAX_SCORE_LIMIT)
    return find("cursor" if max_score <= _CURSOR_MAX_SCORE else "heaps")


def create(name: str, percent: int, *, max_score: int = MAX_SCORE) -> Scoreboard:
    """Return an empty board that uses the named approach, or a suitable one for `"auto"`.

    Examples:
        >>> board = create("fenwick", 60)
        >>> board.add(200), board.extend([300, 400])
        (200, [300, 400])
        >>> board.cutoff, board.quota, board.winners, len(board)
        (400, 1, 1, 3)
    """
    return choose(name, max_score).load()(percent, max_score=max_score)
