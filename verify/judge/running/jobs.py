"""A request to run a process, its limits, and its result."""

import time
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Protocol

MB = 1 << 20
_LONGEST_GAP = 0.5  # A longer wait between two readings of a stopwatch was a suspension.

# The exit status (minus the signal, if killed), and the CPU seconds and peak bytes where known.
Exit = tuple[int, float | None, int | None]


class Stopwatch:
    """Counts wall time, but not the time that we spend suspended, as by Ctrl-Z or a closed lid."""

    def __init__(self) -> None:
        self._last = time.monotonic()
        self._seconds = 0.0

    def read(self) -> float:
        now = time.monotonic()
        self._seconds += min(now - self._last, _LONGEST_GAP)
        self._last = now
        return self._seconds


def megabytes(size: int | None) -> float | None:
    """Return a peak of memory as it is reported. It is None where it could not be measured."""
    return None if size is None else round(size / MB, 1)


@dataclass(frozen=True)
class Limits:
    seconds: float
    memory_bytes: int
    output_bytes: int = 2 * MB  # Five times the longest right answer.
    file_bytes: int = 16 * MB  # For standard error, and for any other file.
    folder_bytes: int = 16 * MB  # For all written files together.
    overtime: float = 1.0  # A late process runs on to this multiple, to show how late it is.
    poll_seconds: float = 0.02

    @property
    def wall_seconds(self) -> float:
        return self.seconds + max(1.0, self.seconds)


class Breach(Enum):
    """A limit that was passed, in order of precedence."""

    MEMORY = auto()
    OUTPUT = auto()
    PROCESSES = auto()
    CPU = auto()
    WALL = auto()


@dataclass(frozen=True)
class Job:
    command: list[str]
    environment: dict[str, str]
    limits: Limits
    folder: Path
    stdin: Path
    stdout: Path
    stderr: Path
    readable: tuple[str, ...] = ("/",)  # Beside its folder, where runs are confined.


@dataclass(frozen=True)
class Execution:
    status: int
    seconds: float
    peak_bytes: int | None
    breach: Breach | None
    stdout: bytes
    stderr: bytes
    files: dict[str, bytes]  # What the process wrote in its folder, clipped like `stdout`.
    idle_seconds: float = 0.0  # It slept or waited so long. Waiting for a core does not count.


class StartError(OSError):
    """The command itself could not be started."""


class Confinement(Enum):
    """How far a job is kept from changing files outside its folder."""

    NONE = auto()
    PARTIAL = auto()  # It can still empty one.
    FULL = auto()


class Launcher(Protocol):
    """Runs one job at a time."""

    confinement: Confinement

    def start(self, job: Job) -> int:
        """Return the process's id. Raise `StartError` if it cannot be started."""

    def wait(self, seconds: float | None) -> Exit | None:
        """Return None if it is still running after this long."""

    def stop(self) -> None:
        """End the process and its descendants."""

    def close(self) -> None: ...
