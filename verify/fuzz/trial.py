"""Holds boards against the oracle, one input at a time."""

import os
import time
import traceback
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NoReturn

from algorithms.cli.choice import describe_error
from verify import worker
from verify.fuzz.results import Counts, Effort, Failure
from verify.fuzz.routes import Route, Subject, WrongResultError
from verify.problem import oracle
from verify.problem.cases import Case
from verify.problem.seeding import seed_randomness

LONGEST_BESIDE_OTHERS = 5_000
_SECONDS_TO_WATCH = 3
_SECONDS_PER_INPUT = 15
_LONGEST_NOTED = 300_000  # Only `--input` gives more, which would not fit in a note.


class Trial:
    """One check of some boards. The first failure ends it, as an `AssertionError`."""

    def __init__(self, names: Iterable[str], effort: Effort) -> None:
        worker.beat(extra_seconds=worker.HANG_SECONDS)  # A reader's file may import a lot.
        self.subjects = [Subject(name) for name in names]
        self.effort = effort
        self.counts = {subject.name: Counts() for subject in self.subjects}
        self.failure: Failure | None = None  # The latest, which after shrinking is the smallest.
        self._confirmed: tuple[Case, list[int]] | None = None
        self._subject_started = time.monotonic()

    def run(self, case: Case, *, every_route: bool = False, beside_others: bool = False) -> None:
        """Give one input to every board."""
        seed_randomness()
        is_thorough = self.effort.is_thorough
        for subject in self.subjects:
            name, self._subject_started = subject.name, time.monotonic()
            is_slow = subject.approach.is_slow(len(case), case.max_score, 2 if is_thorough else 0.5)
            is_whole = not is_slow and self.compare(name, case, "add", subject.by_add(case))
            if is_whole and beside_others:
                route = subject.beside_others(case)
                is_whole = self.compare(name, case, "add, while two more boards are alive", route)
            if is_whole or is_thorough:  # A board whose `add` is slow may have a quick `extend`.
                routes = subject.bulk_routes(case, every=every_route or is_thorough)
                is_whole &= all(self.compare(name, case, label, route) for label, route in routes)
            if is_whole:
                self.counts[name].passed += 1
            else:
                self.counts[name].skipped += 1

    def compare(self, name: str, case: Case, label: str, route: Route) -> bool:
        """Check a route's cutoffs. Return False if it was too slow to give them all."""
        attempt = Failure(name, case=case, route=label)
        note = attempt if len(case) <= _LONGEST_NOTED else Failure(name)
        worker.leave_note(note, self._extra_seconds())
        claims: list[int] = []
        try:
            has_finished = self._collect(route, len(case), claims)
        except BaseException as error:  # Even `sys.exit()` in a board is a failure.
            self._check(attempt, case.first(len(claims)), claims)  # This would have come first.
            self.fail(replace(attempt, step=min(len(claims) + 1, len(case))), error)
        self._check(attempt, case if has_finished else case.first(len(claims)), claims)
        return has_finished

    def fail(self, failure: Failure, error: BaseException | None = None) -> NoReturn:
        if isinstance(error, WrongResultError):
            failure = replace(failure, got=str(error), step=0)
        elif error is not None:
            failure = replace(failure, got=describe_error(error), traceback=_traceback(error))
        self.failure = failure
        raise AssertionError(f"{failure.name}: {failure.got}")

    def _check(self, attempt: Failure, case: Case, claims: list[int]) -> None:
        """The oracle confirms the first answer to an input, and the other answers must equal it."""
        if (case, claims) == self._confirmed and set(map(type, claims)) == {int}:
            return
        if wrong := oracle.first_wrong(case.scores, case.percent, claims):
            self.fail(replace(attempt, step=wrong[0], got=wrong[1] or "no cutoff"))
        self._confirmed = case, claims

    def _collect(self, route: Route, count: int, claims: list[int]) -> bool:
        """A board that keeps answering is slow at worst, and has not hung."""
        spent, last_beat, last_cpu = 0.0, time.monotonic(), time.process_time()
        for cutoffs in route:
            claims.extend(cutoffs)
            if (now := time.monotonic()) > last_beat + 0.1:
                cpu = time.process_time()
                spent += min(now - last_beat, cpu - last_cpu + 1)  # A longer wait was a stall.
                last_beat, last_cpu = now, cpu
                worker.beat(self._extra_seconds())
                if spent > _SECONDS_TO_WATCH and spent * count > _SECONDS_PER_INPUT * len(claims):
                    return False
        return True

    def _extra_seconds(self) -> float:
        """A piece twice as long as the last may take four times as long, and still be no hang."""
        return 4 * (time.monotonic() - self._subject_started)


Check = Callable[[Trial], None]


def run_check(names: list[str], check: Check, effort: Effort) -> dict[str, Counts] | Failure:
    """Return every board's counts, or the first failure. Call this in a worker."""
    trial = Trial(names, effort)
    try:
        check(trial)
    except Exception:  # Hypothesis wraps a failure that does not repeat in an error of its own.
        if trial.failure is None:
            raise
    return trial.failure or trial.counts


def run_listed(listed: Callable[[Effort], Iterable[Case]], trial: Trial) -> None:
    for case in listed(trial.effort):
        trial.run(case)


def run_input(case: Case, trial: Trial) -> None:
    trial.run(case, beside_others=len(case) <= LONGEST_BESIDE_OTHERS)


def _traceback(error: BaseException) -> str:
    """Return what Python would print, without the fuzzer's own frames."""
    report = traceback.TracebackException.from_exception(error)
    ours = os.path.dirname(os.path.dirname(__file__)) + os.sep
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(ours)]
    return "".join(report.format()).rstrip()
