"""How programs are judged."""

from dataclasses import dataclass, field

from algorithms._contest import MEMORY_LIMIT_MB, TIME_LIMIT_SECONDS
from verify._case import Case
from verify._inputs import ContestTest, contest_tests
from verify._judge.system.jobs import MB, Limits


@dataclass(frozen=True)
class Settings:
    limits: Limits = field(default_factory=lambda: Limits(TIME_LIMIT_SECONDS, MEMORY_LIMIT_MB * MB))
    compile_flags: tuple[str, ...] | None = None
    io: str | None = None  # "stdio" or "files" demands one. None goes by behaviour.
    given: Case | None = None  # Replay this input, and do nothing else.
    tests: list[ContestTest] = field(default_factory=contest_tests)
    hunt_seconds: float = 6.0
    shrink_seconds: float = 6.0
    sanitize: bool = True
