"""Runs a real board and watches what it does."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from algorithms import registry
from algorithms.contest import SAMPLES
from algorithms.text.language import tr
from docs.figures.canvas import Canvas

# Sample 1 in hundreds, so that every bucket fits on the page. Eight buckets make a full tree.
PERCENT = SAMPLES[0][0]
SCORES = [score // 100 for score in SAMPLES[0][1]]
MAX_SCORE = 7


@dataclass(frozen=True)
class Frame:
    arrived: int
    batch: int  # How many of those scores are being worked on.
    cutoffs: list[int]
    caption: str
    picture: str


@dataclass
class Recording:
    scores: list[int] = field(default_factory=SCORES.copy)
    frames: list[Frame] = field(default_factory=list)

    def add(self, arrived: int, picture: Canvas, caption: str, *found: int, batch: int = 1) -> None:
        cutoffs = [*(self.frames[-1].cutoffs if self.frames else ()), *found]
        self.frames.append(Frame(arrived, batch, cutoffs, caption, str(picture)))

    def begin(self, picture: Canvas, caption: str) -> None:
        self.add(
            0,
            picture,
            tr(
                "{start} The top {percent}% win. Press Play, or Next.",
                start=caption,
                percent=PERCENT,
            ),
        )


class SpyList(list[int]):
    """A list that logs which cells are read, and what it looks like after each write."""

    def __init__(self, values: list[int]) -> None:
        super().__init__(values)
        self.reads: list[int] = []
        self.writes: list[tuple[int, list[int]]] = []

    def __getitem__(self, index: Any) -> Any:
        self.reads.append(index)
        return super().__getitem__(index)

    def __setitem__(self, index: Any, value: Any) -> None:
        super().__setitem__(index, value)
        self.writes.append((index, self.copy()))


@dataclass(frozen=True)
class Step:
    """One `add`: the board's attributes before it, between its two halves, and after it."""

    p: int
    score: int
    quota: int
    cutoff: int
    before: dict[str, Any]
    inserted: dict[str, Any]
    after: dict[str, Any]
    writes: list[tuple[int, list[int]]]  # To the spied list, by `insert`.
    reads: list[int]  # From the spied list, by `kth_highest`.


def steps(name: str, spy_on: str | None = None, **keywords: int) -> Iterator[Step]:
    board: Any = registry.find(name).lesson()(PERCENT, max_score=MAX_SCORE, **keywords)
    spy = SpyList(getattr(board, spy_on) if spy_on else [])
    if spy_on:
        setattr(board, spy_on, spy)
    real_kth_highest = board.kth_highest
    halfway = []

    def state() -> dict[str, Any]:
        attributes = {key: value for key, value in vars(board).items() if not callable(value)}
        # A copy of a SortedList would be cut into sublists afresh, so keep the sublists themselves.
        return {
            key: spy.copy() if value is spy else deepcopy(getattr(value, "_lists", value))
            for key, value in attributes.items()
        }

    def kth_highest(k: int) -> Any:
        halfway.append(state())
        spy.reads = []
        return real_kth_highest(k)

    board.kth_highest = kth_highest
    for p, score in enumerate(SCORES, 1):
        before, spy.writes = state(), []
        cutoff = board.add(score)
        yield Step(
            p, score, board.quota, cutoff, before, halfway[-1], state(), spy.writes, spy.reads
        )
