"""Counts steps: the lines that `insert` and `kth_highest` run, and the comparisons of scores.

The site runs this in a browser too, so it needs nothing but the standard library.
"""

import gc
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

from algorithms import Scoreboard

_COMPARISONS = "__lt__", "__le__", "__gt__", "__ge__", "__eq__", "__ne__"
# The lines of these modules are not an approach's own work.
_SHARED_MODULES = "algorithms.scoreboard", "algorithms.contest", __name__


class _Score(int):
    """A score whose comparisons can be seen, even inside `sort`, `bisect` and `heapq`."""

    def __neg__(self) -> "_Score":
        return _Score(0 - self)


class _Counter:
    """Counts the steps for one score."""

    def __init__(self) -> None:
        self.steps = 0

    def add(self, board: Scoreboard, score: int) -> None:
        for name in _COMPARISONS:  # Only for this call, since counting makes comparisons slow.
            setattr(_Score, name, self._counting(getattr(int, name)))
        gc.disable()  # A collection could run lines that are not the board's.
        before = sys.gettrace()
        sys.settrace(self._on_call)
        try:
            Scoreboard._add_list(board, [_Score(score)])
        finally:
            sys.settrace(before)
            gc.enable()
            for name in _COMPARISONS:
                delattr(_Score, name)

    def _counting(self, compare: Callable[[int, int], bool]) -> Callable[[int, int], bool]:
        def count_and_compare(one: int, other: int) -> bool:
            if sys._getframe(1).f_trace:  # The caller's lines are counted.
                self.steps += 1
            return compare(one, other)

        return count_and_compare

    def _on_call(self, frame: FrameType, event: str, _: object) -> Any:
        return None if frame.f_globals.get("__name__") in _SHARED_MODULES else self._on_line

    def _on_line(self, frame: FrameType, event: str, _: object) -> Any:
        if event == "line":
            self.steps += 1
        return self._on_line


def mean_steps(board: Scoreboard, scores: list[int], has_time: Callable[[], bool]) -> float | None:
    """Return the mean steps for a score, or None if the time runs out.

    The input is cut into growing pieces, and the first score of each stands for its whole piece.
    """
    done = total = 0
    while done < len(scores):
        if not has_time():
            return None
        first, *rest = piece = scores[done : done + 1 + done // 64]
        counter = _Counter()
        counter.add(board, first)
        # `extend` would make them plain integers.
        Scoreboard._add_list(board, list(map(_Score, rest)))
        done += len(piece)
        total += counter.steps * len(piece)
    return total / done
