"""Shares the subjects out among workers, and shrinks what they find."""

import os
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from unittest import mock

import algorithms
from algorithms._cli.program import UsageError
from verify._case import Case
from verify._fuzz import checks
from verify._fuzz.results import Finding, FuzzResult, Outcome
from verify._sandbox import Sandbox, WorkerLostError, usable_cores
from verify._shrink import shrink

HANG_SECONDS = 4.0
_HANG_SECONDS_WHILE_SHRINKING = 0.5
_SHRINK_SECONDS = 20


class Fuzzer:
    """One run: every check on every subject, or else one given input."""

    def __init__(self, names: list[str], effort: checks.Effort, given: Case | None) -> None:
        self._names, self._effort, self._given = names, effort, given
        self._checks = list(checks.CHECKS) if given is None else ["input"]
        self._cancelled = threading.Event()
        self._idle: list[Sandbox] = []
        self.steps = len(names) * len(self._checks) + (given is None)

    def run(self, advance: Callable[[], None]) -> FuzzResult:
        """Call `advance` up to `steps` times along the way."""
        result = FuzzResult(self._effort.seed, self._checks)
        with (
            tempfile.TemporaryDirectory(prefix="live-award-") as scratch,
            # Hypothesis writes to the working folder even when it has no database.
            mock.patch.dict(os.environ, HYPOTHESIS_STORAGE_DIRECTORY=scratch),
            ThreadPoolExecutor(usable_cores()) as pool,
        ):
            try:
                self._check_names()
                # `vectorized` is last and takes longest, so starting from the end keeps cores busy.
                rows = {
                    name: pool.submit(self._check_subject, advance, name)
                    for name in reversed(self._names)
                }
                catches = None if self._given else pool.submit(self._catch_mistakes, advance)
                result.outcomes = {name: rows[name].result() for name in self._names}
                result.catches = catches.result() if catches else {}
            finally:
                self._cancelled.set()
                pool.shutdown(cancel_futures=True)
                for sandbox in self._idle:
                    sandbox.close()
        return result

    @contextmanager
    def _sandbox(self, *names: str) -> Iterator[Sandbox]:
        """Lend a worker for these subjects. Workers are reused, since they are slow to start."""
        try:
            sandbox = self._idle.pop()
        except IndexError:
            sandbox = Sandbox(HANG_SECONDS, self._cancelled)
        try:
            yield sandbox
        finally:
            if not set(names) <= set(algorithms.names()):
                sandbox.close()  # A reader's code may have changed anything in its process.
            sandbox.patience = HANG_SECONDS
            self._idle.append(sandbox)

    def _check_names(self) -> None:
        with self._sandbox(*self._names) as sandbox:
            for name in self._names:
                try:
                    sandbox.call(checks.can_load, name)
                except WorkerLostError as lost:
                    raise UsageError(f"loading {name} {lost}") from None

    def _catch_mistakes(self, advance: Callable[[], None]) -> dict[str, str | None]:
        with self._sandbox() as sandbox:
            catches = sandbox.call(checks.catch_mistakes, self._effort)
        advance()
        return catches

    def _check_subject(self, advance: Callable[[], None], name: str) -> dict[str, Outcome]:
        row = {}
        with self._sandbox(name) as sandbox:
            for check in self._checks:
                if self._given:
                    row[check] = _run_input(sandbox, name, self._given)
                else:
                    row[check] = _survive(sandbox, checks.run_check, name, check, self._effort)
                advance()
                if finding := row[check].finding:
                    if not (self._given or finding.script):  # Hypothesis has shrunk a script.
                        row[check].finding = _shrunk(sandbox, name, finding)
                    break
        return row


def _survive(sandbox: Sandbox, job: Callable[..., Outcome], *arguments: object) -> Outcome:
    """Run a job. If it takes the worker with it, the input in the journal is the finding."""
    try:
        return sandbox.call(job, *arguments)
    except WorkerLostError as lost:
        outcome: Outcome = lost.note or Outcome()
        finding = outcome.finding or Finding(Case((), 1), 0, "")
        return replace(outcome, finding=replace(finding, got=str(lost)))


def _run_input(sandbox: Sandbox, name: str, case: Case) -> Outcome:
    outcome = _survive(sandbox, checks.run_input, name, case)
    if outcome.finding and not outcome.finding.case:  # It was too long for the journal.
        outcome.finding = replace(outcome.finding, case=case, step=len(case))
    return outcome


def _shrunk(sandbox: Sandbox, name: str, finding: Finding) -> Finding:
    findings = {finding.case: finding}

    def fails(case: Case) -> int | None:
        sandbox.patience = _HANG_SECONDS_WHILE_SHRINKING if "hung" in finding.got else HANG_SECONDS
        if found := _run_input(sandbox, name, case).finding:
            findings[case] = found
        return found.step if found else None

    if not finding.case:
        return finding
    deadline = time.monotonic() + _SHRINK_SECONDS
    start = finding.case.first(finding.step)
    if start != finding.case and not fails(start):
        start = finding.case
    return findings[shrink(start, fails, lambda: time.monotonic() < deadline)]
