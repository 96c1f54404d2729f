"""One input to the problem, and its form as a file."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import chain

from algorithms._arguments import MAX_SCORE_LIMIT
from algorithms._cli.files import open_input, read_blocks
from algorithms._contest import MAX_SCORE, SAMPLES
from algorithms._text.errors import InputError
from algorithms._text.parser import Parser
from algorithms._text.plain import PlainReader
from algorithms._text.reader import Reader
from algorithms._text.writer import format_input


@dataclass(frozen=True, slots=True)
class Case:
    scores: tuple[int, ...]
    percent: int
    max_score: int = MAX_SCORE

    def __len__(self) -> int:
        return len(self.scores)

    def with_scores(self, scores: Iterable[int]) -> "Case":
        return replace(self, scores=tuple(scores))

    def first(self, count: int) -> "Case":
        return self.with_scores(self.scores[:count])

    @property
    def text(self) -> str:
        """The statement's format. An unusual `max_score` goes above it, as a title."""
        title = "" if self.max_score == MAX_SCORE else f"max_score {self.max_score}\n"
        return title + format_input(self.scores, self.percent)


# Anything that claims to give the cutoffs: a board, adapted, or a wrong model.
Solver = Callable[[Case], Iterable[int]]

SAMPLE_CASES = tuple(Case(scores, percent) for percent, scores, _ in SAMPLES)


def read_case(path: str, *, contest_limits: bool = False) -> Case:
    """Read a file that `Case.text` wrote, or any that the solver accepts."""
    with open_input(path) as file:
        blocks = read_blocks(file)
        start = next(blocks, b"")
        title = None if contest_limits else re.match(rb"max_score (\d{1,7})\s", start)
        max_score = min(int(title[1]), MAX_SCORE_LIMIT) if title else MAX_SCORE
        parser = Parser(max_score, contest_limits=contest_limits)
        try:
            reader = Reader(chain([start], blocks), parser)
            batches = reader.batches(PlainReader(max_score).read)
            return Case(tuple(chain.from_iterable(batches)), reader.percent, max_score)
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
