"""The cores and the scratch space that all runs share."""

import locale
import os
import queue
import shutil
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self, TypeVar

from algorithms.contest import OUTPUT_FILE
from verify.process.jobs import MB, Execution, Job, Launcher, Limits, T, result_of, usable_cores
from verify.process.portable import PortableLauncher
from verify.process.watch import Watch

Item = TypeVar("Item")

_FILES_KEPT = 8
_STDERR_KEPT = 1 << 14


def native_launcher() -> Launcher:
    if os.name != "posix":
        return PortableLauncher()
    from verify.process.posix import PosixLauncher

    return PosixLauncher()


def _scratch_parent() -> str | None:
    """On Windows, g++ cannot work in a folder whose name the system's code page cannot spell."""
    folders = filter(None, [tempfile.gettempdir(), *map(os.environ.get, ("PUBLIC", "ProgramData"))])
    encoding = locale.getencoding()
    return next((f for f in folders if f.encode(encoding, "ignore").decode(encoding) == f), None)


class ProcessPool:
    """Runs at most one process for each core, from any number of threads."""

    def __init__(self, make_launcher: Callable[[], Launcher] = native_launcher) -> None:
        self.cores = usable_cores()
        self.cancelled = threading.Event()
        self._scratch = tempfile.TemporaryDirectory(
            prefix="live-award-", dir=_scratch_parent(), ignore_cleanup_errors=True
        )
        self._idle: queue.SimpleQueue[Launcher] = queue.SimpleQueue()
        for _ in range(self.cores):
            self._idle.put(launcher := make_launcher())
        self.confines = launcher.confines

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.cancelled.set()
        for _ in range(self.cores):
            self._idle.get().close()
        self._scratch.cleanup()

    def aside(self, work: Callable[[], T]) -> Future[T]:
        """Start it on a thread of its own."""
        future = (thread := ThreadPoolExecutor(1)).submit(work)
        thread.shutdown(wait=False)
        return future

    def map(self, work: Callable[[Item], T], items: Iterable[Item]) -> list[T]:
        return list(self.in_order(work, items))

    def in_order(self, work: Callable[[Item], T], items: Iterable[Item]) -> Iterator[T]:
        """Work on the items side by side, for as long as the results are taken."""
        threads = ThreadPoolExecutor(self.cores + 1)  # The spare one gets the next process ready.
        try:
            yield from map(result_of, [threads.submit(work, item) for item in items])
        except (KeyboardInterrupt, SystemExit):
            self.cancelled.set()
            raise
        finally:
            threads.shutdown(cancel_futures=True)

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self._scratch.name))

    def execute(
        self,
        command: list[str],
        limits: Limits,
        *,
        stdin: bytes = b"",
        files: dict[str, bytes] | None = None,
        environment: dict[str, str] | None = None,
        folder: Path | None = None,
    ) -> Execution:
        """Run a command in `folder`, or else in a fresh one that holds `files`."""
        root, files = self.new_folder(), files or {}
        try:
            (work := folder or root / "work").mkdir(exist_ok=True)
            streams = {root / "stdin": stdin, root / "stdout": b"", root / "stderr": b""}
            for path, data in (streams | {work / name: files[name] for name in files}).items():
                path.write_bytes(data)
            temporary = dict.fromkeys(("TMPDIR", "TMP", "TEMP"), str(work))
            job = Job(command, os.environ | temporary | (environment or {}), limits, work, *streams)
            with self._launcher() as launcher:
                watch = Watch(launcher, job)
                status, breach = watch.run(self.cancelled)
            written = [] if folder else sorted(p for p in work.glob("*") if p.name not in files)
            written.sort(key=lambda path: path.name != OUTPUT_FILE)  # That one must be kept.
            return Execution(
                status,
                watch.seconds,
                watch.peak_bytes,
                breach,
                _read(job.stdout, limits.output_bytes),
                _both_ends(
                    _read(job.stderr, limits.file_bytes), _STDERR_KEPT if folder is None else MB
                ),
                {path.name: _read(path, limits.output_bytes) for path in written[:_FILES_KEPT]},
                watch.idle_seconds,
            )
        finally:
            shutil.rmtree(root, ignore_errors=True)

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
