"""Counts steps: the lines that `insert` and `kth_highest` run, and the comparisons of scores."""

import gc
import sys
import time
import timeit
from collections.abc import Callable, Sequence
from functools import cache
from types import FrameType
from typing import Any

from algorithms import Scoreboard
from algorithms.cli import choice
from verify.bench.plan import Patience
from verify.bench.race import BULK_PIECE
from verify.problem.seeding import seed_randomness

_COMPARISONS = "__lt__", "__le__", "__gt__", "__ge__", "__eq__", "__ne__"
_SHARED_MODULES = "algorithms.scoreboard", "algorithms.contest", __name__  # No approach's own work.

# Counting stops by the work that it has done, so that every run stops at the same score. Work is
# in steps. These rough prices only decide where it stops.
_STEPS_IN_A_SECOND = 30_000_000
_STEPS_TO_PASS_A_SCORE_IN = 150
_STEPS_TO_COUNT_A_STEP = 5
_SLOWEST_MACHINE = 5  # Where those prices are out by more than this, the clock has to stop it.

_STEPS_OF_THE_BASE_CLASS = 30  # What `extend` costs for each score, besides the two methods.
_SLOWEST_PLAIN_STEP = 8  # In steps of a bare loop. Calls and cache misses can cost this much.


class _Score(int):
    """A score whose comparisons can be seen, even inside `sort`, `bisect` and `heapq`."""

    def __neg__(self) -> "_Score":
        return _Score(0 - self)


class _Counter:
    """Counts the steps for one score."""

    def __init__(self) -> None:
        self.steps = 0

    def add(self, board: Scoreboard, score: int) -> None:
        for name in _COMPARISONS:  # Only for now, because it makes them far slower.
            setattr(_Score, name, self._counting(getattr(int, name)))
        gc.disable()  # It may start at any moment, and run lines that are not the board's.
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


def count_steps(
    name: str, scores: Sequence[int], percent: int, max_score: int, patience: Patience
) -> tuple[float, int] | None:
    """Return the mean steps for a score, and how many scores that covers.

    One score stands for the piece of the input that it opens. The result is None if work that has
    no steps made the counting too slow.
    """
    seed_randomness()
    approach = choice.named(name)
    board = approach.lesson()(percent, max_score=max_score)
    started = time.process_time()
    smallest_piece = BULK_PIECE if approach.arrays else 1
    done = total = work = 0
    while done < len(scores):
        if patience.is_lost(work / _STEPS_IN_A_SECOND, done, len(scores)):
            break
        if patience.is_lost((time.process_time() - started) / _SLOWEST_MACHINE, done, len(scores)):
            return None
        first, *rest = piece = scores[done : done + smallest_piece + done // 64]
        counter = _Counter()
        counter.add(board, first)
        board._add_list(list(map(_Score, rest)))  # `extend` would make them plain integers.
        steps = counter.steps
        done += len(piece)
        total += steps * len(piece)
        work += (steps + _STEPS_TO_PASS_A_SCORE_IN) * len(piece) + steps * _STEPS_TO_COUNT_A_STEP
    return total / done, done


def miss_main_cost(steps: float, microseconds: float) -> bool:
    """Tell whether a score took far longer than its steps can account for."""
    slowest_step = _SLOWEST_PLAIN_STEP * _microseconds_per_bare_step()
    return microseconds > (steps + _STEPS_OF_THE_BASE_CLASS) * slowest_step


@cache
def _microseconds_per_bare_step() -> float:
    passes = 50_000  # Each runs two lines: the loop's own, and its body.
    seconds = min(timeit.repeat("total += 1", "total = 0", number=passes, repeat=200))
    return seconds * 1e6 / (2 * passes)
