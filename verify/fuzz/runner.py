"""Shares the subjects out among workers, and shrinks and confirms what they find."""

import os
import tempfile
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace

import algorithms
from algorithms.cli.program import UsageError
from verify.fuzz import checks
from verify.fuzz.results import Finding, FuzzResult, Outcome
from verify.problem.cases import Case
from verify.problem.shrink import shrink
from verify.process.jobs import Stopwatch, result_of, usable_cores
from verify.process.worker import Worker, WorkerLostError

HANG_SECONDS = 4.0
_HANG_SECONDS_WHILE_SHRINKING = 0.5
_SHRINK_SECONDS = 20


class Fuzzer:
    """One run: every check on every subject, or else the given inputs, by name."""

    def __init__(self, names: list[str], effort: checks.Effort, given: dict[str, Case]) -> None:
        self._names, self._effort, self._given = names, effort, given
        self._checks = list(given or checks.CHECKS)
        self._cancelled = threading.Event()
        self._idle: list[Worker] = []
        self.steps = len(names) * len(self._checks) + (not given)

    def run(self, advance: Callable[[], None]) -> FuzzResult:
        """Call `advance` up to `steps` times along the way."""
        result = FuzzResult(self._effort.seed, self._checks)
        with (
            tempfile.TemporaryDirectory(prefix="live-award-") as scratch,
            ThreadPoolExecutor(usable_cores()) as pool,
        ):
            # Hypothesis writes to the working folder even when it has no database.
            os.environ["HYPOTHESIS_STORAGE_DIRECTORY"] = scratch
            try:
                self._check_names()
                # `vectorized` is last and takes longest, so starting from the end keeps cores busy.
                rows = {
                    name: pool.submit(self._check_subject, advance, name)
                    for name in reversed(self._names)
                }
                catches = None if self._given else pool.submit(self._catch_mistakes, advance)
                result.outcomes = {name: result_of(rows[name]) for name in self._names}
                result.catches = result_of(catches) if catches else {}
            finally:
                self._cancelled.set()
                pool.shutdown(cancel_futures=True)
                for worker in self._idle:
                    worker.close()
        return result

    @contextmanager
    def _worker(self, name: str | None = None) -> Iterator[Worker]:
        """Lend a worker for this subject. Workers are reused, since they are slow to start."""
        try:
            worker = self._idle.pop()
        except IndexError:
            # A board's prints would bury a full run's report, but they help with one input.
            worker = Worker(HANG_SECONDS, self._cancelled, quiet=not self._given)
        try:
            yield worker
        finally:
            if name not in (None, *algorithms.names()):
                worker.close()  # A reader's code may have changed anything in its process.
            self._idle.append(worker)

    def _check_names(self) -> None:
        for name in self._names:
            with self._worker(name) as worker:
                try:
                    worker.call(checks.can_load, name)
                except WorkerLostError as lost:
                    raise UsageError(f"loading {name} {lost}") from None

    def _catch_mistakes(self, advance: Callable[[], None]) -> dict[str, str | None]:
        with self._worker() as worker:
            try:
                catches = worker.call(checks.catch_mistakes, self._effort)
            except WorkerLostError as lost:
                raise UsageError(f"checking the wrong models {lost}") from None
        advance()
        return catches

    def _check_subject(self, advance: Callable[[], None], name: str) -> dict[str, Outcome]:
        row = {}
        with self._worker(name) as worker:
            for check in self._checks:
                if self._given:
                    row[check] = _run_input(worker, name, self._given[check])
                    continue
                row[check] = _survive(worker, checks.run_check, name, check, self._effort)
                advance()
                if finding := row[check].finding:
                    row[check].finding = _smallest_that_repeats(worker, name, finding)
                    break
        return row


def _survive(worker: Worker, job: Callable[..., Outcome], *arguments: object) -> Outcome:
    """Run a job. If it takes the worker with it, the input in the journal is the finding."""
    try:
        return worker.call(job, *arguments)
    except WorkerLostError as lost:
        outcome: Outcome = lost.note or Outcome()
        finding = outcome.finding or Finding(Case((), 1), 0, "")
        return replace(outcome, finding=replace(finding, got=str(lost), has_hung=lost.has_hung))


def _run_input(worker: Worker, name: str, case: Case) -> Outcome:
    outcome = _survive(worker, checks.run_input, name, case)
    if outcome.finding and not outcome.finding.case:  # It was too long for the journal.
        outcome.finding = replace(outcome.finding, case=case, step=len(case))
    return outcome


def _smallest_that_repeats(worker: Worker, name: str, finding: Finding) -> Finding:
    """A failure may depend on what ran before it, and then its replay would pass."""
    if not (finding.case or finding.script):
        return finding
    worker.patience = _HANG_SECONDS_WHILE_SHRINKING if finding.has_hung else HANG_SECONDS
    try:
        if not _fails_alone(worker, name, finding):
            return replace(finding, repeats_alone=False)
        if finding.script:  # Hypothesis has already shrunk it.
            return finding
        smaller = _shrunk(worker, name, finding)
        return smaller if _fails_alone(worker, name, smaller) else finding
    finally:
        worker.patience = HANG_SECONDS


def _fails_alone(worker: Worker, name: str, finding: Finding) -> bool:
    worker.close()
    if not finding.script:
        return _run_input(worker, name, finding.case).finding is not None
    try:
        return worker.call(checks.script_fails, finding.script)
    except WorkerLostError:
        return True


def _shrunk(worker: Worker, name: str, finding: Finding) -> Finding:
    findings = {finding.case: finding}

    def fails(case: Case) -> int | None:
        if found := _run_input(worker, name, case).finding:
            findings[case] = found
        return found.step if found else None

    start = finding.case.first(finding.step)
    if start != finding.case and not fails(start):
        start = finding.case
    stopwatch = Stopwatch(longest_gap=HANG_SECONDS)
    return findings[shrink(start, fails, lambda: stopwatch.read() < _SHRINK_SECONDS)]
