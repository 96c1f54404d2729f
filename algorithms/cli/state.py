"""A board's data structure in one line, for `--explain` and for the fuzzer's reports."""

import re

from algorithms.scoreboard import Scoreboard
from algorithms.text.errors import printable


def state_of(board: Scoreboard) -> str:
    """Return the board's `repr`, without the addresses that would differ from run to run."""
    try:
        text = repr(board)
    except Exception as error:  # A damaged board may break its own `__repr__`.
        text = f"(__repr__ raised {type(error).__name__}) {Scoreboard.__repr__(board)}"
    return without_addresses(text)


def without_addresses(text: str) -> str:
    return re.sub(r"( object| instance)? at 0x[0-9A-Fa-f]+", "", text).replace("<run_path>.", "")


def repr_advice(board: Scoreboard, state: str) -> str:
    """Return advice if the default `repr` shows nothing, or shows an object only as `<Node>`."""
    name = type(board).__name__
    if type(board).__repr__ is Scoreboard.__repr__ and (state == name or "<" in state):
        return f"To see what is inside {name}, define its __repr__."
    return ""


def clipped(state: str, room: int) -> str:
    """Fit a board's state into `room` characters, shared among the parts between the bars.

    >>> clipped("top=[4, 5, 6, 6, 6] | rest=[3, 2, 2, 0, 0]", 33)
    'top=[4, 5, 6... | rest=[3, 2, ...'
    """
    parts = [printable(" ".join(part[: 2 * room].split())) for part in state.split(" | ")]
    if len(whole := " | ".join(parts)) <= room:
        return whole
    share = max(12, (room + 3) // len(parts) - 3)
    line = " | ".join(part if len(part) <= share else f"{part[: share - 3]}..." for part in parts)
    return line if len(line) <= room else f"{line[: room - 3]}..."
