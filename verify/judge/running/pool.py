"""Runs jobs in parallel, sharing the cores and the temporary space."""

import os
import queue
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from algorithms.contest import OUTPUT_FILE
from verify.judge.running.environment import environment_in, system_paths
from verify.judge.running.jobs import MB, Execution, Job, Launcher, Limits
from verify.judge.running.portable import PortableLauncher
from verify.judge.running.scratch import Scratch, remove_tree
from verify.judge.running.watch import Watch
from verify.threads import Item, T, in_order, usable_cores

_FILES_KEPT = 8
_STDERR_KEPT = 1 << 14
_ROOM = 1 << 12


def native_launcher() -> Launcher:
    if os.name != "posix":
        return PortableLauncher()
    from verify.judge.running.posix import PosixLauncher

    return PosixLauncher()


class ProcessPool:
    """Runs at most one process for each core, from any number of threads."""

    def __init__(self, make_launcher: Callable[[], Launcher] = native_launcher) -> None:
        self.cores = usable_cores()
        self.cancelled = threading.Event()
        self.scratch = Scratch()
        self._idle: queue.SimpleQueue[Launcher] = queue.SimpleQueue()
        for _ in range(self.cores):
            self._idle.put(launcher := make_launcher())
        self.confinement = launcher.confinement
        self._system = system_paths()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.cancelled.set()
        for _ in range(self.cores):
            self._idle.get().close()
        remove_tree(self.scratch.path)

    def map(self, work: Callable[[Item], T], items: Iterable[Item]) -> list[T]:
        return list(self.in_order(work, items))

    def in_order(self, work: Callable[[Item], T], items: Iterable[Item]) -> Iterator[T]:
        """There is a spare thread, which gets the next process ready."""
        return in_order(work, items, self.cores + 1, self.cancelled)

    def execute(
        self,
        command: list[str],
        limits: Limits,
        *,
        stdin: bytes = b"",
        files: dict[str, bytes] | None = None,
        environment: dict[str, str] | None = None,
        folder: Path | None = None,
        readable: Iterable[str] = (),
        keeps_stdout: bool = True,
    ) -> Execution:
        """Run a command in `folder`, or else in a fresh one that holds `files`.

        `environment` and `readable` are what it gets beyond that folder and what every run gets.
        """
        root, files = self.scratch.new_path(), files or {}
        try:
            (work := folder or root / "work").mkdir(exist_ok=True)
            streams = [root / name for name in ("stdin", "stdout", "stderr")]
            # Standard error gets its room first, so that a compiler can say that the disk is full.
            for path, data in zip(streams, (stdin, b"", bytes(_ROOM)), strict=True):
                path.write_bytes(data)
            for name, data in files.items():
                (work / name).write_bytes(data)
            job = Job(
                command,
                environment_in(str(work)) | (environment or {}),
                limits,
                work,
                stdin=streams[0],
                stdout=streams[1] if keeps_stdout else Path(os.devnull),
                stderr=streams[2],
                readable=(*self._system, *readable),
            )
            with self._launcher() as launcher:
                watch = Watch(launcher, job)
                status, breach = watch.run(self.cancelled)
            self.scratch.check_room()
            written = [] if folder else sorted(p for p in work.glob("*") if p.name not in files)
            written.sort(key=lambda path: path.name != OUTPUT_FILE)  # That one must be kept.
            errors = _read(job.stderr, limits.file_bytes).rstrip(b"\0")
            return Execution(
                status,
                watch.seconds,
                watch.peak_bytes,
                breach,
                _read(job.stdout, limits.output_bytes),
                _both_ends(errors, _STDERR_KEPT if folder is None else MB),
                {path.name: _read(path, limits.output_bytes) for path in written[:_FILES_KEPT]},
                watch.idle_seconds,
            )
        finally:
            remove_tree(root)

    @contextmanager
    def _launcher(self) -> Iterator[Launcher]:
        launcher = None
        while launcher is None:
            if self.cancelled.is_set():
                raise KeyboardInterrupt
            with suppress(queue.Empty):
                launcher = self._idle.get(timeout=0.1)
        try:
            yield launcher
        finally:
            self._idle.put(launcher)


def _both_ends(text: bytes, kept: int) -> bytes:
    """A compiler gives the cause first, and a crashing program last."""
    if len(text) <= 2 * kept:
        return text
    return text[:kept] + b"\n" + text[-kept:]


def _read(path: Path, limit: int) -> bytes:
    with suppress(OSError):
        if path.is_file() and not path.is_symlink():  # Opening a named pipe would wait for ever.
            with path.open("rb") as file:
                return file.read(limit)
    return b""
