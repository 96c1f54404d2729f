"""Shrinks a failure, and confirms that it can be reproduced in a new process."""

import time
from dataclasses import replace
from functools import partial

from algorithms.cli.faults import located
from algorithms.cli.program import UsageError
from verify.fuzz.call_patterns import BY_ADD
from verify.fuzz.results import REPLAY, Counts, Effort, Failure
from verify.fuzz.sessions import play_steps
from verify.fuzz.trial import Check, NewTrial, Trial, run_check, run_input
from verify.problem.cases import Case
from verify.problem.shrink import shrink
from verify.worker import HANG_SECONDS, Worker, WorkerLostError

SHORT_HANG_SECONDS = 0.5  # Enough, once a hang is known.
_SHRINK_SECONDS = 20


def run_in(
    worker: Worker, names: list[str], check: Check, effort: Effort, new_trial: NewTrial = Trial
) -> dict[str, Counts] | Failure:
    """Run a check. If the worker hangs or dies, the task that it last reported is the failure."""
    for _ in range(2):  # Retry once if the worker was lost while loading: it may be a stall.
        try:
            return worker.call(run_check, names, check, effort, new_trial)
        except WorkerLostError as lost:
            cause = str(lost)
            if isinstance(lost.task, Failure):
                return _failure_of(lost, lost.task)
    raise UsageError(f"loading {', '.join(names)} {cause}")


def _failure_of(lost: WorkerLostError, task: Failure) -> Failure:
    got = located(str(lost), lost.file_name, lost.line) if lost.line else str(lost)
    step = lost.progress + 1 if task.pattern else 0
    if task.case:
        step = min(step, len(task.case))
    return replace(task, got=got, step=step, has_lost_worker=True, has_hung=lost.has_hung)


def smallest_that_repeats(worker: Worker, failure: Failure) -> Failure:
    """Shrink the failure. Return it unchanged if it depends on earlier inputs, and passes alone."""
    if failure.has_hung:
        worker.hang_seconds = SHORT_HANG_SECONDS
    first = _alone(worker, failure)
    candidates = [_shrunk(worker, first), first] if first else []
    worker.hang_seconds = HANG_SECONDS  # The replay will wait this long.
    for candidate in candidates:
        if replayed := _alone(worker, candidate):
            return replace(replayed, repeats_alone=True)
    return failure


def replay_of(failure: Failure) -> Check:
    if failure.case:
        return partial(run_input, failure.case)
    return partial(play_steps, failure.session)


def _again(worker: Worker, like: Failure) -> Failure | None:
    result = run_in(worker, [like.name], replay_of(like), REPLAY)
    return result if isinstance(result, Failure) else None


def _alone(worker: Worker, like: Failure) -> Failure | None:
    """Replay in a new process, and return any failure. A session keeps Hypothesis's own lines."""
    worker.close()
    found = _again(worker, like)
    return like if found and like.session else found


def _shrunk(worker: Worker, failure: Failure) -> Failure:
    deadline = time.monotonic() + _SHRINK_SECONDS
    if failure.case:
        return _with_smaller_input(worker, failure, failure.case, deadline)
    return failure if failure.is_shrunk else _with_fewer_steps(worker, failure, deadline)


def _with_smaller_input(worker: Worker, failure: Failure, case: Case, deadline: float) -> Failure:
    failures = {case: failure}

    def fails(candidate: Case) -> int | None:
        found = _again(worker, replace(failure, case=candidate))
        # `--explain` can only repeat a failure that comes through `add`, so keep that pattern.
        if not found or (failure.pattern == BY_ADD and found.pattern != BY_ADD):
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
