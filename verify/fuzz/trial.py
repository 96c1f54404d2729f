"""Holds one contender against the oracle, one input at a time."""

import os
import time
import traceback
from collections.abc import Callable, Iterable
from functools import lru_cache

from algorithms.cli.choice import describe_error
from verify.fuzz.results import Finding, FoundError, Outcome
from verify.fuzz.subjects import Subject, seed_randomness
from verify.problem import oracle
from verify.problem.cases import Case, Solver
from verify.process.jobs import Stopwatch
from verify.process.worker import Journal

SECONDS_PER_INPUT = 15


class _TooSlowError(Exception):
    pass


class Trial:
    """A board, or a wrong model: the checks cannot tell which they are given."""

    def __init__(self, contender: Subject | Solver, journal: Journal) -> None:
        self.subject = contender if isinstance(contender, Subject) else None
        self._routes: Callable[[Case], dict[str, Solver]] = (
            contender.routes if isinstance(contender, Subject) else lambda case: {"": contender}
        )
        self.journal = journal
        self.outcome = Outcome()
        self._too_long = float("inf")

    def run(self, case: Case) -> None:
        """Count the input as passed or skipped, or raise `FoundError`."""
        is_slow = self.subject and self.subject.approach.is_slow(len(case), case.max_score)
        if is_slow or len(case) >= self._too_long:
            self.outcome.skipped += 1
            return
        self.journal.write(Outcome(self.outcome.passed, finding=Finding(case, len(case), "")))
        seed_randomness()
        try:
            for route, solver in self._routes(case).items():
                self._compare(case, route, solver)
        except _TooSlowError:
            self._too_long = len(case)
            self.outcome.skipped += 1
        else:
            self.outcome.passed += 1

    def run_all(self, cases: Iterable[Case]) -> None:
        for case in cases:
            self.run(case)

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


@lru_cache(maxsize=1 << 14)
def _first_wrong(case: Case, claims: tuple[int, ...]) -> tuple[int, str | None] | None:
    """Right boards all give the same answer, so the oracle need check it only once."""
    return oracle.first_wrong(case.scores, case.percent, claims)


def _traceback(error: BaseException) -> str:
    """Return what Python would print, without the fuzzer's own frames."""
    report = traceback.TracebackException.from_exception(error)
    ours = os.path.dirname(os.path.dirname(__file__)) + os.sep
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(ours)]
    return "".join(report.format()).rstrip()
