"""Runs a failure again: to make it smaller, and to see that it repeats in a new process."""

import time
from dataclasses import replace
from functools import partial

from algorithms.cli.program import UsageError
from verify.fuzz.results import REPLAY, Counts, Effort, Failure
from verify.fuzz.sessions import play_steps
from verify.fuzz.trial import Check, run_check, run_input
from verify.problem.cases import Case
from verify.problem.shrink import shrink
from verify.worker import HANG_SECONDS, Worker, WorkerLostError

_HANG_SECONDS_WHILE_SHRINKING = 0.5
_SHRINK_SECONDS = 20


def attempt(
    worker: Worker, names: list[str], check: Check, effort: Effort
) -> dict[str, Counts] | Failure:
    """Run a check. If that takes the worker with it, its last note says on what."""
    for _ in range(2):  # With no note it was still loading, and the machine may have stalled.
        try:
            return worker.call(run_check, names, check, effort)
        except WorkerLostError as lost:
            cause = str(lost)
            if isinstance(note := lost.note, Failure):
                return replace(note, got=cause, has_hung=lost.has_hung)
    raise UsageError(f"loading {', '.join(names)} {cause}")


def smallest_that_repeats(worker: Worker, failure: Failure) -> Failure:
    """A failure may depend on what ran before it, and then its replay would pass."""
    if failure.has_hung:
        worker.patience = _HANG_SECONDS_WHILE_SHRINKING
    candidates = [_shrunk(worker, failure), failure] if _fails_alone(worker, failure) else []
    worker.patience = HANG_SECONDS  # The replay will wait this long.
    for candidate in candidates:
        if _fails_alone(worker, candidate):
            return replace(candidate, repeats_alone=True)
    return failure


def _again(worker: Worker, like: Failure) -> Failure | None:
    check = partial(run_input, like.case) if like.case else partial(play_steps, like.session)
    result = attempt(worker, [like.name], check, REPLAY)
    return result if isinstance(result, Failure) else None


def _fails_alone(worker: Worker, failure: Failure) -> bool:
    worker.close()
    return _again(worker, failure) is not None


def _shrunk(worker: Worker, failure: Failure) -> Failure:
    deadline = time.monotonic() + _SHRINK_SECONDS
    if failure.case:
        return _with_smaller_input(worker, failure, failure.case, deadline)
    return failure if failure.is_shrunk else _with_fewer_steps(worker, failure, deadline)


def _with_smaller_input(worker: Worker, failure: Failure, case: Case, deadline: float) -> Failure:
    failures = {case: failure}

    def fails(candidate: Case) -> int | None:
        if not (found := _again(worker, replace(failure, case=candidate))):
            return None
        failures[candidate] = found
        return found.step or len(candidate)

    if 0 < failure.step < len(case) and fails(case.first(failure.step)):
        case = case.first(failure.step)
    return failures[shrink(case, fails, lambda: time.monotonic() < deadline)]


def _with_fewer_steps(worker: Worker, failure: Failure, deadline: float) -> Failure:
    for width in (24, 6, 3, 1):
        start = 2  # The first two lines make the first board.
        while start < len(failure.session) and time.monotonic() < deadline:
            fewer = failure.session[:start] + failure.session[start + width :]
            found = _again(worker, replace(failure, session=fewer))
            if found and found.got == failure.got and len(found.session) < len(failure.session):
                failure = found
            else:
                start += width
    return failure
