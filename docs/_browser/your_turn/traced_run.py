"""Runs the learner's code step by step, and keeps the state at some of the steps."""

import inspect
from contextlib import AbstractContextManager
from dataclasses import dataclass
from types import FrameType
from typing import Any

from algorithms.text.language import tr
from docs._browser.tracing import tracing
from docs._browser.your_turn.attempt import Attempt, RunResult, is_learners_code, stop
from docs._browser.your_turn.progress import ClassProgress, ProgramProgress
from docs._browser.your_turn.streams import STDERR, STDOUT
from docs._browser.your_turn.variables import Variables, shown
from verify.problem.cases import Case


@dataclass
class Snapshot:
    line: int
    caption: str
    started: int  # As in `RunResult`.
    variables: list[tuple[str, str, bool]]
    printed: list[str]  # Since the snapshot before: to standard output, and to standard error.


class TracedRun:
    """Steps count from 0. The run is stopped after the step `last`, if it comes that far."""

    def __init__(
        self, attempt: Attempt, case: Case, seconds: float, kept: range = range(0), last: int = -1
    ) -> None:
        self._attempt, self._kept, self._last = attempt, kept, last
        self._variables = Variables()
        self._sizes_read = {STDOUT: 0, STDERR: 0}
        self._error: BaseException | None = None
        self.count = 0
        self.snapshots: list[Snapshot] = []
        self.result = attempt.run(case, seconds, self._watch)
        # The step at which each cutoff was given.
        self.given_at = [] if self.result.has_extra_output else self._progress.steps(self.count - 1)

    @property
    def failure(self) -> int | None:
        """The step that gave the first wrong cutoff. Any other failure is at the run's end."""
        if self.result.is_right:
            return None
        wrong = self.result.wrong_step
        return self.given_at[wrong - 1] if wrong and wrong <= len(self.given_at) else self.count

    def newly_printed(self) -> list[str]:
        streams = self._attempt.streams
        texts = [streams.ending(descriptor, size) for descriptor, size in self._sizes_read.items()]
        self._sizes_read = {descriptor: streams.size(descriptor) for descriptor in self._sizes_read}
        return texts

    def _watch(self, result: RunResult) -> AbstractContextManager[None]:
        self.result, attempt = result, self._attempt
        self._progress = (
            ClassProgress(result) if attempt.is_a_class else ProgramProgress(result, attempt)
        )
        return tracing(self._is_traced, self._on_step)

    def _is_traced(self, frame: FrameType) -> bool:
        """Leave out the lines that only define a class and its methods."""
        code = frame.f_code
        is_a_program = code.co_name == "<module>" and not self._attempt.is_a_class
        is_a_function = bool(code.co_flags & inspect.CO_OPTIMIZED)
        return is_learners_code(frame) and (is_a_program or is_a_function)

    def _on_step(self, frame: FrameType, line: int, event: str, argument: Any) -> None:
        if event != "line" and not self._is_a_step(frame, event, argument):
            return
        step = self.count
        self._progress.on_step(step, frame, line, event)
        if step in self._kept:
            self._keep(frame, line, event, argument)
        self.count = step + 1
        if step == self._last:
            stop(self.result, line)

    def _is_a_step(self, frame: FrameType, event: str, argument: Any) -> bool:
        if event == "exception":  # It passes through every caller, but only its start is a step.
            is_new, self._error = argument[1] is not self._error, argument[1]
            return is_new and not self.result.is_stopped
        return event != "call" or _is_a_named_function(frame) or self.count == 0

    def _keep(self, frame: FrameType, line: int, event: str, argument: Any) -> None:
        if event == "call":
            self._variables.start_call(frame)
        self._attempt.streams.flush()
        caption, variables = _caption(frame, line, event, argument), self._variables.look(frame)
        snapshot = Snapshot(line, caption, self.result.started, variables, self.newly_printed())
        self.snapshots.append(snapshot)


def _is_a_named_function(frame: FrameType) -> bool:
    """A comprehension or a generator is called and left at every item, which says nothing."""
    code = frame.f_code
    return code.co_name.isidentifier() and not code.co_flags & inspect.CO_GENERATOR


def _caption(frame: FrameType, line: int, event: str, argument: Any) -> str:
    name, is_named = frame.f_code.co_name, _is_a_named_function(frame)
    if event == "call":
        return tr("{name} is called.", name=name) if is_named else tr("The code starts.")
    if event == "exception" and argument[0] is not StopIteration:  # That only ends a loop.
        return tr("Line {line} raises {error}.", line=line, error=argument[0].__name__)
    if event == "return" and is_named:
        sentence = tr("Line {line} has run, and {name} returns {value}.")
        return sentence.format(line=line, name=name, value=shown(argument))
    return tr("Line {line} has run.", line=line)
