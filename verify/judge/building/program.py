"""The settings of a build, and the program that it produces."""

from dataclasses import dataclass, field, replace

from algorithms.contest import MEMORY_LIMIT_MB, TIME_LIMIT_SECONDS
from verify.judge.running.jobs import MB, Limits
from verify.judge.running.scratch import Folder

LARGE_PROGRAM = 16 * MB


@dataclass(frozen=True)
class Rules:
    """How programs are built and run. The defaults are an online judge's."""

    limits: Limits = field(default_factory=lambda: Limits(TIME_LIMIT_SECONDS, MEMORY_LIMIT_MB * MB))
    compile_flags: tuple[str, ...] | None = None
    io: str | None = None  # "stdio" or "files" demands one. None goes by behaviour.


@dataclass(frozen=True)
class Program:
    command: list[str]
    folder: Folder | None = None  # It is removed once nothing holds this program.
    readable: tuple[str, ...] = ()  # Where runs are confined: itself and its language.
    flags: tuple[str, ...] = ()
    newer_standard: str | None = None  # The one that it needed.
    warnings: str = ""
    arrays: dict[str, int] = field(default_factory=dict)  # The bytes of each static one, by symbol.
    file_bytes: int = 0

    def with_argument(self, argument: str) -> "Program":
        return replace(self, command=[*self.command, argument])
