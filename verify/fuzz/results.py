"""What a check can find."""

from dataclasses import dataclass, field

from verify.problem.cases import Case


@dataclass(frozen=True)
class Finding:
    """Something wrong, and the input that shows it."""

    case: Case
    step: int  # Counted from 1. It is 0 before any score.
    got: str
    route: str = ""  # How the scores reached the board.
    # From the state machine: Python lines whose last one fails, and what it should have given.
    script: str = ""
    expected: str = ""
    traceback: str = ""
    has_hung: bool = False
    repeats_alone: bool = True  # Whether it fails again in a new process.


class FoundError(Exception):
    """Carries a finding out through Hypothesis, which shrinks whatever raises."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding)
        self.finding = finding


@dataclass
class Outcome:
    """One cell of the table."""

    passed: int = 0
    skipped: int = 0
    finding: Finding | None = None


@dataclass
class FuzzResult:
    seed: int
    checks: list[str]
    # By subject, then by check. A subject's checks stop at its first finding.
    outcomes: dict[str, dict[str, Outcome]] = field(default_factory=dict)
    # By wrong model: the check that caught it, or None.
    catches: dict[str, str | None] = field(default_factory=dict)

    @property
    def findings(self) -> list[tuple[str, str, Finding]]:
        return [
            (subject, check, outcome.finding)
            for subject, row in self.outcomes.items()
            for check, outcome in row.items()
            if outcome.finding
        ]

    @property
    def survivors(self) -> list[str]:
        return [model for model, check in self.catches.items() if check is None]
