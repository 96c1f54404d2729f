"""Shares the checks out among workers, and collects their outcomes."""

import os
import tempfile
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import algorithms
from algorithms.cli.program import UsageError
from verify.fuzz import checks
from verify.fuzz.repeating import HANG_SECONDS, smallest_that_repeats, survive
from verify.fuzz.results import FuzzResult, Outcome
from verify.problem.cases import Case
from verify.process.jobs import result_of, usable_cores
from verify.process.worker import Worker, WorkerLostError

RUNS_OF_A_STALLED_CHECK = 4
_MOST_WORKERS = 8  # With more, the longest check would still set the time.


class Fuzzer:
    """One run: every check on every subject, or else the given inputs, by name."""

    def __init__(self, names: list[str], effort: checks.Effort, given: dict[str, Case]) -> None:
        self._names, self._effort, self._given = names, effort, given
        self._checks = list(given or checks.CHECKS)
        self._cancelled = threading.Event()
        self._idle: list[Worker] = []
        self._failed: set[str] = set()
        self.steps = len(names) * len(self._checks)

    def run(self, advance: Callable[[], None]) -> FuzzResult:
        """Call `advance` up to `steps` times along the way."""
        with (
            tempfile.TemporaryDirectory(prefix="live-award-") as scratch,
            # Given inputs show what the board prints, so they must run in order.
            ThreadPoolExecutor(1 if self._given else min(usable_cores(), _MOST_WORKERS)) as pool,
        ):
            # Hypothesis writes to the working folder even when it has no database.
            os.environ["HYPOTHESIS_STORAGE_DIRECTORY"] = scratch
            try:
                for name in filter(_is_readers, self._names):
                    self._check_loads(name)
                outcomes = self._outcomes(pool, advance)
                catches = {} if self._given else self._catch_mistakes()
            finally:
                self._cancelled.set()
                pool.shutdown(cancel_futures=True)
                for worker in self._idle:
                    worker.close()
        return FuzzResult(self._effort.seed, self._checks, outcomes, catches)

    def _outcomes(
        self, pool: ThreadPoolExecutor, advance: Callable[[], None]
    ) -> dict[str, dict[str, Outcome]]:
        cells = {}
        for check in self._checks:
            for name in self._names:
                cell = pool.submit(self._replay if self._given else self._check, name, check)
                cell.add_done_callback(lambda _: advance())
                cells[name, check] = cell
        rows: dict[str, dict[str, Outcome]] = {name: {} for name in self._names}
        for name, row in rows.items():
            for check in self._checks:
                row[check] = result_of(cells[name, check])
                if row[check].finding and not self._given:
                    break
        return rows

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
            if name and _is_readers(name):
                worker.close()  # A reader's code may have changed anything in its process.
            self._idle.append(worker)

    def _check_loads(self, name: str) -> None:
        with self._worker(name) as worker:
            try:
                worker.call_again_if_hung(checks.can_load, name)
            except WorkerLostError as lost:
                raise UsageError(f"loading {name} {lost}") from None

    def _catch_mistakes(self) -> dict[str, str | None]:
        with self._worker() as worker:
            try:
                return worker.call_again_if_hung(checks.catch_mistakes, self._effort)
            except WorkerLostError as lost:
                raise UsageError(f"checking the wrong models {lost}") from None

    def _replay(self, name: str, path: str) -> Outcome:
        case = self._given[path]
        with self._worker(name) as worker:
            return survive(lambda: worker.call_again_if_hung(checks.run_input, name, case), case)

    def _check(self, name: str, check: str) -> Outcome:
        """A hang that does not repeat alone was a stall of the machine, so the check runs again."""
        if name in self._failed:  # Only a subject's first finding is shown.
            return Outcome()
        with self._worker(name) as worker:
            for _ in range(RUNS_OF_A_STALLED_CHECK):
                outcome = survive(lambda: worker.call(checks.run_check, name, check, self._effort))
                if outcome.finding is None:
                    return outcome
                if not outcome.finding.has_hung:
                    self._failed.add(name)  # It stands, so later checks need not start.
                finding = smallest_that_repeats(worker, name, outcome.finding)
                if finding.repeats_alone or not finding.has_hung:
                    break
        self._failed.add(name)
        return Outcome(finding=finding)


def _is_readers(name: str) -> bool:
    return name not in algorithms.names()
