"""Watches one running job, and kills the job when it exceeds a limit."""

import os
import threading
from contextlib import suppress
from pathlib import Path

import psutil

from algorithms.contest import OUTPUT_FILE
from verify.judge.running.jobs import Breach, Job, Launcher, Stopwatch
from verify.judge.running.scratch import is_real_folder

_PROCESS_LIMIT = 64
_FILE_LIMIT = 1000
# A process that waits for a core, and not for an event, is given this many wall limits.
_STARVATION_FACTOR = 10


class Watch:
    def __init__(self, launcher: Launcher, job: Job) -> None:
        self._launcher, self._job = launcher, job
        self._root: psutil.Process | None = None
        self._seen: set[psutil.Process] = set()
        self._breaches: set[Breach] = set()
        self._stopwatch = Stopwatch()
        self.seconds = self.idle_seconds = 0.0
        self.peak_bytes: int | None = None

    def run(self, cancelled: threading.Event) -> tuple[int, Breach | None]:
        """Return the exit status and the limit passed. No process is left, whatever happens."""
        pid, limits = self._launcher.start(self._job), self._job.limits
        ended = None
        try:
            while (ended := self._launcher.wait(limits.poll_seconds)) is None:
                if cancelled.is_set():
                    raise KeyboardInterrupt
                self._sample(pid, self._stopwatch.read())
                self._check_limits()
                if self._breaches - {Breach.CPU} or self.seconds > limits.seconds * limits.overtime:
                    break
        finally:
            if ended is None:
                self._launcher.stop()
                ended = self._launcher.wait(None)
            for process in self._seen:
                with suppress(psutil.Error):
                    process.kill()
        assert ended is not None
        status, seconds, peak_bytes = ended
        if seconds is None and self.peak_bytes is None:  # Too quick to be sampled even once.
            seconds = min(self._stopwatch.read(), limits.poll_seconds)
        self.seconds = max(self.seconds, seconds or 0)
        self.peak_bytes = max(self.peak_bytes or 0, peak_bytes or 0) or None
        self._check_limits()
        return status, next((breach for breach in Breach if breach in self._breaches), None)

    def _sample(self, pid: int, wall: float) -> None:
        tree = []
        with suppress(psutil.Error):
            self._root = self._root or psutil.Process(pid)
            tree = [self._root, *self._root.children(recursive=True)]
        self._seen.update(tree)
        seconds, resident, is_runnable = 0.0, 0, False
        for process in tree:
            with suppress(psutil.Error), process.oneshot():
                seconds += sum(process.cpu_times()[:4])
                resident += process.memory_info().rss
                # Windows calls every process that is not suspended running.
                is_runnable |= not psutil.WINDOWS and process.status() == psutil.STATUS_RUNNING
        if not (is_runnable or seconds > self.seconds):
            self.idle_seconds += self._job.limits.poll_seconds
        self.seconds = max(self.seconds, seconds)
        self.peak_bytes = max(self.peak_bytes or 0, resident) or None
        if len(tree) > _PROCESS_LIMIT:
            self._breaches.add(Breach.PROCESSES)
        limit = self._job.limits.wall_seconds
        has_waited = self.idle_seconds > limit / 4
        if wall > limit * (1 if has_waited else _STARVATION_FACTOR):
            self._breaches.add(Breach.WALL)

    def _check_limits(self) -> None:
        job, limits = self._job, self._job.limits
        if self.seconds > limits.seconds:
            self._breaches.add(Breach.CPU)
        if (self.peak_bytes or 0) > limits.memory_bytes:
            self._breaches.add(Breach.MEMORY)
        if (
            max(_size(job.stdout), _size(job.folder / OUTPUT_FILE)) > limits.output_bytes
            or _size(job.stderr) > limits.file_bytes
            or _is_overfull(job.folder, limits.folder_bytes)
        ):
            self._breaches.add(Breach.OUTPUT)


def _size(path: Path) -> int:
    try:
        return path.lstat().st_size
    except OSError:
        return 0


def _is_overfull(folder: Path, limit: int) -> bool:
    """`os.walk` recurses, and a program can nest folders deeper than Python's stack."""
    entries = total = 0
    waiting = [folder]
    while waiting and entries <= _FILE_LIMIT:
        with suppress(OSError):
            for entry in list(os.scandir(waiting.pop())):
                entries += 1
                if is_real_folder(entry):
                    waiting.append(Path(entry))
                else:
                    total += _size(Path(entry))
    return entries > _FILE_LIMIT or total > limit
