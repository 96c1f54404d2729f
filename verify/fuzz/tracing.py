"""Traces a board's code, so that the line is known if the worker hangs or crashes."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from algorithms.cli.faults import is_board_code
from verify import worker

_LINES_OF_A_LONG_LOOP = 1_000


@contextmanager
def reporting_each_line() -> Iterator[None]:
    """While a function is in a long loop, report its lines, and not those of helpers it calls."""
    looping: set[FrameType] = set()

    def on_call(frame: FrameType, event: str, argument: object) -> Any:
        if not is_board_code(frame):
            return None
        file_name, lines = os.fsencode(os.path.basename(frame.f_code.co_filename)), 0

        def on_line(frame: FrameType, event: str, argument: object) -> Any:
            nonlocal lines
            lines += 1
            if event == "return":
                looping.discard(frame)
            elif lines > _LINES_OF_A_LONG_LOOP:
                looping.add(frame)
            if event == "line" and (frame in looping or not looping):
                worker.report_line(file_name, frame.f_lineno)
            return on_line

        return on_line

    sys.settrace(on_call)
    try:
        yield
    finally:
        sys.settrace(None)
        worker.report_line(b"", 0)
