"""The rows of `--explain`: the ranking and the data structure after each score."""

import os
from collections.abc import Callable
from numbers import Integral

from sortedcontainers import SortedList

from algorithms.cli.program import print_stderr
from algorithms.cli.state import clipped, repr_advice, state_of
from algorithms.contest import quota
from algorithms.scoreboard import Scoreboard
from algorithms.text.errors import printable
from algorithms.text.parser import Parser

_WHOLE_UP_TO = 11
_AROUND = 2
_LEAST_ROOM, _MOST_ROOM = 30, 72  # Characters for the data structure.


class Explainer:
    """Adds scores to a board, and describes each step in one line.

    Like the fuzzer, this calls only `add`, so that a failure repeats. The ranking is kept apart.
    """

    def __init__(
        self, board: Scoreboard, name: str, parser: Parser, on_wrong: Callable[[str], None]
    ) -> None:
        self._board, self._percent, self._on_wrong = board, parser.percent, on_wrong
        self._has_advised = False
        self._ranking: SortedList[int] = SortedList()
        count = parser.count or parser.scores_read or 999
        digits, score_digits = min(len(str(count)), 9), len(str(parser.max_score))
        least = {"p": digits, "score": score_digits, "quota": digits}
        least |= {"cutoff": score_digits, "winners": digits}
        self._widths = [max(len(name), width) for name, width in least.items()]
        title = "ranking, with the [cutoff]"
        self._ranking_width = max(len(title), min(count, _WHOLE_UP_TO) * (score_digits + 1) + 1)
        start = self._row(*least, ranking=title)
        self.heading = f"{start}inside {name}"
        free = os.get_terminal_size(1).columns - len(start) - 1 if os.isatty(1) else _MOST_ROOM
        self._room = min(max(free, _LEAST_ROOM), _MOST_ROOM)

    def add(self, score: int) -> str:
        cutoff = self._board.add(score)
        self._ranking.add(score)
        size = len(self._ranking)
        k = quota(size, self._percent)
        right = self._ranking[-k]
        shown = _cutoff_text(cutoff)
        if shown != str(right):
            self._on_wrong(f"at step {size} the cutoff is {right}, but the board gave {shown}")
        winners = size - self._ranking.bisect_left(right)
        row = self._row(size, score, k, shown, winners, ranking=self._clipped_ranking(k))
        return row + clipped(self._state(), self._room)

    def _state(self) -> str:
        state = state_of(self._board)
        if not self._has_advised and (advice := repr_advice(self._board, state)):
            self._has_advised = True
            print_stderr(f"note: {advice}")
        return state

    def _row(self, *cells: object, ranking: str) -> str:
        numbers = map(str.rjust, map(str, cells), self._widths)
        return "  ".join([*numbers, ranking.ljust(self._ranking_width), ""])

    def _clipped_ranking(self, k: int) -> str:
        """Show a short ranking whole. Of a long one, show both ends and the cutoff's neighbours."""
        size = len(self._ranking)
        near = range(max(1, k - _AROUND), min(size, k + _AROUND) + 1)
        places = range(1, size + 1) if size <= _WHOLE_UP_TO else sorted({1, *near, size})
        words, last = [], 0
        for place in places:
            score = self._ranking[-place]
            words += ["..."] * (place > last + 1) + [f"[{score}]" if place == k else str(score)]
            last = place
        return " ".join(words)


def _cutoff_text(cutoff: object) -> str:
    """Show any integer as a number, and anything else by its `repr`, so that '7' is not 7."""
    return str(cutoff) if isinstance(cutoff, Integral) else printable(repr(cutoff))
