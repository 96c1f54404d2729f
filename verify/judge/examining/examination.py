"""Runs one built program, and draws no conclusion.

`prepare` sees where it prints, and `mark` runs the tests, which give the score. The extra inputs
and the sanitizer come next. A student's program and an edited one get exactly the same.
"""

from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from functools import partial

from tree_sitter import Node

from algorithms.contest import MAX_COUNT, OUTPUT_FILE
from verify.judge.building.builder import Builder, Program
from verify.judge.building.variants import build_variants
from verify.judge.examining import hunt, sanitizer
from verify.judge.examining.runs import Run, Runner, Verdict, points
from verify.judge.examining.sanitizer import Checks
from verify.judge.examining.settings import Budget, Settings
from verify.judge.harm.reading import Harm, harm_in
from verify.judge.running.jobs import Breach, Confinement, Execution, StartError
from verify.judge.source import syntax
from verify.judge.source.drafts import Change, Draft, swap_all
from verify.judge.source.files import CompileError, Source
from verify.judge.source.syntax import Code
from verify.problem.cases import SAMPLE_CASES, Case
from verify.problem.inputs import family_case
from verify.threads import result_of

_TINY = 50  # No honest slowness uses up the time limit on so few scores.
_SMALL_SANITIZER_RUNS = 18  # A sanitized program is slow to start.
_SCALED_SIZE = 700  # Still more than there are different scores.
_PATIENCE = 4  # Time limits that a slow program gets, to show a fault that needs a long input.


@dataclass(frozen=True)
class Lab:
    """What all the programs of one run are examined with."""

    builder: Builder
    settings: Settings
    checks: dict[str, Future[Checks | None]]  # By language. Marking does not wait for them.
    _builds: dict[tuple[Source, tuple[str, ...]], Future[Runner | None]] = field(
        default_factory=dict
    )

    def start_checked_build(self, source: Source, flags: tuple[str, ...] | None = None) -> None:
        """It is the longest step, so it pays to start it early."""
        flags = self.builder.flags_for(source.language) if flags is None else flags

        def build() -> Runner | None:
            if not (checks := self.checks_for(source)):
                return None
            # Its flags can bring in lines that an `#if` leaves out of the normal build.
            checked_flags = (*flags, *sanitizer.DEBUG_FLAGS, *checks.flags)
            if self.risk_of(source, checked_flags) and not self.risk_of(source, flags):
                return None
            return checks.build(self.builder, source, flags)

        if (source, flags) not in self._builds:
            self._builds[source, flags] = self.builder.pool.aside(build)

    def checked_build(self, source: Source, flags: tuple[str, ...]) -> Runner | None:
        self.start_checked_build(source, flags)
        return result_of(self._builds.pop((source, flags)))

    def checks_for(self, source: Source) -> Checks | None:
        return result_of(self.checks[source.language]) if source.language in self.checks else None

    def code_of(self, source: Source, flags: tuple[str, ...] | None = None) -> Code:
        """Return the syntax tree of what is really compiled."""
        flags = self.builder.flags_for(source.language) if flags is None else flags
        return Code(self.builder.compiled_text(source, flags), source.language)

    @property
    def guards_edits(self) -> bool:
        """An edit can wake code that the student never ran, so no write may get through."""
        return self.builder.pool.confinement is not Confinement.FULL

    def risk_of(self, source: Source, flags: tuple[str, ...]) -> Harm | None:
        """Return what could harm a file here, if an edit were to make it run."""
        return harm_in(self.builder, source, flags) if self.guards_edits else None


