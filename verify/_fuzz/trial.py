"""Holds one contender against the oracle, one input at a time."""

import time
from collections.abc import Callable, Iterable, Iterator

from verify import _oracle
from verify._case import Case, Solver
from verify._fuzz.results import Finding, FoundError, Outcome, describe_error
from verify._fuzz.subjects import Subject
from verify._sandbox import Journal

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
        self._step = 0

    def run(self, case: Case) -> None:
        """Count the input as passed or skipped, or raise `FoundError`."""
        if len(case) >= self._too_long or (self.subject and self.subject.is_slow(case)):
            self.outcome.skipped += 1
            return
        self.journal.write(Outcome(self.outcome.passed, finding=Finding(case, len(case), "")))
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
        try:
            wrong = _oracle.first_wrong(case.scores, case.percent, self._paced(solver, case))
        except _TooSlowError:
            raise
        except BaseException as error:  # Even `sys.exit()` in a board is a finding.
            wrong = min(self._step + 1, len(case)), describe_error(error)
        if wrong:
            raise FoundError(Finding(case, wrong[0], wrong[1] or "no cutoff", route))

    def _paced(self, solver: Solver, case: Case) -> Iterator[int]:
        """Pass the claims on. A board that keeps answering is slow at worst, and has not hung."""
        self._step = 0
        start = last_beat = time.monotonic()
        for self._step, claim in enumerate(solver(case), 1):
            yield claim
            if (now := time.monotonic()) - last_beat > 0.1:
                last_beat = now
                self.journal.beat()
                spent = now - start
                is_paced = self._step > 1  # A bulk path does all its work before the first claim.
                if is_paced and spent > 3 and spent * len(case) / self._step > SECONDS_PER_INPUT:
                    raise _TooSlowError
