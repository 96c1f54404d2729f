"""The stages of examining one built program.

`prepare` sees where it prints, and `grade` runs the tests, which give the score. The extra inputs
and the sanitizer come next. A student's program and an edited one get exactly the same.
"""

from dataclasses import replace
from functools import partial

from tree_sitter import Node

from algorithms.contest import MAX_COUNT, OUTPUT_FILE
from verify.judge.building.program import Program
from verify.judge.examining import extra_inputs, sanitizer
from verify.judge.examining.examination import (
    Examination,
    Graded,
    Prepared,
    Sanitized,
    StressTested,
    is_slow,
)
from verify.judge.examining.runs import Run, Runner, Verdict
from verify.judge.examining.settings import Budget
from verify.judge.examining.workspace import Workspace
from verify.judge.running.jobs import Breach, Execution, StartError
from verify.judge.source import syntax
from verify.judge.source.changes import swap_all
from verify.judge.source.files import CompileError, Source
from verify.problem.cases import SAMPLE_CASES, Case
from verify.problem.families import family_case
from verify.threads import in_background, result_of

_SMALL_SANITIZER_RUNS = 18  # A sanitized program is slow to start.
_SCALED_SIZE = 700  # Still more than there are different scores.
# A slow program gets this many time limits, to show a fault that needs a long input.
_LONG_RUN_FACTOR = 4
_NOT_SANITIZED = Sanitized(None, None, None, None)


def longest_case() -> Case:
    """Return an input that fills every array, and on which the usual slow programs are quickest."""
    return family_case("descending", MAX_COUNT, 50)


def prepare(workspace: Workspace, source: Source, program: Program) -> Prepared:
    settings = workspace.settings
    runner = Runner(workspace.pool, program, settings.limits)
    probe, io_used = _see_streams(runner, settings.io)
    runner = replace(runner, io=settings.io or io_used or "both")
    code = workspace.code_of(source, program.flags)
    return Prepared(workspace, source, code, program, runner, probe, io_used)


def grade(prepared: Prepared) -> Graded:
    settings, declared = prepared.workspace.settings, sum(prepared.program.arrays.values())
    cases = settings.given or [test.case for test in settings.tests]
    if settings.io == "files" and declared > settings.limits.memory_bytes:
        refused = Execution(0, 0, declared, Breach.MEMORY, b"", b"", {})  # As in the contest.
        return Graded(**vars(prepared), tests=tuple(Run(case, refused, b"") for case in cases))
    return Graded(**vars(prepared), tests=tuple(prepared.runner.run_all(cases)))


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


def examine_edited(workspace: Workspace, source: Source) -> Examination | None:
    """Take every stage but shrinking. Return None if it does not build, or is not safe to run."""
    workspace.start_checked_build(source)
    try:
        program = workspace.builder.build(source)
    except CompileError:
        return None
    if workspace.risk_of(source, program.flags):
        return None
    tested = _stress_tested(grade(prepare(workspace, source, program)))
    return _finished(tested, _sanitized(tested), None, workspace.settings.limits.seconds)


def examine_and_shrink(graded: Graded) -> Examination:
    """Shrinking keeps only one core busy, so the sanitizer runs beside it."""
    tested = _stress_tested(graded)
    sanitized = in_background(partial(_sanitized, tested))
    counterexample, seconds = _smallest_failure(tested)
    return _finished(tested, result_of(sanitized), counterexample, seconds)


def _finished(
    tested: StressTested, found: Sanitized, smallest: Run | None, limit: float
) -> Examination:
    return Examination(
        **vars(tested), sanitized=found, counterexample=smallest, seconds_needed=limit
    )


