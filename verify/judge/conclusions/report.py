"""The data of a report: a submission, its results and its findings, and a class's rows."""

from dataclasses import dataclass

from verify.judge.conclusions.findings import Edit, Finding, Role
from verify.judge.examining.runs import Run, Verdict, points
from verify.judge.running.jobs import Confinement
from verify.judge.source.files import Source
from verify.judge.source.languages import Language


@dataclass(frozen=True)
class Submission:
    student: str
    path: str  # What reports call it.
    language: Language
    on_disk: str
    name: str  # What its student's sheet calls it.
    is_misnamed: bool = False
    own_files: tuple[tuple[str, str], ...] = ()  # Each header's or module's name, and its place.


@dataclass(frozen=True)
class Missing:
    student: str
    reason: str
    doubts: tuple[str, ...] = ()  # As in a report.

    @property
    def in_full(self) -> str:
        return " ".join([self.reason, *self.doubts])


@dataclass(frozen=True)
class PassedOver:
    path: str
    reason: str


@dataclass(frozen=True)
class Report:
    submission: Submission
    is_replay: bool = False
    io: str | None = None  # What was demanded.
    # These two stay so if the run is stopped first.
    is_judged: bool = False
    is_diagnosed: bool = False
    failure: str | None = None  # An error of the judge, which prevented a grade or a diagnosis.
    source: Source | None = None
    compile_error: str | None = None
    is_refused: bool = False  # It runs here, but the contest would not find it or compile it.
    runs: tuple[Run, ...] = ()  # On the tests, or in a replay on the given inputs.
    counterexample: Run | None = None
    counterexample_seconds: float | None = None  # The time limit that it needs.
    findings: tuple[Finding, ...] = ()  # As `conclude` left them.
    replay_command: str | None = None
    # Whose it is, and what else they submitted. These may name others, so no sheet has them.
    doubts: tuple[str, ...] = ()

    @property
    def student(self) -> str:
        return self.submission.student

    @property
    def tests(self) -> tuple[Run, ...]:
        return () if self.is_replay or self.is_refused else self.runs

    @property
    def score(self) -> int | None:
        """Points out of 100. A replay runs no tests, so it has no score."""
        if self.is_replay or not self.is_judged:
            return None
        return points([test.verdict for test in self.tests])

    @property
    def verdict(self) -> Verdict | None:
        if not self.is_judged:
            return None
        if self.compile_error is not None or self.is_refused:
            return Verdict.CE
        runs = filter(None, [self.counterexample, *self.runs])
        return next((run.verdict for run in runs if run.verdict is not Verdict.AC), Verdict.AC)

    @property
    def diagnosis(self) -> list[Finding]:
        """The findings that are neither warnings nor notes."""
        return [each for each in self.findings if each.role < Role.WARNING]

    @property
    def mistakes(self) -> list[str]:
        slugs = (each.slug for each in self.diagnosis if each.role is not Role.ALSO_SEEN)
        return list(dict.fromkeys(filter(None, slugs)))

    @property
    def warning_findings(self) -> list[Finding]:
        return [each for each in self.findings if each.role is Role.WARNING]

    @property
    def warnings(self) -> list[str]:
        return list(dict.fromkeys(each.slug for each in self.warning_findings))

    @property
    def notes(self) -> list[str]:
        return [each.sentence for each in self.findings if each.role is Role.NOTE]

    @property
    def edits(self) -> list[Edit]:
        return [edit for each in self.findings for edit in each.edits]

    @property
    def lines(self) -> list[int]:
        return list(dict.fromkeys(line for each in self.findings for line in each.lines))


@dataclass(frozen=True)
class ClassResults:
    rows: list[Report | Missing]
    passed_over: list[PassedOver]
    confinement: Confinement

    @property
    def reports(self) -> list[Report]:
        return [row for row in self.rows if isinstance(row, Report)]

    @property
    def missing(self) -> list[Missing]:
        return [row for row in self.rows if isinstance(row, Missing)]
