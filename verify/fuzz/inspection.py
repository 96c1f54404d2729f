"""Reruns a failure to record the board before and after the wrong step, or the line of a hang.

Watching every call would make the checks too slow. By now the wrong step is known.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import replace
from functools import partial
from itertools import islice

from algorithms import Scoreboard
from algorithms.cli.program import UsageError
from algorithms.cli.state import clipped, repr_advice, state_of
from verify.fuzz.call_patterns import ONE_SCORE_AT_A_TIME, CallPattern
from verify.fuzz.reproducing import SHORT_HANG_SECONDS, replay_of, run_in
from verify.fuzz.results import REPLAY, Effort, Failure
from verify.fuzz.tracing import reporting_each_line
from verify.fuzz.trial import Check, Trial
from verify.worker import Worker, heartbeat, report_progress

_ROOM = 600  # Characters for one state.


def inspected(worker: Worker, failure: Failure, check: Check, effort: Effort) -> Failure:
    """Add the board's state and the line. If the failure has no replay, rerun its whole `check`."""
    if failure.repeats_alone:
        check, effort = replay_of(failure), REPLAY

    def watched_by(watcher: type[_Watcher]) -> Failure | None:
        worker.close()
        with suppress(UsageError):  # The file may have been edited since.
            found = run_in(worker, [failure.name], check, effort, partial(watcher, failure))
            if isinstance(found, Failure) and _place(found) == _place(failure):
                return found
        return None

    if failure.has_lost_worker and (found := watched_by(_LineWatcher)):
        failure = replace(failure, got=found.got)
    if failure.has_hung:
        worker.hang_seconds = SHORT_HANG_SECONDS
    if found := watched_by(_StateWatcher):
        return replace(failure, before=found.before, after=found.after, hint=found.hint)
    return failure


def _place(failure: Failure) -> tuple[object, ...]:
    return failure.case, failure.pattern, failure.step, failure.has_lost_worker


class _Watcher(Trial):
    """Reruns one board, and watches every call of a session, or only an input's wrong call."""

    def __init__(self, known: Failure, names: list[str], effort: Effort) -> None:
        super().__init__(names, effort)
        self._known = known

    def _collect(
        self, attempt: Failure, pattern: CallPattern, count: int, claims: list[int]
    ) -> bool:
        known, [subject] = self._known, self.subjects
        if (
            attempt.pattern != known.pattern
            or known.case not in (None, attempt.case)
            or not known.step
        ):
            return super()._collect(attempt, pattern, count, claims)
        subject.board = None
        while len(claims) < known.step:
            heartbeat(self._extra_seconds())
            report_progress(len(claims))
            is_early = attempt.pattern in ONE_SCORE_AT_A_TIME and len(claims) < known.step - 1
            with nullcontext() if is_early else self.watching(attempt, subject.board):
                [cutoffs] = islice(pattern, 1)  # `next` would count towards the recursion limit.
            claims.extend(cutoffs)
        return False


class _LineWatcher(_Watcher):
    def watching(
        self, attempt: Failure, board: Scoreboard | None, *, is_check: bool = False
    ) -> AbstractContextManager[None]:
        return reporting_each_line()


class _StateWatcher(_Watcher):
    def __init__(self, known: Failure, names: list[str], effort: Effort) -> None:
        super().__init__(known, names, effort)
        self._before = self._after = self._advice = ""
        self._last_right: dict[int, str] = {}  # Each board's state, by its id.
        self._boards: list[Scoreboard] = []  # Kept alive, so that their ids are not reused.

    @contextmanager
    def watching(
        self, attempt: Failure, board: Scoreboard | None, *, is_check: bool = False
    ) -> Iterator[None]:
        """If an invariant fails, show the state around the previous call, which did the damage."""
        self._boards += [] if board is None else [board]
        if not is_check:
            self._last_right[id(board)] = self._state(board)
        self._before, self._after = self._last_right.get(id(board), ""), ""
        self.announce(attempt, self._extra_seconds())
        try:
            yield
        finally:
            self._after = self._state(board)
        if is_check:
            self._last_right[id(board)] = self._after

    def _state(self, board: Scoreboard | None) -> str:
        if board is None:
            return ""
        state = state_of(board)
        self._advice = repr_advice(board, state)
        return clipped(state, _ROOM)

    def _completed(self, failure: Failure) -> Failure:
        failure = super()._completed(failure)
        hint = f"{failure.hint} {self._advice}".strip()
        return replace(failure, before=self._before, after=self._after, hint=hint)
