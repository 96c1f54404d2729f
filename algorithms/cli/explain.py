"""The rows of `--explain`: each step, with the ranking and the data structure that it leaves."""

import os
import re

from sortedcontainers import SortedList

from algorithms.cli.program import tell
from algorithms.scoreboard import Scoreboard
from algorithms.text.errors import printable

_WHOLE_UP_TO = 11
_AROUND = 2
_LEAST_ROOM, _MOST_ROOM = 30, 72  # Characters for the data structure.


class Explainer:
    """Adds scores to a board, and describes each step in one line."""

    def __init__(self, board: Scoreboard, name: str, count: int, max_score: int) -> None:
        self._board = board
        self._may_advise = type(board).__repr__ is Scoreboard.__repr__
        self._ranking: SortedList[int] = SortedList()
        digits, score_digits = min(len(str(count)), 9), len(str(max_score))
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
        board = self._board
        cutoff = board.add(score)
        self._ranking.add(score)
        ranking = self._clipped_ranking(board.quota)
        row = self._row(len(board), score, board.quota, cutoff, board.winners, ranking=ranking)
        return row + clipped(self._structure(), self._room)

    def _structure(self) -> str:
        """An object with no `repr` of its own is shown by its class, as `<Node>`."""
        name = type(self._board).__name__
        shown, hidden = re.subn(r"( object)? at 0x[0-9A-Fa-f]+", "", repr(self._board))
        if self._may_advise and (hidden or shown == name):
            self._may_advise = False
            tell(f"note: to see what is inside {name}, define its __repr__")
        return shown.replace("<run_path>.", "")

    def _row(self, *cells: object, ranking: str) -> str:
        numbers = map(str.rjust, map(str, cells), self._widths)
        return "  ".join([*numbers, ranking.ljust(self._ranking_width), ""])

    def _clipped_ranking(self, quota: int) -> str:
        """Show a short ranking whole. Of a long one, show both ends and the cutoff's neighbours."""
        size = len(self._ranking)
        near = range(max(1, quota - _AROUND), min(size, quota + _AROUND) + 1)
        places = range(1, size + 1) if size <= _WHOLE_UP_TO else sorted({1, *near, size})
        words, last = [], 0
        for place in places:
            score = self._ranking[-place]
            words += ["..."] * (place > last + 1) + [f"[{score}]" if place == quota else str(score)]
            last = place
        return " ".join(words)


def clipped(structure: str, room: int) -> str:
    """Fit a board's `repr` into one short line. Parts between bars share the room.

    >>> clipped("top=[4, 5, 6, 6, 6] | rest=[3, 2, 2, 0, 0]", 33)
    'top=[4, 5, 6... | rest=[3, 2, ...'
    """
    parts = [printable(" ".join(part[: 2 * room].split())) for part in structure.split(" | ")]
    if len(whole := " | ".join(parts)) <= room:
        return whole
    share = max(12, (room + 3) // len(parts) - 3)
    line = " | ".join(part if len(part) <= share else f"{part[: share - 3]}..." for part in parts)
    return line if len(line) <= room else f"{line[: room - 3]}..."
