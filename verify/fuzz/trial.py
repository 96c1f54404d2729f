"""Holds one board against the oracle, one input at a time, by each route that scores can take."""

import os
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial

from algorithms import Scoreboard
from algorithms.cli import choice
from algorithms.cli.choice import describe_error
from algorithms.text.parser import Parser
from algorithms.text.reader import Reader
from algorithms.text.writer import as_line, format_input
from verify.fuzz.results import Finding, FoundError, Outcome
from verify.problem import oracle
from verify.problem.cases import Case, Solver
from verify.problem.seeding import SEEDING, seed_randomness
from verify.process.jobs import Stopwatch
from verify.process.worker import Journal

# Past this, tiny blocks reach no new edge and only cost time.
_TINY_LIMIT = 200
# The thousands of shorter inputs spell only a few different scores.
_TEXT_FROM = 7
# `extend` gives no sign of life until it returns, so a slow one must not get too much at once.
_LONGEST_EXTEND = 20_000

Feed = Callable[[Scoreboard, Case], Iterator[int]]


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
            f"sys.path.append({os.path.dirname(own.path) or os.curdir!r})",
            f"Board = runpy.run_path({own.path!r})[{own.class_name!r}]",
        ]


def _run(
    feed: Feed, board_class: type[Scoreboard], keywords: dict[str, int], case: Case
) -> Iterator[int]:
    return feed(board_class(case.percent, max_score=case.max_score, **keywords), case)


def _by_add(board: Scoreboard, case: Case) -> Iterator[int]:
    return map(board.add, case.scores)


def _by_extend(board: Scoreboard, case: Case) -> Iterator[int]:
    for start in range(0, len(case), _LONGEST_EXTEND):
        yield from board.extend(case.scores[start : start + _LONGEST_EXTEND])


def _by_text(board: Scoreboard, case: Case) -> Iterator[int]:
    """Go from bytes to bytes as the solver does, with the input cut into a few blocks."""
    text = format_input(case.scores, case.percent).encode()
    size = max(9, len(text) // 3)
    blocks = (text[start : start + size] for start in range(0, len(text), size))
    reader = Reader(blocks, Parser(case.max_score))
    reader.use_arrays()
    output = b"".join(as_line((board.extend(batch) for batch in reader.batches()), case.max_score))
    cutoffs = list(map(int, output.split()))
    assert output == f"{' '.join(map(str, cutoffs))}\n".encode(), "the output is one clean line"
    return iter(cutoffs)


SECONDS_PER_INPUT = 15


class _TooSlowError(Exception):
    pass


class Trial:
    """A board, or a wrong model: the checks cannot tell which they are given."""

    def __init__(
        self, contender: Subject | Solver, journal: Journal, *, is_thorough: bool = True
    ) -> None:
        self._contender = contender
        self._most_scans = 1 if is_thorough else 0.5  # A built-in approach's stated cost decides.
        self.subject = contender if isinstance(contender, Subject) else None
        self.journal = journal
        self.outcome = Outcome()

    def run(self, case: Case) -> None:
        """Count the input as passed or skipped, or raise `FoundError`."""
        self.journal.write(case)
        seed_randomness()
        try:
            for route, solver in self._routes(case).items():
                self._compare(case, route, solver)
        except _TooSlowError:
            self.outcome.skipped += 1
        else:
            self.outcome.passed += 1

    def run_all(self, cases: Iterable[Case]) -> None:
        for case in cases:
            self.run(case)

    def _routes(self, case: Case) -> dict[str, Solver]:
        if not isinstance(contender := self._contender, Subject):
            return {"": contender}
        if contender.approach.is_slow(len(case), case.max_score, self._most_scans):
            raise _TooSlowError
        return contender.routes(case)

    def _compare(self, case: Case, route: str, solver: Solver) -> None:
        claims: list[int] = []
        stopped = None
        try:
            self._collect(solver(case), len(case), claims)
        except BaseException as error:  # Even `sys.exit()` in a board is a finding.
            stopped = error
        # The cache would take 300.0 for 300.
        judge = _first_wrong if set(map(type, claims)) == {int} else _first_wrong.__wrapped__
        step, claim = judge(case, tuple(claims)) or (0, None)
        if stopped is None or claim is not None:  # A wrong cutoff comes before what stopped it.
            if step:
                raise FoundError(Finding(case, step, claim or "no cutoff", route))
        elif isinstance(stopped, _TooSlowError):
            raise stopped
        else:
            got, frames = describe_error(stopped), _traceback(stopped)
            raise FoundError(Finding(case, step or len(case), got, route, traceback=frames))

    def _collect(self, cutoffs: Iterable[int], count: int, claims: list[int]) -> None:
        """A board that keeps answering is slow at worst, and has not hung."""
        stopwatch, next_beat = Stopwatch(longest_gap=1), time.monotonic() + 0.1
        for claim in cutoffs:
            claims.append(claim)
            if (now := time.monotonic()) > next_beat:
                next_beat, spent = now + 0.1, stopwatch.read()
                self.journal.beat()
                is_paced = len(claims) > 1  # A bulk path does all its work before the first claim.
                if is_paced and spent > 3 and spent * count / len(claims) > SECONDS_PER_INPUT:
                    raise _TooSlowError


@lru_cache(maxsize=1 << 16)
def _first_wrong(case: Case, claims: tuple[int, ...]) -> tuple[int, str | None] | None:
    """Right boards all give the same answer, so the oracle need check it only once."""
    return oracle.first_wrong(case.scores, case.percent, claims)


def _traceback(error: BaseException) -> str:
    """Return what Python would print, without the fuzzer's own frames."""
    report = traceback.TracebackException.from_exception(error)
    ours = os.path.dirname(os.path.dirname(__file__)) + os.sep
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(ours)]
    return "".join(report.format()).rstrip()
