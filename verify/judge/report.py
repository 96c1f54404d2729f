"""All that was learnt about one program."""

from dataclasses import dataclass, field

from verify.judge.handins.students import Submission
from verify.programs.runs import Run, Verdict, points
from verify.programs.source import Source


@dataclass(frozen=True)
class Edit:
    """One whole line of the original, and what it becomes."""

    line: int
    old: str
    new: str


@dataclass(frozen=True)
class Remark:
    """Something to tell the student, at a line if one is known."""

    text: str
    line: int | None = None
    edits: tuple[Edit, ...] = ()
    try_first: tuple[str, ...] = ()  # The kinds of edit that it points to.
    other_line: int | None = None  # One that the text mentions.
    name: str = ""  # The word in the source that it is about.


@dataclass
class Report:
    submission: Submission
    source: Source | None = None
    is_replay: bool = False
    is_judged: bool = True  # False if the run was stopped first.
    compile_error: str | None = None
    tests: list[Run] = field(default_factory=list)
    replays: list[Run] = field(default_factory=list)
    counterexample: Run | None = None
    counterexample_seconds: float | None = None  # The time limit that it needs, if a longer one.
    causes: list[Remark] = field(default_factory=list)  # The likeliest first.
    slow_part: Remark | None = None
    mistakes: list[str] = field(default_factory=list)
    warnings: dict[str, Remark] = field(default_factory=dict)  # By slug.
    notes: list[str] = field(default_factory=list)
    mended_score: int | None = None  # With all the edits. Under 100 means right but slow.
    was_searched: bool = False  # For an edit.
    replay_command: str | None = None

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
        if self.compile_error is not None:
            return Verdict.CE
        runs = filter(None, [self.counterexample, *self.replays, *self.tests])
        return next((run.verdict for run in runs if run.verdict is not Verdict.AC), Verdict.AC)

    @property
    def edits(self) -> list[Edit]:
        return [edit for cause in self.causes for edit in cause.edits]

    @property
    def lines(self) -> list[int]:
        remarks = filter(None, [*self.causes, self.slow_part, *self.warnings.values()])
        numbers = [
            n
            for each in remarks
            for n in (each.line, each.other_line, *(edit.line for edit in each.edits))
        ]
        return list(dict.fromkeys(filter(None, numbers)))
