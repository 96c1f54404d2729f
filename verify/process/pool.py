"""The cores and the scratch space that all runs share."""

import os
import queue
import shutil
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Self

from algorithms.contest import OUTPUT_FILE
from verify.process.jobs import Execution, Job, Launcher, Limits, usable_cores
from verify.process.portable import PortableLauncher
from verify.process.watch import Watch

_FILES_KEPT = 8
_STDERR_KEPT = 1 << 14


def native_launcher() -> Launcher:
    if os.name != "posix":
        return PortableLauncher()
    from verify.process.posix import PosixLauncher

    return PosixLauncher()


class ProcessPool:
    """Runs at most one process for each core, from any number of threads."""

    def __init__(self, make_launcher: Callable[[], Launcher] = native_launcher) -> None:
        self.cores = usable_cores()
        self.cancelled = threading.Event()
        self._scratch = tempfile.TemporaryDirectory(
            prefix="live-award-", ignore_cleanup_errors=True
        )
        self._spent = threading.local()
        self._idle: queue.SimpleQueue[Launcher] = queue.SimpleQueue()
        for _ in range(self.cores):
            self._idle.put(make_launcher())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.cancelled.set()
        for _ in range(self.cores):
            self._idle.get().close()
        self._scratch.cleanup()

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self._scratch.name))

    def clock(self) -> float:
        """Return the wall time of all that this thread has run.

        Budgets use it, so that a program in a class gets the same search as a program alone.
        """
        return float(getattr(self._spent, "seconds", 0))

    def execute(
        self,
        command: list[str],
        limits: Limits,
        *,
        stdin: bytes = b"",
        files: dict[str, bytes] | None = None,
        environment: dict[str, str] | None = None,
    ) -> Execution:
        """Run a command in a fresh folder that holds `files`."""
        launcher = self._next_launcher()
        try:
            return self._execute(launcher, command, limits, stdin, files or {}, environment or {})
        finally:
            self._idle.put(launcher)

    def _next_launcher(self) -> Launcher:
        while not self.cancelled.is_set():
            with suppress(queue.Empty):
                return self._idle.get(timeout=0.1)
        raise KeyboardInterrupt

    def _execute(
        self,
        launcher: Launcher,
        command: list[str],
        limits: Limits,
        stdin: bytes,
        files: dict[str, bytes],
        environment: dict[str, str],
    ) -> Execution:
        root = self.new_folder()
        try:
            folder = root / "work"
            folder.mkdir()
            temporary = dict.fromkeys(("TMPDIR", "TMP", "TEMP"), str(folder))
            streams = {root / "stdin": stdin, root / "stdout": b"", root / "stderr": b""}
            for path, data in (streams | {folder / name: files[name] for name in files}).items():
                path.write_bytes(data)
            job = Job(command, os.environ | temporary | environment, limits, folder, *streams)
            watch = Watch(launcher, job)
            status, breach = watch.run(self.cancelled)
            self._spent.seconds = self.clock() + watch.stopwatch.read()
            written = sorted(path for path in folder.glob("*") if path.name not in files)
            written.sort(key=lambda path: path.name != OUTPUT_FILE)  # That one must be kept.
            return Execution(
                status,
                watch.seconds,
                watch.peak_bytes,
                breach,
                _read(job.stdout, limits.output_bytes),
                _both_ends(_read(job.stderr, limits.file_bytes)),
                {path.name: _read(path, limits.output_bytes) for path in written[:_FILES_KEPT]},
            )
        finally:
            shutil.rmtree(root, ignore_errors=True)


def _both_ends(text: bytes) -> bytes:
    """A compiler gives the cause first, and a crashing program last."""
    if len(text) <= 2 * _STDERR_KEPT:
        return text
    return text[:_STDERR_KEPT] + b"\n" + text[-_STDERR_KEPT:]


def _read(path: Path, limit: int) -> bytes:
    with suppress(OSError):
        if path.is_file() and not path.is_symlink():  # Opening a named pipe would wait for ever.
            with path.open("rb") as file:
                return file.read(limit)
    return b""
