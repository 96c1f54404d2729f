"""Runs a failure again: to see that it repeats in a new process, and to make its input smaller."""

from collections.abc import Callable
from dataclasses import replace

from verify.fuzz import checks
from verify.fuzz.results import Finding, Outcome
from verify.problem.cases import Case
from verify.problem.shrink import shrink
from verify.process.jobs import Stopwatch
from verify.process.worker import Worker, WorkerLostError

HANG_SECONDS = 4.0
_HANG_SECONDS_WHILE_SHRINKING = 0.5
_SHRINK_SECONDS = 20
_NO_INPUT = Case((), 1)


def survive(job: Callable[[], Outcome], case: Case = _NO_INPUT) -> Outcome:
    """Run a job. If it takes the worker with it, the journal says on what, or else `case` does."""
    try:
        return job()
    except WorkerLostError as lost:
        at = lost.note or case
        finding = at if isinstance(at, Finding) else Finding(at, len(at), "")
        return Outcome(finding=replace(finding, got=str(lost), has_hung=lost.has_hung))


def smallest_that_repeats(worker: Worker, name: str, finding: Finding) -> Finding:
    """A failure may depend on what ran before it, and then its replay would pass."""
    candidates = []
    worker.patience = _HANG_SECONDS_WHILE_SHRINKING if finding.has_hung else HANG_SECONDS
    if _fails_alone(worker, name, finding):
        candidates = [_shrunk(worker, name, finding), finding]
    worker.patience = HANG_SECONDS  # The replay will wait this long.
    repeating = (each for each in candidates if _fails_alone(worker, name, each))
    return next(repeating, replace(finding, repeats_alone=False))


def _finding_on(worker: Worker, name: str, case: Case) -> Finding | None:
    return survive(lambda: worker.call(checks.run_input, name, case), case).finding


def _fails_alone(worker: Worker, name: str, finding: Finding) -> bool:
    worker.close()
    if not finding.script:
        return _finding_on(worker, name, finding.case) is not None
    try:
        return worker.call(checks.script_fails, finding.script)
    except WorkerLostError:
        return True


def _shrunk(worker: Worker, name: str, finding: Finding) -> Finding:
    if finding.script or not finding.case:  # Hypothesis has already shrunk a script.
        return finding
    findings = {finding.case: finding}

    def fails(case: Case) -> int | None:
        if found := _finding_on(worker, name, case):
            findings[case] = found
        return found.step if found else None

    start = finding.case.first(finding.step)
    if start != finding.case and not fails(start):
        start = finding.case
    stopwatch = Stopwatch(longest_gap=HANG_SECONDS)
    return findings[shrink(start, fails, lambda: stopwatch.read() < _SHRINK_SECONDS)]
