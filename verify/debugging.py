"""Makes `breakpoint()` in a worker open the debugger in a replay, and do nothing otherwise."""

import os
import sys
import threading
import time
import traceback
from collections.abc import Callable

_POLL_SECONDS = 0.05

paused_seconds = 0.0  # Time in the debugger, which does not count against the board.


def ignore_breakpoints() -> None:
    import pdb

    sys.breakpointhook = pdb.set_trace = lambda *arguments, **options: None


def allow_breakpoints(heartbeat: Callable[[], None]) -> None:
    """Give the debugger the keyboard, and call `heartbeat` while the debugger is open."""
    # On a copy of the descriptor, `input` does not use readline. With readline, killing the worker
    # at the prompt would leave the terminal without echo.
    sys.stdin = open(os.dup(0))  # noqa: SIM115 (it stays open until the worker ends)
    threading.Thread(target=_watch, args=(heartbeat,), daemon=True).start()


def _watch(heartbeat: Callable[[], None]) -> None:
    global paused_seconds
    while True:
        start = time.monotonic()
        time.sleep(_POLL_SECONDS)
        if _is_in_debugger():
            paused_seconds += time.monotonic() - start
            heartbeat()


def _is_in_debugger() -> bool:
    stacks = map(traceback.walk_stack, sys._current_frames().values())
    return any(frame.f_globals.get("__name__") == "bdb" for stack in stacks for frame, _ in stack)
