"""Distributes the checks among worker processes, and collects each board's outcomes."""

import os
import tempfile
import threading
from collections.abc import Callable
from contextlib import closing

import algorithms
from verify.fuzz.inspection import inspected
from verify.fuzz.reproducing import run_in, smallest_that_repeats
from verify.fuzz.results import Effort, Failure, Outcome
from verify.fuzz.trial import Check
from verify.threads import in_order, usable_cores
from verify.worker import Worker

RUNS_OF_A_STALLED_CHECK = 4

Outcomes = dict[str, dict[str, Outcome]]  # By board, then by check.


class Fuzzer:
    """One run. A board stops at its first failure, except in a replay, which tries every input."""

    def __init__(self, effort: Effort, *, is_replay: bool) -> None:
        self._effort, self._is_replay = effort, is_replay
        self._cancelled = threading.Event()
        self._failed: set[str] = set()

    def run(
        self, names: list[str], checks: dict[str, Check], advance: Callable[[int], None]
    ) -> Outcomes:
        # Each user's class gets a process of its own.
        groups = [[name] for name in names if name not in algorithms.names()]
        groups.append([name for name in names if name in algorithms.names()])
        rows: Outcomes = {name: {} for name in names}
        jobs = [(title, group) for title in checks for group in groups]

        def work(job: tuple[str, list[str]]) -> dict[str, Outcome]:
            title, group = job
            return self._check(group, checks[title])

        # A replay shows what the board prints, so its checks run one at a time.
        results = in_order(work, jobs, 1 if self._is_replay else usable_cores(), self._cancelled)
        with tempfile.TemporaryDirectory(prefix="live-award-") as scratch:
            os.environ["HYPOTHESIS_STORAGE_DIRECTORY"] = scratch  # Not the working folder.
            try:
                for (title, _), outcomes in zip(jobs, results, strict=True):
                    self._record(rows, title, outcomes)
                    advance(len(outcomes))
                    if self._failed == set(names):
                        break
            finally:
                self._cancelled.set()
                results.close()
        return rows

    def _record(self, rows: Outcomes, title: str, outcomes: dict[str, Outcome]) -> None:
        for name in outcomes.keys() - self._failed:
            rows[name][title] = outcomes[name]
            if isinstance(outcomes[name], Failure) and not self._is_replay:
                self._failed.add(name)

    def _check(self, group: list[str], check: Check) -> dict[str, Outcome]:
        """Run a check on the boards together. If one fails, rerun the check without that board."""
        names = [name for name in group if name not in self._failed]
        failures: dict[str, Outcome] = {}
        runs_left = 2 if self._is_replay else RUNS_OF_A_STALLED_CHECK
        with closing(Worker(self._cancelled, quiet=not self._is_replay)) as worker:
            while names:
                result = run_in(worker, names, check, self._effort)
                if not isinstance(result, Failure):
                    return {**failures, **result}
                failure = result if self._is_replay else smallest_that_repeats(worker, result)
                if failure.has_hung and not failure.repeats_alone and runs_left > 1:
                    runs_left -= 1  # The machine may have stalled, so try again.
                else:
                    failures[failure.name] = self._inspected(failure, check)
                    names.remove(failure.name)
        return failures

    def _inspected(self, failure: Failure, check: Check) -> Failure:
        """Use a quiet worker even in a replay, so that no print or breakpoint happens twice."""
        with closing(Worker(self._cancelled)) as worker:
            return inspected(worker, failure, check, self._effort)
