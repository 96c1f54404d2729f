"""Runs a real board line by line, and keeps a frame for each line that is worth a picture.

This runs when the site is built, and again in the browser on the learner's own scores.
"""

import inspect
import linecache
import pickle
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from types import FrameType
from typing import Any

from algorithms import registry
from algorithms.contest import SAMPLES
from algorithms.text.language import tr
from docs._browser.canvas import Canvas
from docs._browser.tracing import tracing

PERCENT, SCORES = SAMPLES[0][0], list(SAMPLES[0][1])
MOST_SCORES = 10  # As many as the pictures have room for.


@dataclass(frozen=True)
class Line:
    """A line of the lesson that has just run, with the variables and the board as it left them."""

    number: int
    code: str
    local: dict[str, Any]
    board: dict[str, Any]


@dataclass(frozen=True)
class Step:
    """One call of `add`, or of `extend`."""

    score: Any
    quota: int
    cutoff: Any
    before: dict[str, Any]
    lines: list[Line]

    def every(self, code: str) -> list[Line]:
        """Return each run of a line that starts like this."""
        return [line for line in self.lines if line.code.startswith(code)]

    def last(self, code: str) -> Line:
        return self.every(code)[-1]


@dataclass(frozen=True)
class Frame:
    arrived: int
    batch: int  # How many of those scores are being worked on.
    cutoffs: list[int]
    line: int
    caption: str
    picture: str


@dataclass
class Recording:
    name: str
    scores: list[int] = field(default_factory=SCORES.copy)
    percent: int = PERCENT
    frames: list[Frame] = field(default_factory=list)

    def start(self, picture: Canvas, caption: str, **keywords: int) -> None:
        """Make the board, and the first frame."""
        self._lesson: Any = registry.find(self.name).lesson()
        make = partial(self._lesson, self.percent, **keywords)
        self._board, lines = self._traced(make)
        self._arrived, self._batch = 0, 1
        sentence = tr("{start} The top {percent}% win. Press Play, or Next.")
        self.add(lines[-1], picture, sentence.format(start=caption, percent=self.percent))

    def steps(self, block: int = 0) -> Iterator[Step]:
        """Add the scores one by one, or else a block at a time."""
        board, self._batch = self._board, block or 1
        for at in range(0, len(self.scores), self._batch):
            score = self.scores[at : at + block] if block else self.scores[at]
            before = _state(board)
            cutoff, lines = self._traced(partial(board.extend if block else board.add, score))
            self._arrived = len(board)
            yield Step(score, board.quota, cutoff, before, lines)

    def add(self, line: Line, picture: Canvas, caption: str, *found: int) -> None:
        cutoffs = [*(self.frames[-1].cutoffs if self.frames else ()), *found]
        frame = Frame(self._arrived, self._batch, cutoffs, line.number, caption, str(picture))
        self.frames.append(frame)

    def _traced(self, call: Callable[[], Any]) -> tuple[Any, list[Line]]:
        path, lines = inspect.getfile(self._lesson), []

        def is_a_method(frame: FrameType) -> bool:
            return frame.f_code.co_filename == path and "self" in frame.f_locals

        def keep(frame: FrameType, number: int, event: str, argument: object) -> None:
            if event != "call":
                local = dict(frame.f_locals)
                board = _state(local.pop("self"))
                code = linecache.getline(path, number).strip()
                lines.append(Line(number, code, _copy(local), board))

        with tracing(is_a_method, keep):
            return call(), lines


def steps_of(
    name: str, scores: list[int] = SCORES, percent: int = PERCENT, block: int = 0, **keywords: int
) -> list[Step]:
    """Return the steps of the named lesson's class, with no pictures."""
    (recording := Recording(name, scores, percent)).start(Canvas(0), "", **keywords)
    return list(recording.steps(block))


def _state(board: object) -> dict[str, Any]:
    # A copy of a SortedList would be cut into sublists afresh, so keep the sublists themselves.
    return _copy({key: getattr(value, "_lists", value) for key, value in vars(board).items()})


def _copy(variables: dict[str, Any]) -> dict[str, Any]:
    """A scan of 601 buckets runs 1,800 lines, and `deepcopy` is too slow for so many."""
    copy: dict[str, Any] = pickle.loads(pickle.dumps(variables))
    return copy