def _stress_tested(graded: Graded) -> StressTested:
    graded.workspace.start_checked_build(graded.source, graded.program.flags)  # It is needed next.
    settings = graded.workspace.settings
    if settings.given or all(run.verdict in (Verdict.TLE, Verdict.MLE) for run in graded.tests):
        return StressTested(**vars(graded), extra=(), was_cut_short=False)
    budget = Budget(settings.extra_inputs_budget, graded.source.language)
    extra, was_cut_short = extra_inputs.run_extra_inputs(graded.runner, budget, graded.too_long)
    return StressTested(**vars(graded), extra=tuple(extra), was_cut_short=was_cut_short)


def _sanitized(tested: StressTested) -> Sanitized:
    try:
        return _with_checks(tested)
    except StartError:  # A sanitizer that cannot start shows nothing about the program.
        return _NOT_SANITIZED


def _with_checks(tested: StressTested) -> Sanitized:
    """Try small inputs, the shortest that fails, and the quickest test of each size in reach."""
    workspace, settings = tested.workspace, tested.workspace.settings
    if not (checked := workspace.checked_build(tested.source, tested.program.flags)):
        return _NOT_SANITIZED
    quick = [run for run in tested.tests if run.execution.seconds < settings.limits.seconds / 2]
    quick.sort(key=lambda run: -run.execution.seconds)
    by_size = {len(run.case): run.case for run in quick if len(run.case) < tested.too_long}
    failing = sorted((run.case for run in tested.failures), key=len)[:1]
    cases = [
        *extra_inputs.distinguishing_inputs()[:_SMALL_SANITIZER_RUNS],
        *by_size.values(),
        *failing,
    ]
    reported = sanitizer.first_report(checked, settings.given or cases)
    unset = sanitizer.first_unset(checked, settings.given or [*SAMPLE_CASES, *failing])
    short_size = None
    if not reported and any(map(is_slow, tested.tests)) and tested.can_be_edited:
        sizes = tested.code.short_sizes[:2]
        short_size = next((size for size in sizes if _overflows_when_scaled(tested, size)), None)
    return Sanitized(workspace.checks_for(tested.source), reported, unset, short_size)


def _overflows_when_scaled(tested: StressTested, size: Node) -> bool:
    """A slow program never gets to the end of its array, so shrink both array and input."""
    twins = (node for node in tested.code.short_sizes if node.text == size.text)
    version = tested.editable.changed(swap_all(twins, str(_SCALED_SIZE)))
    scaled = replace(tested.source, text=version.text)
    checked = tested.workspace.checked_build(scaled, tested.program.flags)
    # An array of exactly 100,000 is enough if the program counts from 0.
    full = _SCALED_SIZE if float(syntax.text(size)) == MAX_COUNT else _SCALED_SIZE + 10
    cases = [family_case("uniform", count, 50) for count in (full // 2, full)]
    reported = checked and sanitizer.first_report(checked, cases)
    return bool(reported and len(reported.case) == full)


def _smallest_failure(tested: StressTested) -> tuple[Run | None, float]:
    """Return the smallest failing input that can be found, and the time limit that it needs."""
    settings, runner = tested.workspace.settings, tested.runner
    failures = [run for run in tested.runs if run.is_counterexample]
    if settings.given:
        return next(iter(failures), None), runner.limits.seconds
    if not failures and any(map(is_slow, tested.tests)) and tested.code.short_sizes:
        patient = runner.within(_LONG_RUN_FACTOR * runner.limits.seconds)
        if (run := patient.run(longest_case())).is_counterexample:
            runner, failures = patient, [run]
    if not failures:
        return None, runner.limits.seconds
    misshapen = [
        run for run in failures if len(run.case) <= extra_inputs.SHORT and run.has_wrong_shape
    ]
    start = min(
        misshapen or failures, key=lambda run: min(len(run.case), run.wrong_step or MAX_COUNT)
    )
    budget = Budget(settings.shrink_budget, tested.source.language)
    passed = [run.case for run in tested.extra if run.verdict is Verdict.AC]
    return extra_inputs.shrunk(runner, start, passed, budget), runner.limits.seconds
