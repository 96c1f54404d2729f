"""The boards under test, and the routes by which scores reach them."""

import inspect
import os
import runpy
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial

from algorithms import Scoreboard, _registry, _stream
from algorithms._cli.program import UsageError
from algorithms._text.parser import Parser
from algorithms._text.reader import Reader
from algorithms._text.writer import format_input
from verify._case import Case, Solver
from verify._fuzz.results import describe_error

# Past this, tiny blocks reach no new edge and only cost time.
_TINY_LIMIT = 200
# The thousands of shorter inputs spell only four different scores.
_TEXT_FROM = 6


@dataclass(frozen=True)
class Subject:
    """A registered approach, or a reader's own class, as `-a` names it."""

    name: str
    board_class: type[Scoreboard]
    approach: _registry.Approach | None = None

    @property
    def tiny(self) -> dict[str, int]:
        return (self.approach and self.approach.tiny) or {}

    def is_slow(self, case: Case) -> bool:
        return self.approach is not None and self.approach.is_slow(len(case), case.max_score)

    def routes(self, case: Case) -> dict[str, Solver]:
        """Return each way to run this input through the board, as a function."""
        routes: dict[str, Solver] = {"add": partial(self._run, _by_add, {})}
        if self.approach is None:
            return routes
        way, feed = ("extend", _by_extend) if self.approach.bulk else ("add", _by_add)
        routes[way] = partial(self._run, feed, {})
        if self.tiny and len(case) <= _TINY_LIMIT:
            routes[f"{way}, with tiny blocks"] = partial(self._run, feed, self.tiny)
        if self.approach.arrays and len(case) >= _TEXT_FROM:
            routes["the array reader and writer"] = partial(self._run, _by_text, {})
        return routes

    def import_lines(self) -> list[str]:
        """Return Python lines that bind the class to the name `Board`."""
        if self.approach:
            return [f"from {self.approach.module} import {self.approach.class_name} as Board"]
        path, _, class_name = self.name.rpartition(":")
        return [
            "import runpy, sys",
            f"sys.path.insert(0, {os.path.dirname(path) or os.curdir!r})",
            f"Board = runpy.run_path({path!r})[{class_name!r}]",
        ]

    def _run(
        self,
        feed: Callable[[Scoreboard, Case], Iterator[int]],
        keywords: dict[str, int],
        case: Case,
    ) -> Iterator[int]:
        yield from feed(self.board_class(case.percent, max_score=case.max_score, **keywords), case)


def _by_add(board: Scoreboard, case: Case) -> Iterator[int]:
    return map(board.add, case.scores)


def _by_extend(board: Scoreboard, case: Case) -> Iterator[int]:
    return iter(board.extend(case.scores))


def _by_text(board: Scoreboard, case: Case) -> Iterator[int]:
    """Go from bytes to bytes as the solver does, with the input cut into a few blocks."""
    text = format_input(case.scores, case.percent).encode()
    size = max(9, len(text) // 3)
    blocks = (text[start : start + size] for start in range(0, len(text), size))
    batches = _stream.read_batches(
        Reader(blocks, Parser(case.max_score)), case.max_score, as_arrays=True
    )
    output = b"".join(_stream.answer(board, batches))
    cutoffs = list(map(int, output.split()))
    assert output == f"{' '.join(map(str, cutoffs))}\n".encode(), "the output is one clean line"
    return iter(cutoffs)


@cache
def load(name: str) -> Subject:
    """Return the subject that `-a` names. This runs a reader's file, so call it in a worker."""
    path, colon, class_name = name.rpartition(":")
    if not colon:
        try:
            approach = _registry.find(name)
        except ValueError:
            choices = ", ".join(_registry.names())
            raise UsageError(
                f"unknown approach {name!r}; choose from {choices}, or give FILE.py:CLASS"
            ) from None
        return Subject(name, approach.load(), approach)
    if not os.path.isfile(path):
        raise UsageError(f"{path}: no such file")
    sys.path.insert(0, os.path.dirname(os.path.abspath(path)))
    sys.dont_write_bytecode = True  # Its own imports must leave nothing in the reader's folder.
    try:
        board_class = runpy.run_path(path).get(class_name)
    except BaseException as error:
        raise UsageError(f"loading {path} {describe_error(error)}") from None
    if not (isinstance(board_class, type) and issubclass(board_class, Scoreboard)):
        raise UsageError(f"{path} has no subclass of algorithms.Scoreboard named {class_name!r}")
    if inspect.isabstract(board_class):
        missing = " and ".join(sorted(board_class.__abstractmethods__))
        raise UsageError(f"{class_name} must define {missing}")
    return Subject(name, board_class)