@dataclass(frozen=True)
class Examination:
    lab: Lab
    source: Source
    code: Code
    program: Program
    runner: Runner
    probe: Run  # With the input offered both ways.
    io_used: str | None  # Where that run's answer went.
    # From `mark`.
    tests: tuple[Run, ...] = ()  # Or the given inputs.
    # From the hunt and the sanitizer.
    extra: tuple[Run, ...] = ()
    was_cut_short: bool = False
    checks: Checks | None = None  # Those under which it was run.
    reported: Run | None = None  # The checks caught a fault in this run.
    unset: Run | None = None  # This run's result depends on a variable with no value.
    short_size: Node | None = None  # An array of this size overflowed once both were scaled down.
    # From shrinking.
    counterexample: Run | None = None
    patience: int = 1  # The time limits that it needs.

    @property
    def runs(self) -> tuple[Run, ...]:
        return self.tests + self.extra

    @property
    def failures(self) -> list[Run]:
        """The runs that went wrong in some way other than plain slowness."""
        runs = filter(None, [*self.runs, self.counterexample])
        return [run for run in runs if run.verdict is not Verdict.AC and not is_slow(run)]

    @property
    def has_fault(self) -> bool:
        return bool(self.failures or self.reported or self.unset or self.short_size)

    @property
    def draft(self) -> Draft:
        return Draft.of(self.code.data.decode())

    @property
    def can_be_edited(self) -> bool:
        return not self.lab.risk_of(self.source, self.program.flags)

    @property
    def score(self) -> int:
        return points([run.verdict for run in self.tests])

    @property
    def too_long(self) -> int:
        """The fewest scores on which a test has shown it to be slow."""
        late = (len(run.case) for run in self.tests if run.verdict is Verdict.TLE)
        return min((size for size in late if size > _TINY), default=MAX_COUNT + 1)

    @property
    def lacks_checks(self) -> bool:
        return self.source.language in self.lab.checks and not self.checks

    @property
    def patient_runner(self) -> Runner:
        return self.runner.within(self.patience * self.runner.limits.seconds)

    def variants(self, changes: list[Change]) -> list[Runner | None]:
        """Build the source with each change, for an experiment. None does not compile."""
        texts = [self.draft.changed(change).text for change in changes]
        programs = build_variants(self.lab.builder, self.source, self.program, texts)
        runner = sanitizer.with_unset_byte(replace(self.runner, io="both"), 0)
        return [replace(runner, program=program) if program else None for program in programs]


def is_slow(run: Run) -> bool:
    return run.execution.breach is Breach.CPU and len(run.case) > _TINY


def longest_case() -> Case:
    """Return an input that fills every array, and on which the usual slow programs are quickest."""
    return family_case("descending", MAX_COUNT, 50)


def prepare(lab: Lab, source: Source, program: Program) -> Examination:
    settings = lab.settings
    runner = Runner(lab.builder.pool, program, settings.limits)
    probe, io_used = _see_streams(runner, settings.io)
    runner = replace(runner, io=settings.io or io_used or "both")
    code = lab.code_of(source, program.flags)
    return Examination(lab, source, code, program, runner, probe, io_used)


def mark(prepared: Examination) -> Examination:
    settings, declared = prepared.lab.settings, sum(prepared.program.arrays.values())
    cases = settings.given or [test.case for test in settings.tests]
    if settings.io == "files" and declared > settings.limits.memory_bytes:
        refused = Execution(0, 0, declared, Breach.MEMORY, b"", b"", {})  # As in the contest.
        return replace(prepared, tests=tuple(Run(case, refused, b"") for case in cases))
    return replace(prepared, tests=tuple(prepared.runner.run_all(cases)))


def _see_streams(runner: Runner, demanded: str | None) -> tuple[Run, str | None]:
    """Offer the input both ways until something is printed, and see where that goes."""
    used = None
    for case in (*SAMPLE_CASES, Case((7,), 50)):
        done = (probe := runner.run(case)).execution
        if done.stdout and done.stdout == done.files.get(OUTPUT_FILE):
            used = demanded or "stdio"
        elif probe.output and probe.output == done.stdout:
            used = "stdio"
        elif OUTPUT_FILE in done.files:
            used = "files"
        if probe.output or probe.verdict is Verdict.TLE:
            break
    return probe, used


def examine_edited(lab: Lab, source: Source) -> Examination | None:
    """Take every step. Return None if it does not build, or is not safe to run."""
    lab.start_checked_build(source)
    try:
        program = lab.builder.build(source)
    except CompileError:
        return None
    if lab.risk_of(source, program.flags):
        return None
    return _sanitized(_hunted(mark(prepare(lab, source, program))))


