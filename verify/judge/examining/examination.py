"""The data that each stage of examining a program adds to the stage before."""

from dataclasses import dataclass, replace

from tree_sitter import Node

from algorithms.contest import MAX_COUNT
from verify.judge.building.program import Program
from verify.judge.examining import sanitizer
from verify.judge.examining.runs import Run, Runner, Verdict, points
from verify.judge.examining.sanitizer import Checks
from verify.judge.examining.workspace import Workspace
from verify.judge.running.jobs import Breach
from verify.judge.source.changes import Change, EditedSource
from verify.judge.source.files import Source
from verify.judge.source.syntax import Code

_TINY = 50  # No honest slowness uses up the time limit on so few scores.


def is_slow(run: Run) -> bool:
    return run.execution.breach is Breach.CPU and len(run.case) > _TINY


@dataclass(frozen=True)
class Prepared:
    """It is built, and has been run once to see where it prints."""

    workspace: Workspace
    source: Source
    code: Code
    program: Program
    runner: Runner
    probe: Run  # With the input offered both ways.
    io_used: str | None  # Where that run's answer went.

    @property
    def editable(self) -> EditedSource:
        return EditedSource.of(self.code.data.decode())

    @property
    def can_be_edited(self) -> bool:
        return not self.workspace.risk_of(self.source, self.program.flags)

    def variants(self, changes: list[Change]) -> list[Runner | None]:
        """Build the source with each change, for an experiment. None does not compile."""
        texts = [self.editable.changed(change).text for change in changes]
        compiler = self.workspace.builder.compilers[self.source.language]
        programs = compiler.variants(self.source, self.program, texts)
        runner = sanitizer.with_unset_byte(replace(self.runner, io="both"), 0)
        return [replace(runner, program=program) if program else None for program in programs]


@dataclass(frozen=True)
class Graded(Prepared):
    tests: tuple[Run, ...]  # Or the given inputs.

    @property
    def score(self) -> int:
        return points([run.verdict for run in self.tests])

    @property
    def too_long(self) -> int:
        """The fewest scores on which a test has shown it to be slow."""
        late = (len(run.case) for run in self.tests if run.verdict is Verdict.TLE)
        return min((size for size in late if size > _TINY), default=MAX_COUNT + 1)


@dataclass(frozen=True)
class StressTested(Graded):
    extra: tuple[Run, ...]  # On the inputs beyond the tests.
    was_cut_short: bool

    @property
    def runs(self) -> tuple[Run, ...]:
        return self.tests + self.extra

    @property
    def failures(self) -> list[Run]:
        """The runs that went wrong in some way other than plain slowness."""
        return [run for run in self.runs if run.verdict is not Verdict.AC and not is_slow(run)]


@dataclass(frozen=True)
class Sanitized:
    """What the checked build found."""

    checks: Checks | None  # None if there was no such build.
    reported: Run | None  # The checks caught a fault in this run.
    unset: Run | None  # This run's result depends on a variable with no value.
    short_size: Node | None  # An array of this size overflowed once both were scaled down.


@dataclass(frozen=True)
class Examination(StressTested):
    sanitized: Sanitized
    counterexample: Run | None  # The smallest failing input that was found.
    seconds_needed: float  # The time limit under which that input fails.

    @property
    def failures(self) -> list[Run]:
        return [*super().failures, *filter(None, [self.counterexample])]

    @property
    def has_fault(self) -> bool:
        found = self.sanitized
        return bool(self.failures or found.reported or found.unset or found.short_size)

    @property
    def lacks_checks(self) -> bool:
        return self.workspace.should_check(self.source) and not self.sanitized.checks

    @property
    def patient_runner(self) -> Runner:
        return self.runner.within(self.seconds_needed)
