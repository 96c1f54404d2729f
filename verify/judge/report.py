"""All that was learnt about one program."""

from dataclasses import dataclass, field

from verify.judge.submissions import Submission
from verify.process.jobs import megabytes
from verify.programs.runs import Run, Verdict, points


@dataclass(frozen=True)
class TestResult:
    __test__ = False  # Its name would make pytest collect it.

    number: int
    family: str
    size: int
    verdict: Verdict
    seconds: float
    peak_bytes: int | None

    @property
    def memory_mb(self) -> float | None:
        return megabytes(self.peak_bytes)


@dataclass
class Report:
    submission: Submission
    tests: list[TestResult] = field(default_factory=list)
    counterexample: Run | None = None
    mistakes: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    compile_error: str | None = None
    is_replay: bool = False
    replayed: Run | None = None
    replay_command: str | None = None

    @property
    def score(self) -> int | None:
        """Points out of 100. A replay runs no tests, so it has no score."""
        return None if self.is_replay else points([test.verdict for test in self.tests])

    @property
    def verdict(self) -> Verdict:
        if self.compile_error is not None:
            return Verdict.CE
        if run := self.counterexample or self.replayed:
            return run.verdict
        return next((t.verdict for t in self.tests if t.verdict is not Verdict.AC), Verdict.AC)
