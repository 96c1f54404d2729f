"""One input to the problem, its form as a file, and its right output."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

import algorithms
from algorithms.cli.files import open_input, read_blocks
from algorithms.contest import MAX_SCORE, SAMPLES
from algorithms.text.errors import InputError
from algorithms.text.parser import Parser
from algorithms.text.reader import Reader
from algorithms.text.writer import as_line, format_input
from verify.problem import oracle


@dataclass(frozen=True)
class Case:
    scores: tuple[int, ...]
    percent: int
    max_score: int = MAX_SCORE
    raw: bytes | None = None  # The bytes to give a program, if they differ from `text`.

    def __len__(self) -> int:
        return len(self.scores)

    def with_scores(self, scores: Iterable[int]) -> "Case":
        return replace(self, scores=tuple(scores), raw=None)

    def first(self, count: int) -> "Case":
        return self.with_scores(self.scores[:count])

    @property
    def text(self) -> str:
        """The statement's format. An unusual `max_score` goes on a title line above."""
        title = "" if self.max_score == MAX_SCORE else f"max_score {self.max_score}\n"
        return title + format_input(self.scores, self.percent)

    @cached_property
    def data(self) -> bytes:
        return self.text.encode() if self.raw is None else self.raw

    @cached_property
    def answer(self) -> bytes:
        """The contest's output. The solver computes it, and the oracle checks every step."""
        cutoffs = algorithms.solve(self.scores, self.percent, max_score=self.max_score)
        if oracle.first_wrong(self.scores, self.percent, cutoffs):
            raise AssertionError("the solver disagrees with the oracle; run python -m verify")
        return b"".join(as_line([cutoffs], self.max_score))

    def with_raw(self, data: bytes) -> "Case":
        return replace(self, raw=None if data == self.text.encode() else data)

    def with_crlf(self) -> "Case":
        return self.with_raw(self.text.replace("\n", "\r\n").encode())


# Any function that claims to give the cutoffs, such as a model of a mistake.
Solver = Callable[[Case], Iterable[int]]

SAMPLE_CASES = tuple(Case(scores, percent) for percent, scores, _ in SAMPLES)


def read_case(path: str, *, contest_limits: bool = False) -> Case:
    """Read a file that `Case.text` wrote, or any that the solver accepts."""
    with open_input(path) as file:
        return parse_case(read_blocks(file), path, contest_limits=contest_limits)


def parse_case(blocks: Iterator[bytes], name: str, *, contest_limits: bool) -> Case:
    parser = Parser(contest_limits=contest_limits)
    try:
        scores = tuple(chain.from_iterable(Reader(blocks, parser).batches()))
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    return Case(scores, parser.percent, parser.max_score)
