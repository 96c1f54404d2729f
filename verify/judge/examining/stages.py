"""Takes one built program through its examination.

`prepare` sees where it prints, and `mark` runs the tests, which give the score. The extra inputs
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
    Hunted,
    Marked,
    Prepared,
    Sanitized,
    is_slow,
)
from verify.judge.examining.runs import Run, Runner, Verdict
from verify.judge.examining.settings import Budget
from verify.judge.examining.workspace import Lab
from verify.judge.running.jobs import Breach, Execution, StartError
from verify.judge.source import syntax
from verify.judge.source.changes import swap_all
from verify.judge.source.files import CompileError, Source
from verify.problem.cases import SAMPLE_CASES, Case
from verify.problem.families import family_case
from verify.threads import aside, result_of

_SMALL_SANITIZER_RUNS = 18  # A sanitized program is slow to start.
_SCALED_SIZE = 700  # Still more than there are different scores.
_PATIENCE = 4  # Time limits that a slow program gets, to show a fault that needs a long input.
_NOT_SANITIZED = Sanitized(None, None, None, None)


def longest_case() -> Case:
    """Return an input that fills every array, and on which the usual slow programs are quickest."""
    return family_case("descending", MAX_COUNT, 50)


def prepare(lab: Lab, source: Source, program: Program) -> Prepared:
    settings = lab.settings
    runner = Runner(lab.pool, program, settings.limits)
    probe, io_used = _see_streams(runner, settings.io)
    runner = replace(runner, io=settings.io or io_used or "both")
    code = lab.code_of(source, program.flags)
    return Prepared(lab, source, code, program, runner, probe, io_used)


def mark(prepared: Prepared) -> Marked:
    settings, declared = prepared.lab.settings, sum(prepared.program.arrays.values())
    cases = settings.given or [test.case for test in settings.tests]
    if settings.io == "files" and declared > settings.limits.memory_bytes:
        refused = Execution(0, 0, declared, Breach.MEMORY, b"", b"", {})  # As in the contest.
        return Marked(**vars(prepared), tests=tuple(Run(case, refused, b"") for case in cases))
    return Marked(**vars(prepared), tests=tuple(prepared.runner.run_all(cases)))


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
    """Take every stage but shrinking. Return None if it does not build, or is not safe to run."""
    lab.start_checked_build(source)
    try:
        program = lab.builder.build(source)
    except CompileError:
        return None
    if lab.risk_of(source, program.flags):
        return None
    hunted = _hunted(mark(prepare(lab, source, program)))
    return _finished(hunted, _sanitized(hunted), None, lab.settings.limits.seconds)


def examine_and_shrink(marked: Marked) -> Examination:
    """Shrinking keeps only one core busy, so the sanitizer runs beside it."""
    hunted = _hunted(marked)
    sanitized = aside(partial(_sanitized, hunted))
    counterexample, seconds = _smallest_failure(hunted)
    return _finished(hunted, result_of(sanitized), counterexample, seconds)


def _finished(hunted: Hunted, found: Sanitized, smallest: Run | None, limit: float) -> Examination:
    return Examination(
        **vars(hunted), sanitized=found, counterexample=smallest, seconds_needed=limit
    )


def _hunted(marked: Marked) -> Hunted:
    marked.lab.start_checked_build(marked.source, marked.program.flags)  # It is needed next.
    settings = marked.lab.settings
    if settings.given or all(run.verdict in (Verdict.TLE, Verdict.MLE) for run in marked.tests):
        return Hunted(**vars(marked), extra=(), was_cut_short=False)
    budget = Budget(settings.hunt_budget, marked.source.language)
    extra, was_cut_short = extra_inputs.hunt(marked.runner, budget, marked.too_long)
    return Hunted(**vars(marked), extra=tuple(extra), was_cut_short=was_cut_short)


def _sanitized(hunted: Hunted) -> Sanitized:
    try:
        return _with_checks(hunted)
    except StartError:  # The sanitizer's own trouble shows nothing of the program.
        return _NOT_SANITIZED


def _with_checks(hunted: Hunted) -> Sanitized:
    """Try small inputs, the shortest that fails, and the quickest test of each size in reach."""
    lab, settings = hunted.lab, hunted.lab.settings
    if not (checked := lab.checked_build(hunted.source, hunted.program.flags)):
        return _NOT_SANITIZED
    quick = [run for run in hunted.tests if run.execution.seconds < settings.limits.seconds / 2]
    quick.sort(key=lambda run: -run.execution.seconds)
    by_size = {len(run.case): run.case for run in quick if len(run.case) < hunted.too_long}
    failing = sorted((run.case for run in hunted.failures), key=len)[:1]
    cases = [*extra_inputs.telling_inputs()[:_SMALL_SANITIZER_RUNS], *by_size.values(), *failing]
    reported = sanitizer.first_report(checked, settings.given or cases)
    unset = sanitizer.first_unset(checked, settings.given or [*SAMPLE_CASES, *failing])
    short_size = None
    if not reported and any(map(is_slow, hunted.tests)) and hunted.can_be_edited:
        sizes = hunted.code.short_sizes[:2]
        short_size = next((size for size in sizes if _overflows_when_scaled(hunted, size)), None)
    return Sanitized(lab.checks_for(hunted.source), reported, unset, short_size)


def _overflows_when_scaled(hunted: Hunted, size: Node) -> bool:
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


def _smallest_failure(hunted: Hunted) -> tuple[Run | None, float]:
    """Return the smallest failing input that can be found, and the time limit that it needs."""
    settings, runner = hunted.lab.settings, hunted.runner
    failures = [run for run in hunted.runs if run.is_counterexample]
    if settings.given:
        return next(iter(failures), None), runner.limits.seconds
    if not failures and any(map(is_slow, hunted.tests)) and hunted.code.short_sizes:
        patient = runner.within(_PATIENCE * runner.limits.seconds)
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
    budget = Budget(settings.shrink_budget, hunted.source.language)
    passed = [run.case for run in hunted.extra if run.verdict is Verdict.AC]
    return extra_inputs.shrunk(runner, start, passed, budget), runner.limits.seconds
