"""Runs functions in a worker process, so that a hang or a crash there costs nothing but the worker.

This contains accidents. It is no defence against code that means harm.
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
from typing import Any, Concatenate, ParamSpec, TypeVar

import psutil

from verify.process.jobs import Stopwatch

P = ParamSpec("P")
T = TypeVar("T")

_CONTEXT = multiprocessing.get_context("spawn")
_NOTE_BYTES = 1 << 20
_MEMORY_LIMIT = 2 << 30
_START_SECONDS = 60


class Journal:
    """Memory that outlives the worker: a sign of life, and a note of what it was doing."""

    def __init__(self) -> None:
        self._beats = _CONTEXT.RawValue(ctypes.c_uint64)
        self._note = _CONTEXT.RawArray(ctypes.c_char, _NOTE_BYTES)

    @property
    def beats(self) -> int:
        return int(self._beats.value)

    def beat(self) -> None:
        self._beats.value += 1

    def write(self, note: object) -> None:
        data = pickle.dumps(note)
        self._note.raw = data if len(data) <= _NOTE_BYTES else pickle.dumps(None)
        self.beat()

    def read(self) -> Any:
        return pickle.loads(self._note.raw)


class WorkerLostError(Exception):
    """The worker hung or died. `note` is the last thing that it wrote in its journal."""

    def __init__(self, cause: str, note: Any, *, has_hung: bool) -> None:
        super().__init__(cause)
        self.note, self.has_hung = note, has_hung


class Worker:
    """A worker that is started when needed, and again after it is lost."""

    def __init__(self, patience: float, cancelled: threading.Event, *, quiet: bool = True) -> None:
        self.patience = patience  # Seconds of work without a beat that count as a hang.
        self._cancelled = cancelled
        self._quiet = quiet  # Whether what the functions print is thrown away.
        self._journal = Journal()
        self._worker: tuple[multiprocessing.process.BaseProcess, Connection] | None = None

    def call(
        self, function: Callable[Concatenate[Journal, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Return `function(journal, ...)`, or raise what it raised, or `WorkerLostError`."""
        self._journal.write(None)
        if self._worker is None or not self._worker[0].is_alive():
            self.close()
            ours, theirs = _CONTEXT.Pipe()
            arguments = theirs, self._journal, self._quiet
            process = _CONTEXT.Process(target=_serve, args=arguments, daemon=True)
            _start_deaf_to_ctrl_c(process)
            theirs.close()
            self._worker = process, ours
        with suppress(OSError):  # If it has just died, waiting for its answer will show that.
            self._worker[1].send((function, args, kwargs))
        self._receive(_START_SECONDS)  # The worker's own imports are not the function's time.
        result: T | Exception = self._receive(self.patience)
        if isinstance(result, Exception):
            raise result
        return result

    def call_again_if_hung(
        self, function: Callable[Concatenate[Journal, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Like `call`, but one hang is forgiven, since the machine may have stalled."""
        try:
            return self.call(function, *args, **kwargs)
        except WorkerLostError as lost:
            if not lost.has_hung:
                raise
        return self.call(function, *args, **kwargs)

    def close(self) -> None:
        if self._worker is not None:
            process, connection = self._worker
            self._worker = None
            process.kill()
            process.join()
            connection.close()

    def _receive(self, patience: float) -> Any:
        assert self._worker is not None
        process, connection = self._worker
        has_hung = True
        try:
            cause = self._watch(psutil.Process(process.pid), connection, patience)
            if cause is None:
                return connection.recv()
        except (EOFError, OSError, psutil.Error):
            process.join(1)
            cause, has_hung = f"ended the whole process, with status {process.exitcode}", False
        self.close()
        raise WorkerLostError(cause, self._journal.read(), has_hung=has_hung)

    def _watch(self, worker: psutil.Process, connection: Connection, patience: float) -> str | None:
        """Wait for an answer. Return the reason if there will be none."""
        beats, cpu_then, wall_then = -1, 0.0, 0.0
        stopwatch = Stopwatch()
        while not self._cancelled.is_set():
            if connection.poll(0.05):
                return None
            cpu, wall = sum(worker.cpu_times()[:2]), stopwatch.read()
            if beats != self._journal.beats:
                beats, cpu_then, wall_then = self._journal.beats, cpu, wall
            # Wall time counts for less, so that a busy machine is not taken for a hang.
            if max(cpu - cpu_then, (wall - wall_then) / 3) > patience:
                return "hung: the call never returned"
            if worker.memory_info().rss > _MEMORY_LIMIT:
                return f"hung while using over {_MEMORY_LIMIT >> 30} GB of memory"
        raise KeyboardInterrupt


def _start_deaf_to_ctrl_c(process: multiprocessing.process.BaseProcess) -> None:
    """A worker that Ctrl-C caught in mid-import would print a traceback. It inherits this mask."""
    if sys.platform == "win32":
        process.start()
        return
    resource_tracker.ensure_running()  # Starting it later would undo the mask.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        process.start()
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(connection: Connection, journal: Journal, quiet: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent handles Ctrl-C, and ends us.
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    for descriptor, stream in ((1, sys.stdout), (2, sys.stderr)):
        if quiet:
            os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(line_buffering=True)  # A crash must not lose the last line.
    with suppress(EOFError):
        while True:
            function, args, kwargs = connection.recv()
            connection.send("started")
            try:
                result = function(journal, *args, **kwargs)
            except Exception as error:
                result = error
            print(end="", flush=True)
            connection.send(result)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
