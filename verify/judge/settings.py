"""How programs are judged."""

from dataclasses import dataclass, field

from verify.problem.cases import Case
from verify.problem.inputs import ContestTest, contest_tests
from verify.programs.build import Rules


@dataclass(frozen=True)
class Settings(Rules):
    given: Case | None = None  # Replay this input, and do nothing else.
    tests: list[ContestTest] = field(default_factory=contest_tests)
    hunt_seconds: float = 6.0
    shrink_seconds: float = 6.0
    sanitize: bool = True
