"""The boards under test, and the routes by which scores reach them."""

import os
import random
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from algorithms import Scoreboard
from algorithms.cli import choice
from algorithms.text import stream
from algorithms.text.writer import format_input
from verify.problem.cases import Case, Solver

# Past this, tiny blocks reach no new edge and only cost time.
_TINY_LIMIT = 200
# The thousands of shorter inputs spell only four different scores.
_TEXT_FROM = 6

SEEDING = "random.seed(0); numpy.random.seed(0)"  # `seed_randomness`, for a printed script.

Feed = Callable[[Scoreboard, Case], Iterator[int]]


def seed_randomness() -> None:
    """Give a board that draws random numbers, such as a treap, the same ones in every run."""
    random.seed(0)
    np.random.seed(0)


class Subject:
    """What `-a` names. Making one runs a reader's file, so do that in a worker."""

    def __init__(self, name: str) -> None:
        seed_randomness()
        self.approach = choice.named(name)
        self.board_class = self.approach.load()
        self._lesson = self.approach.lesson() if self.approach.tuned else self.board_class

    def routes(self, case: Case) -> dict[str, Solver]:
        """Return each way to run this input through the board, as a function."""
        approach, lesson, tuned = self.approach, self._lesson, self.board_class
        routes: dict[str, Solver] = {"add": partial(_run, _by_add, lesson, {})}
        tiny = approach.tiny if len(case) <= _TINY_LIMIT else {}
        if approach.arrays:
            routes["the lesson's extend"] = partial(_run, _by_extend, lesson, tiny)
        if approach.tuned:
            routes["the tuned extend"] = partial(_run, _by_extend, tuned, {})
        if tiny and len(case) > min(tiny.values()):
            routes["extend, with tiny blocks"] = partial(_run, _by_extend, tuned, tiny)
        if approach.arrays and len(case) >= _TEXT_FROM:
            routes["the array reader and writer"] = partial(_run, _by_text, tuned, {})
        return routes

    def import_lines(self) -> list[str]:
        """Return Python lines that bind the class to the name `Board`."""
        lines = ["import numpy, random, runpy, sys, unittest", SEEDING]
        if not isinstance(own := self.approach, choice.OwnApproach):
            board = self.board_class
            return [*lines, f"from {board.__module__} import {board.__name__} as Board"]
        return [
            *lines,
            f"sys.path.insert(0, {os.path.dirname(own.path) or os.curdir!r})",
            f"Board = runpy.run_path({own.path!r})[{own.class_name!r}]",
        ]


def _run(
    feed: Feed, board_class: type[Scoreboard], keywords: dict[str, int], case: Case
) -> Iterator[int]:
    return feed(board_class(case.percent, max_score=case.max_score, **keywords), case)


def _by_add(board: Scoreboard, case: Case) -> Iterator[int]:
    return map(board.add, case.scores)


def _by_extend(board: Scoreboard, case: Case) -> Iterator[int]:
    return iter(board.extend(case.scores))


def _by_text(board: Scoreboard, case: Case) -> Iterator[int]:
    """Go from bytes to bytes as the solver does, with the input cut into a few blocks."""
    text = format_input(case.scores, case.percent).encode()
    size = max(9, len(text) // 3)
    blocks = (text[start : start + size] for start in range(0, len(text), size))
    output = stream.answer_by_arrays(board, blocks, case.max_score)
    cutoffs = list(map(int, output.split()))
    assert output == f"{' '.join(map(str, cutoffs))}\n".encode(), "the output is one clean line"
    return iter(cutoffs)