def examine_and_shrink(marked: Examination) -> Examination:
    """Shrinking keeps only one core busy, so the sanitizer runs beside it."""
    hunted = _hunted(marked)
    sanitized = marked.lab.builder.pool.aside(partial(_sanitized, hunted))
    shrunk = _with_counterexample(hunted)
    return replace(
        result_of(sanitized), counterexample=shrunk.counterexample, patience=shrunk.patience
    )


def _hunted(marked: Examination) -> Examination:
    marked.lab.start_checked_build(marked.source, marked.program.flags)  # It is needed next.
    settings = marked.lab.settings
    if settings.given or all(run.verdict in (Verdict.TLE, Verdict.MLE) for run in marked.tests):
        return marked
    budget = Budget(settings.hunt_budget, marked.source.language)
    extra, was_cut_short = hunt.hunt(marked.runner, budget, marked.too_long)
    return replace(marked, extra=tuple(extra), was_cut_short=was_cut_short)


def _sanitized(hunted: Examination) -> Examination:
    try:
        return _with_checks(hunted)
    except StartError:  # The sanitizer's own trouble shows nothing of the program.
        return hunted


def _with_checks(hunted: Examination) -> Examination:
    """Try small inputs, the shortest that fails, and the quickest test of each size in reach."""
    lab, settings = hunted.lab, hunted.lab.settings
    if not (checked := lab.checked_build(hunted.source, hunted.program.flags)):
        return hunted
    quick = [run for run in hunted.tests if run.execution.seconds < settings.limits.seconds / 2]
    quick.sort(key=lambda run: -run.execution.seconds)
    by_size = {len(run.case): run.case for run in quick if len(run.case) < hunted.too_long}
    failing = sorted((run.case for run in hunted.failures), key=len)[:1]
    cases = [*hunt.telling_inputs()[:_SMALL_SANITIZER_RUNS], *by_size.values(), *failing]
    reported = sanitizer.first_report(checked, settings.given or cases)
    unset = sanitizer.first_unset(checked, settings.given or [*SAMPLE_CASES, *failing])
    short_size = None
    if not reported and any(map(is_slow, hunted.tests)) and hunted.can_be_edited:
        sizes = hunted.code.short_sizes[:2]
        short_size = next((size for size in sizes if _overflows_when_scaled(hunted, size)), None)
    checks = lab.checks_for(hunted.source)
    return replace(hunted, checks=checks, reported=reported, unset=unset, short_size=short_size)


def _overflows_when_scaled(hunted: Examination, size: Node) -> bool:
    """A slow program never gets to the end of its array, so shrink both array and input."""
    twins = (node for node in hunted.code.short_sizes if node.text == size.text)
    draft = hunted.draft.changed(swap_all(twins, str(_SCALED_SIZE)))
    scaled = replace(hunted.source, text=draft.text)
    checked = hunted.lab.checked_build(scaled, hunted.program.flags)
    # An array of exactly 100,000 is enough if the program counts from 0.
    full = _SCALED_SIZE if float(syntax.text(size)) == MAX_COUNT else _SCALED_SIZE + 10
    cases = [family_case("uniform", count, 50) for count in (full // 2, full)]
    reported = checked and sanitizer.first_report(checked, cases)
    return bool(reported and len(reported.case) == full)


def _with_counterexample(examined: Examination) -> Examination:
    """Add the smallest failing input that can be found, if there is one."""
    settings = examined.lab.settings
    failures = [run for run in examined.runs if run.is_counterexample]
    if settings.given:
        return replace(examined, counterexample=next(iter(failures), None))
    if not failures and any(map(is_slow, examined.tests)) and examined.code.short_sizes:
        patient = replace(examined, patience=_PATIENCE)
        if (run := patient.patient_runner.run(longest_case())).is_counterexample:
            examined, failures = patient, [run]
    if not failures:
        return examined
    start = min(failures, key=lambda run: min(len(run.case), run.wrong_step or MAX_COUNT))
    budget = Budget(settings.shrink_budget, examined.source.language)
    passed = [run.case for run in examined.extra if run.verdict is Verdict.AC]
    smallest = hunt.shrunk(examined.patient_runner, start, passed, budget)
    return replace(examined, counterexample=smallest)
