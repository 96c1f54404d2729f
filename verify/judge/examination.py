"""Builds one source and runs it on everything: the tests, extra inputs, and the sanitizer.

A student's program and an edited one get exactly the same.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from algorithms.contest import MAX_COUNT
from verify.judge.causes import hunt, sanitizer, streams, warnings
from verify.judge.causes.sanitizer import Checks, Fault
from verify.judge.report import Remark
from verify.judge.settings import Settings
from verify.problem.cases import Case
from verify.process.jobs import Breach, Execution
from verify.programs.build import Builder, Program
from verify.programs.runs import Run, Runner, Verdict, points
from verify.programs.source import Source

TINY = 50  # No honest slowness uses up the time limit on so few scores.
_SMALL_SANITIZER_RUNS = 18  # A sanitized program is slow to start.


@dataclass
class Examination:
    source: Source
    program: Program
    runner: Runner
    stream_use: streams.StreamUse
    too_large: Remark | None  # An array that is over the memory limit.
    tests: list[Run]  # Or the given inputs.
    extra: list[Run]
    was_cut_short: bool = False
    was_sanitized: bool = False
    fault: Fault | None = None

    @property
    def runs(self) -> list[Run]:
        return self.tests + self.extra

    @property
    def failures(self) -> list[Run]:
        """The runs that went wrong in some way other than plain slowness."""
        return [run for run in self.runs if run.verdict is not Verdict.AC and not is_slow(run)]

    @property
    def is_blocked(self) -> bool:
        """Whether its files or its arrays are wrong so that further checks are pointless."""
        return bool(self.stream_use.mistake or self.too_large)

    @property
    def score(self) -> int:
        return points([run.verdict for run in self.tests])


def is_slow(run: Run) -> bool:
    return run.execution.breach is Breach.CPU and len(run.case) > TINY


def examine(
    builder: Builder,
    settings: Settings,
    source: Source,
    checks: Checks | None,
    step_done: Callable[[], None] = lambda: None,
) -> Examination:
    """Raise `CompileError` if it does not build. With no `checks`, there is no sanitizer."""
    with ThreadPoolExecutor(1) as aside:
        # The sanitizer's build is the longest step, so it starts first, and has a meter of its own.
        flags = builder.flags_for(source.language) if checks else ()
        building = checks and aside.submit(
            sanitizer.build, builder.metered(), source, flags, checks
        )
        found = _run(builder, settings, source, builder.build(source), step_done)
        if not (checks and building) or found.is_blocked:
            return found
        checked = building.result()
    if found.program.newer_standard:
        checked = sanitizer.build(builder, source, found.program.flags, checks)
    if checked:
        found.was_sanitized = True
        found.fault = sanitizer.find_fault(
            found.runner, source, checked, _to_sanitize(found, settings)
        )
        if not found.fault and any(map(is_slow, found.tests)):
            found.fault = sanitizer.find_short_array(
                builder, found.runner, source, found.program, checks
            )
    return found


def _run(
    builder: Builder,
    settings: Settings,
    source: Source,
    program: Program,
    step_done: Callable[[], None],
) -> Examination:
    runner = Runner(builder.pool, program.command, settings.limits)
    stream_use = streams.observe(runner, settings.io, source)
    runner = replace(runner, io=stream_use.io)
    too_large = warnings.declared_memory(source, program.arrays, settings.limits)
    found = Examination(source, program, runner, stream_use, too_large, [], [])
    cases = settings.given or [test.case for test in settings.tests]
    step_done()
    if too_large and settings.io == "files":  # The contest would not even start it.
        refused = Execution(0, 0, sum(program.arrays.values()), Breach.MEMORY, b"", b"", {})
        found.tests = [Run(case, refused, b"") for case in cases]
        return found
    found.tests = runner.run_all(cases)
    step_done()
    late = [len(run.case) for run in found.tests if run.verdict is Verdict.TLE]
    if not settings.given and len(late) < len(cases):
        too_long = min((size for size in late if size > TINY), default=MAX_COUNT + 1)
        seconds = 0 if stream_use.mistake else settings.hunt_seconds
        found.extra, found.was_cut_short = hunt.hunt(runner, seconds, too_long)
    return found


def _to_sanitize(found: Examination, settings: Settings) -> list[Case]:
    """Pick the small inputs, the shortest that fails, and the quickest of each larger size."""
    if settings.given:
        return list(settings.given)
    usable = [run for run in found.tests if run.execution.seconds < settings.limits.seconds / 2]
    usable.sort(key=lambda run: -run.execution.seconds)
    by_size = {len(run.case): run.case for run in usable}
    failing = sorted((run.case for run in found.failures), key=len)[:1]
    return [*hunt.telling_inputs()[:_SMALL_SANITIZER_RUNS], *by_size.values(), *failing]
