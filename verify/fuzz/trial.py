"""Compares boards with the oracle, one input at a time."""

import os
import time
import traceback
from bdb import BdbQuit
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from typing import NoReturn

from algorithms import Scoreboard
from algorithms.cli.faults import describe_error
from algorithms.cli.seeding import seed_randomness
from verify import debugging, worker
from verify.fuzz.call_patterns import BESIDE_OTHERS, BY_ADD, CallPattern, Subject, WrongResultError
from verify.fuzz.results import Counts, Effort, Failure
from verify.problem import oracle
from verify.problem.cases import Case

LONGEST_BESIDE_OTHERS = 5_000
_SECONDS_TO_WATCH = 3
_SECONDS_PER_INPUT = 15
_LONGEST_REPORTED = 300_000  # Scores. A longer `--input` would not fit in the shared memory.


class Trial:
    """One check of some boards. The first failure raises `AssertionError`."""

    def __init__(self, names: Iterable[str], effort: Effort) -> None:
        worker.heartbeat(extra_seconds=worker.HANG_SECONDS)  # A user's file may import a lot.
        self.subjects = [Subject(name) for name in names]
        self.effort = effort
        self.counts = {subject.name: Counts() for subject in self.subjects}
        self.failure: Failure | None = None  # The latest, which after shrinking is the smallest.
        self._confirmed: tuple[Case, list[int]] | None = None
        self._hints = {subject.name: subject.approach.hint for subject in self.subjects}
        self._subject_started = _clock()

    def run(self, case: Case, *, every_pattern: bool = False, beside_others: bool = False) -> None:
        """Give one input to every board."""
        seed_randomness()
        is_thorough = self.effort.is_thorough
        for subject in self.subjects:
            name, self._subject_started = subject.name, _clock()
            is_slow = subject.approach.is_slow(len(case), case.max_score, 2 if is_thorough else 0.5)
            is_whole = not is_slow and self.compare(name, case, BY_ADD, subject.by_add(case))
            if is_whole and beside_others:
                is_whole = self.compare(name, case, BESIDE_OTHERS, subject.beside_others(case))
            if is_whole or is_thorough:  # A board whose `add` is slow may have a quick `extend`.
                patterns = subject.bulk_patterns(case, every=every_pattern or is_thorough)
                is_whole &= all(
                    self.compare(name, case, label, pattern) for label, pattern in patterns
                )
            if is_whole:
                self.counts[name].passed += 1
            else:
                self.counts[name].skip(case)

    def compare(self, name: str, case: Case, label: str, pattern: CallPattern) -> bool:
        """Check a call pattern's cutoffs. Return False if the board was too slow to finish."""
        attempt = Failure(name, case=case, pattern=label)
        worker.report_progress(0)
        self.announce(attempt, self._extra_seconds())
        claims: list[int] = []
        try:
            has_finished = self._collect(attempt, pattern, len(case), claims)
        except BaseException as error:  # Even `sys.exit()` in a board is a failure.
            self._check(attempt, case.first(len(claims)), claims)  # Prefer an earlier error.
            self.fail(replace(attempt, step=min(len(claims) + 1, len(case))), error)
        self._check(attempt, case if has_finished else case.first(len(claims)), claims)
        return has_finished

    def announce(self, attempt: Failure, extra_seconds: float = 0) -> None:
        """Give the parent process the failure to report if this attempt hangs or crashes."""
        if attempt.case and len(attempt.case) > _LONGEST_REPORTED:
            attempt = replace(attempt, case=None)
        worker.report_task(self._completed(attempt), extra_seconds)

    def watching(
        self, attempt: Failure, board: Scoreboard | None, *, is_check: bool = False
    ) -> AbstractContextManager[None]:
        """A hook around one call of a board, which `inspection.py` overrides."""
        return nullcontext()

    def fail(self, failure: Failure, error: BaseException | None = None) -> NoReturn:
        if isinstance(error, BdbQuit):  # The user has left the debugger.
            raise error
        if isinstance(error, WrongResultError):
            failure = replace(failure, got=str(error), step=0)
        elif error is not None:
            failure = replace(failure, got=describe_error(error), traceback=_traceback(error))
        self.failure = self._completed(failure)
        raise AssertionError(f"{failure.name}: {failure.got}")

    def _completed(self, failure: Failure) -> Failure:
        hint = self._hints.get(failure.name)
        return replace(failure, hint=hint) if hint else failure

    def _check(self, attempt: Failure, case: Case, claims: list[int]) -> None:
        """The oracle confirms the first answer to an input, and the other answers must equal it."""
        if (case, claims) == self._confirmed and set(map(type, claims)) == {int}:
            return
        if wrong := oracle.first_wrong(case.scores, case.percent, claims):
            self.fail(replace(attempt, step=wrong[0], got=wrong[1] or "no cutoff"))
        self._confirmed = case, claims

    def _collect(
        self, attempt: Failure, pattern: CallPattern, count: int, claims: list[int]
    ) -> bool:
        """Gather the cutoffs into `claims`. Return False if the board is too slow to finish."""
        spent, last_heartbeat, last_cpu = 0.0, _clock(), time.process_time()
        for cutoffs in pattern:
            claims.extend(cutoffs)
            worker.report_progress(len(claims))
            if (now := _clock()) > last_heartbeat + 0.1:
                cpu = time.process_time()
                spent += min(now - last_heartbeat, cpu - last_cpu + 1)  # Leave out machine stalls.
                last_heartbeat, last_cpu = now, cpu
                worker.heartbeat(self._extra_seconds())
                if spent > _SECONDS_TO_WATCH and spent * count > _SECONDS_PER_INPUT * len(claims):
                    return False
        return True

    def _extra_seconds(self) -> float:
        """Allow for a quadratic board: a piece twice as long takes four times as long."""
        return 4 * (_clock() - self._subject_started)


def _clock() -> float:
    return time.monotonic() - debugging.paused_seconds


Check = Callable[[Trial], None]
NewTrial = Callable[[list[str], Effort], Trial]


def run_check(
    names: list[str], check: Check, effort: Effort, new_trial: NewTrial = Trial
) -> dict[str, Counts] | Failure:
    """Return every board's counts, or the first failure. Call this in a worker."""
    trial = new_trial(names, effort)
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
