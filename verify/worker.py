"""Runs functions in another process, so that a hang or a crash there costs only that process.

This limits the damage of a bug, but is no defence against malicious code.
"""

import ctypes
import io
import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

import psutil

from verify import debugging

T = TypeVar("T")

HANG_SECONDS = 4.0
_START_SECONDS = 60
_POLL_SECONDS = 0.05
_MEMORY_LIMIT = 2 << 30
_TASK_BYTES = 2 << 20
_NAME_BYTES = 1024  # More than any file's name takes.
_OWN_FRAMES = 20  # About how many stack frames a worker uses before it reaches a board's `insert`.
_CONTEXT = multiprocessing.get_context("spawn")


class _SharedState(ctypes.Structure):
    """Memory that a worker shares with its parent, and that outlives the worker."""

    _fields_ = (
        ("heartbeats", ctypes.c_uint64),
        ("extra_seconds", ctypes.c_double),
        ("progress", ctypes.c_uint64),
        ("line", ctypes.c_int),
        ("file_name", ctypes.c_char * _NAME_BYTES),
        ("task", ctypes.c_ubyte * _TASK_BYTES),
    )

    def write(self, task: object) -> None:
        data = pickle.dumps(task)
        memoryview(self.task).cast("B")[: len(data)] = data


_shared = _SharedState()  # A worker replaces this with the copy that its parent can read.


def heartbeat(extra_seconds: float = 0) -> None:
    """Tell the parent that the worker is alive. The next heartbeat may be `extra_seconds` late."""
    _shared.extra_seconds = extra_seconds
    _shared.heartbeats += 1


def report_task(task: object, extra_seconds: float = 0) -> None:
    """Tell the parent what the worker is about to do, in case that hangs or crashes."""
    _shared.write(task)
    heartbeat(extra_seconds)


def report_progress(count: int) -> None:
    """Record how far the current task has got. This does not count as a heartbeat."""
    _shared.progress = count


def report_line(file_name: bytes, line: int) -> None:
    """Record the line that is about to run. This does not count as a heartbeat."""
    _shared.file_name, _shared.line = file_name, line


class WorkerLostError(Exception):
    """The worker hung or died. The error holds the last task, progress and line reported."""

    def __init__(
        self, cause: str, state: _SharedState, *, has_hung: bool, status: int | None
    ) -> None:
        super().__init__(cause)
        self.task: Any = pickle.loads(state.task)
        self.progress: int = state.progress
        self.file_name, self.line = os.fsdecode(state.file_name), state.line
        self.has_hung = has_hung
        self.has_crashed = status is not None and not 0 <= status <= 255  # No `exit` status.


class Worker:
    """A process that is started when needed, and again after it is lost or closed."""

    def __init__(self, cancelled: threading.Event, *, quiet: bool = True) -> None:
        self.hang_seconds = HANG_SECONDS  # This long without a heartbeat counts as a hang.
        self._cancelled, self._quiet = cancelled, quiet
        self._shared = _CONTEXT.RawValue(_SharedState)
        self._process: BaseProcess | None = None

    def call(self, function: Callable[..., T], *arguments: object) -> T:
        """Return what the function returns, or raise what it raises, or `WorkerLostError`."""
        self._shared.write(None)
        self._shared.line = 0
        self._shared.extra_seconds = _START_SECONDS  # Time to start up and import the function.
        if self._process is None or not self._process.is_alive():
            self._pipe, theirs = _CONTEXT.Pipe()
            worker_arguments = theirs, self._shared, self._quiet
            self._process = _CONTEXT.Process(target=_serve, args=worker_arguments, daemon=True)
            _start_with_ctrl_c_blocked(self._process)
            theirs.close()
        try:
            self._pipe.send((function, arguments))
            hang = self._watch(psutil.Process(self._process.pid))
            result: T | Exception = self._lost(hang) if hang else self._pipe.recv()
        except (EOFError, OSError, psutil.Error):
            self._process.join(1)
            result = self._lost(hang="")
        if isinstance(result, Exception):
            raise result
        return result

    def close(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.join()
            self._pipe.close()

    def _lost(self, hang: str) -> WorkerLostError:
        assert self._process
        status = self._process.exitcode
        cause = hang or f"ended the whole process, with status {status}"
        self.close()
        return WorkerLostError(cause, self._shared, has_hung=bool(hang), status=status)

    def _watch(self, process: psutil.Process) -> str | None:
        """Wait for an answer. Return the reason if there will be none."""
        heartbeats, cpu_at_heartbeat, waited = None, 0.0, 0.0
        while not self._cancelled.is_set():
            if self._pipe.poll(_POLL_SECONDS):
                return None
            cpu = sum(process.cpu_times()[:2])
            waited += _POLL_SECONDS  # Unlike a clock, this stands still during Ctrl-Z.
            if heartbeats != self._shared.heartbeats:
                heartbeats, cpu_at_heartbeat, waited = self._shared.heartbeats, cpu, 0.0
            # Wall time counts a third, so that a busy machine is not mistaken for a hang.
            if (
                max(cpu - cpu_at_heartbeat, waited / 3)
                > self.hang_seconds + self._shared.extra_seconds
            ):
                return "hung: the call never returned"
            if process.memory_info().rss > _MEMORY_LIMIT:
                return f"hung while using over {_MEMORY_LIMIT >> 30} GB of memory"
        raise KeyboardInterrupt


def _start_with_ctrl_c_blocked(process: BaseProcess) -> None:
    """The worker inherits the signal mask, so Ctrl-C during its start-up prints no traceback."""
    if sys.platform == "win32":
        process.start()
        return
    resource_tracker.ensure_running()  # Starting the tracker later would undo the mask.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        process.start()
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(pipe: Connection, state: _SharedState, quiet: bool) -> None:
    global _shared
    _shared = state
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent handles Ctrl-C, and ends us.
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    for descriptor, stream in ((1, sys.stdout), (2, sys.stderr)):
        if quiet:
            os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(line_buffering=True)  # A crash must not lose the last line.
    # Allow for the worker's own frames, so that a stack overflow here also happens in the solver.
    sys.setrecursionlimit(sys.getrecursionlimit() + _OWN_FRAMES)
    if quiet:
        debugging.ignore_breakpoints()
    else:
        debugging.allow_breakpoints(heartbeat)
    with suppress(EOFError):
        while True:
            function, arguments = pipe.recv()
            heartbeat()
            try:
                result = function(*arguments)
            except Exception as error:
                result = error
            print(end="", flush=True)
            pipe.send(result)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
