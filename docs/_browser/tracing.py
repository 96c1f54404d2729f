"""Follows code line by line, for the lessons' players and for the learner's own."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

# It gets a frame, the line that has just run there, and Python's event with its argument.
OnStep = Callable[[FrameType, int, str, Any], None]


@contextmanager
def tracing(is_traced: Callable[[FrameType], bool], on_step: OnStep) -> Iterator[None]:
    """Report each line when it is over, so that its effect can be seen.

    The event says what comes next: another "line", a "return" or an "exception". A function's
    start is reported too, as a "call" on its `def` line.
    """

    def on_call(frame: FrameType, event: str, argument: Any) -> Any:
        if not is_traced(frame):
            return None
        running = 0

        def on_event(frame: FrameType, event: str, argument: Any) -> Any:
            nonlocal running
            if running:
                on_step(frame, running, event, argument)
            running = frame.f_lineno if event == "line" else 0
            return on_event

        on_step(frame, frame.f_lineno, event, argument)
        return on_event

    earlier = sys.gettrace()
    sys.settrace(on_call)
    try:
        yield
    finally:
        sys.settrace(earlier)
