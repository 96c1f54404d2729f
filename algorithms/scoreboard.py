"""The interface that every approach shares."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable
from typing import Self, SupportsIndex, overload

from algorithms import arguments
from algorithms.arguments import MAX_SCORE_LIMIT, PERCENT_LIMIT, AnyArray, Array
from algorithms.contest import MAX_SCORE, quota

_STOPPED = "this board was stopped while adding scores; make a new one"


class Scoreboard(ABC):
    """The cutoff of the top `percent` percent of the scores added so far.

    This class owns the contest's rule, the argument checks and the count of winners. A subclass
    owns a data structure: it defines `insert`, `kth_highest` and, optionally, `check_invariant`.

    Args:
        percent: The share that wins, from 1 to 100.
        max_score: The highest possible score, from 0 to 1,000,000.

    Raises:
        TypeError: A percent or score is not an integer. The board stays as it was.
        ValueError: A percent or score is out of range. The board stays as it was.
        RuntimeError: An earlier `add` or `extend` was stopped halfway, by Ctrl-C or by an error
            in the subclass. The board's answers can no longer be trusted, so make a new one.
    """

    def __init__(self, percent: int, *, max_score: int = MAX_SCORE) -> None:
        # These two are for the subclass, which may even change them.
        self._percent = arguments.checked_int("percent", percent, 1, PERCENT_LIMIT)
        self._max_score = arguments.checked_int("max_score", max_score, 0, MAX_SCORE_LIMIT)
        # Two underscores, so that a subclass cannot overwrite the rest by accident.
        self.__percent, self.__max_score = self._percent, self._max_score
        self.__was_stopped = False
        self.__count = 0
        self.__cutoff: int | None = None
        self.__tally: defaultdict[int, int] = defaultdict(int)
        self.__winners: int | None = None  # Counted only once `winners` has been read.

    @abstractmethod
    def insert(self, score: int) -> None:
        """Store one score, which is already checked. Define this; callers use `add`."""

    @abstractmethod
    def kth_highest(self, k: int) -> int:
        """Return the `k`-th highest stored score, counting from 1 and counting ties separately.

        On a board from `create`, ask at any time for any `k` from 1 to `len(board)`. Any other
        integer raises `IndexError`. The call never changes a later answer.

        Your own subclass can be simpler. The base class calls this method once after each
        `insert`, with `k` equal to the last `k` or one more.
        """

    def check_invariant(self) -> None:  # noqa: B027 (optional, so not abstract)
        """Raise `AssertionError` if the structure is broken. The fuzzer calls it between steps."""

    def add(self, score: SupportsIndex) -> int:
        """Add one score and return the new cutoff."""
        self.__check_is_whole()
        checked = arguments.checked_score("score", score, self.__max_score)
        try:
            return self.__step(checked)
        except BaseException:
            self.__was_stopped = True
            raise

    @overload
    def extend(self, scores: AnyArray) -> Array: ...  # type: ignore[overload-overlap]
    @overload
    def extend(self, scores: Iterable[SupportsIndex]) -> list[int]: ...
    def extend(self, scores: Iterable[SupportsIndex]) -> list[int] | Array:
        """Add all the scores, or none if one is bad, and return the cutoff after each.

        The result is a list, or an int64 NumPy array when `scores` is an array.
        """
        self.__check_is_whole()
        checked = (
            arguments.checked_array(scores, self.__max_score)
            if arguments.is_array(scores)
            else arguments.checked_list(scores, self.__max_score)
        )
        try:
            if isinstance(checked, list):
                return self._add_list(checked)
            return self._add_array(checked)
        except BaseException:
            self.__was_stopped = True
            raise

    def __len__(self) -> int:
        """Return the number of scores so far."""
        if self.__was_stopped:  # Inlined for speed: the lessons call `len` for every score.
            raise RuntimeError(_STOPPED)
        return self.__count

    def __copy__(self) -> Self:
        """Return an independent board with the same scores."""
        from copy import deepcopy

        return deepcopy(self)

    def __repr__(self) -> str:
        """Show the subclass's own attributes, with long lists cut short. `--explain` prints it."""
        from algorithms.attributes import AttributeRepr, own_attributes

        parts = [
            f"{name.lstrip('_')}={AttributeRepr().repr(value)}"
            for name, value in own_attributes(self).items()
        ]
        return " | ".join(parts) or type(self).__name__

    @property
    def cutoff(self) -> int | None:
        """The `quota`-th highest score, or None while the board is empty."""
        self.__check_is_whole()
        return self.__cutoff

    @property
    def quota(self) -> int:
        """The planned number of winners, `max(1, len(board) * percent // 100)`; 0 while empty."""
        self.__check_is_whole()
        return quota(self.__count, self.__percent)

    @property
    def winners(self) -> int:
        """How many scored at least the cutoff. Ties can make this more than the quota."""
        self.__check_is_whole()
        if (cutoff := self.__cutoff) is None:
            return 0
        if self.__winners is None:
            self.__winners = sum(tied for score, tied in self.__tally.items() if score >= cutoff)
        return self.__winners

    def __check_is_whole(self) -> None:
        if self.__was_stopped:
            raise RuntimeError(_STOPPED)

    def __step(self, score: int) -> int:
        self.insert(score)
        self.__count += 1
        self.__tally[score] += 1
        old, new = self.__cutoff, self.kth_highest(quota(self.__count, self.__percent))
        self.__cutoff = new
        if self.__winners is not None and old is not None:
            # A cutoff only ever moves to a neighbouring score, so one group of ties changes sides.
            self.__winners += score >= old
            if new > old:
                self.__winners -= self.__tally[old]
            elif new < old:
                self.__winners += self.__tally[new]
        return new

    def _add_list(self, scores: list[int]) -> list[int]:
        """Add checked scores. An override of this or `_add_array` must call `_record_bulk`."""
        return list(map(self.__step, scores))

    def _add_array(self, scores: Array) -> Array:
        import numpy as np

        return np.array(self._add_list(scores.tolist()), dtype=np.int64)

    def _record_bulk(self, added: int, totals: Iterable[tuple[int, int]], cutoff: int) -> None:
        """Update the base class after a bulk add. `totals` has each added score's new count."""
        self.__count += added
        self.__tally.update(totals)
        self.__cutoff = cutoff
        self.__winners = None
