"""Judges one program from start to end, and a class of them side by side."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from algorithms.contest import MAX_COUNT
from verify.judge import growth, hunt, sanitizer, streams
from verify.judge.diagnosis import LONGEST_DIAGNOSED, diagnose
from verify.judge.report import Report, TestResult
from verify.judge.settings import Settings
from verify.judge.submissions import Submission
from verify.problem.cases import Case
from verify.problem.explain import show_input
from verify.process.jobs import MB, Breach, StartError
from verify.process.pool import ProcessPool
from verify.programs.build import DEFAULT_FLAGS, Builder, CompileError, Program
from verify.programs.runs import Run, Runner, Verdict

STAGES = 4
NO_MATCH = "No known mistake matches this failure."

# No honest slowness uses up the time limit on so few scores.
_TINY = 50
_WRONG_COUNTS = ("too-few-numbers", "too-many-numbers")
# A longer input gives an erratic program more chances to show it, and this many still run quickly.
_LONGEST_RERUN = 600
_SMALL_SANITIZER_RUNS = 18  # A sanitized program is slow to start.


def judge_all(
    pool: ProcessPool,
    settings: Settings,
    submissions: list[Submission],
    advance: Callable[[int], None] = lambda stages: None,
) -> list[Report]:
    """Return a report for each, in order. `advance` counts up to `STAGES` for each."""
    with ThreadPoolExecutor(pool.cores + 1) as threads:
        try:
            return list(
                threads.map(lambda s: Judging(pool, settings, s, advance).run(), submissions)
            )
        except BaseException:
            pool.cancelled.set()
            threads.shutdown(cancel_futures=True)
            raise


class Judging:
    """The steps of judging one program."""

    def __init__(
        self,
        pool: ProcessPool,
        settings: Settings,
        submission: Submission,
        advance: Callable[[int], None],
    ) -> None:
        self._pool, self._settings, self._advance = pool, settings, advance
        self._report = Report(submission, is_replay=settings.given is not None)
        self._stages_left = STAGES

    def run(self) -> Report:
        try:
            self._judge()
        except CompileError as error:
            self._report.compile_error = str(error)
        except StartError as error:
            cause = f"This computer cannot run the file: {error.strerror}."
            self._report = Report(self._report.submission, compile_error=cause)
        self._advance(self._stages_left)
        return self._report

    def _stage_done(self) -> None:
        self._stages_left -= 1
        self._advance(1)

    def _judge(self) -> None:
        settings, report = self._settings, self._report
        builder = Builder(self._pool, settings, report.submission.path, report.submission.language)
        program = builder.build()
        runner = Runner(self._pool, program.command, settings.limits)
        stream_use = streams.observe(runner, settings.io, program.source)
        runner = replace(runner, io=stream_use.io)
        report.notes += [*stream_use.notes, *program.notes, *self._source_notes(program)]
        self._stage_done()

        is_native = report.submission.language in DEFAULT_FLAGS
        can_sanitize = settings.sanitize and is_native and not stream_use.mistake
        with ThreadPoolExecutor(1) as aside:
            building = aside.submit(sanitizer.build, builder, program) if can_sanitize else None
            if settings.given is None:
                runs = self._score(runner)
                self._investigate(runner, runs, stream_use.mistake)
            else:
                report.replayed = runner.run(settings.given)
                runs = [report.replayed]
                report.counterexample = runs[0] if runs[0].is_counterexample else None
            if building and (sanitized := building.result()):
                fault = sanitizer.find_fault(runner, sanitized, self._sanitizer_inputs(runs))
                report.notes += filter(None, [fault])

    def _source_notes(self, program: Program) -> list[str]:
        if "ONLINE_JUDGE" in program.source and program.flags and self._settings.io is None:
            return [
                "It was built with ONLINE_JUDGE defined, as online judges do. To judge it as the"
                " contest would, add --io files."
            ]
        return []

    def _score(self, runner: Runner) -> list[Run]:
        tests = self._settings.tests
        runs = runner.run_all(test.case for test in tests)
        for test, run in zip(tests, runs, strict=True):
            usage = run.execution.seconds, run.execution.peak_bytes
            result = TestResult(test.number, test.family, len(test.case), run.verdict, *usage)
            self._report.tests.append(result)
        self._stage_done()
        return runs

    def _investigate(self, runner: Runner, tests: list[Run], known_mistake: str | None) -> None:
        report, seconds = self._report, self._settings.hunt_seconds
        late = [run for run in tests if run.verdict is Verdict.TLE]
        runs = list(tests)
        if len(late) < len(tests):
            too_large = min(
                (len(r.case) for r in late if len(r.case) > _TINY), default=MAX_COUNT + 1
            )
            runs += hunt.hunt(runner, 0 if known_mistake else seconds, too_large)
        self._stage_done()
        if failures := [run for run in runs if run.is_counterexample]:
            start = min(failures, key=lambda run: min(len(run.case), run.wrong_step or MAX_COUNT))
            report.counterexample = hunt.shrunk(runner, start, self._settings.shrink_seconds)
        if known_mistake:
            report.mistakes.append(known_mistake)
            return
        if report.counterexample:
            self._explain_failure(runner, runs, report.counterexample)
        self._explain_limits(runner, runs, late)

    def _explain_failure(self, runner: Runner, runs: list[Run], smallest: Run) -> None:
        report = self._report
        report.mistakes += diagnose(runs, smallest)
        failures = (r for r in runs if r.is_counterexample and len(r.case) <= _LONGEST_RERUN)
        longer = max(failures, key=lambda run: len(run.case), default=smallest)
        if not all(hunt.is_repeatable(runner, run, 1) for run in (smallest, longer)):
            report.mistakes.append("unrepeatable")
            report.notes.append("It answers differently from run to run on the same input.")
        if not report.mistakes or len(smallest.case) > LONGEST_DIAGNOSED:
            if hunt.depends_on_size(runner, smallest):
                count = len(smallest.case)
                report.mistakes = [slug for slug in report.mistakes if slug not in _WRONG_COUNTS]
                report.mistakes.append("size-limit")
                report.notes.append(
                    f"Size is the cause: it passes with n = {count - 1:,} and fails with"
                    f" n = {count:,}, and other long inputs fail too."
                )
            elif not report.mistakes:
                report.notes.append(NO_MATCH)

    def _explain_limits(self, runner: Runner, runs: list[Run], late: list[Run]) -> None:
        report, limits = self._report, self._settings.limits
        stopped = sorted((run for run in runs if run.execution.breach), key=lambda r: len(r.case))
        first = {run.verdict: run for run in reversed(stopped)}
        if run := first.get(Verdict.MLE):
            report.notes.append(
                f"It uses over {limits.memory_bytes // MB} MB with n = {len(run.case):,}. Look for"
                " a huge array, endless recursion, or a list that never stops growing."
            )
        if run := first.get(Verdict.OLE):
            report.notes.append(
                f"It writes far more than the answer with n = {len(run.case):,}. Look for debug"
                " output, or a loop that never ends."
            )
        if not (run := first.get(Verdict.TLE)):
            return
        if len(run.case) <= _TINY or run.execution.breach is Breach.WALL:
            doing = "is still waiting" if run.execution.breach is Breach.WALL else "is still busy"
            text = show_input(run.case).replace("\n", " / ")
            report.notes.append(f"It {doing} when time runs out, on the input {text}.")
            report.mistakes += ["never-ends"] if late else []
        elif late:
            report.mistakes.append("too-slow")
            test = next(test for test in self._settings.tests if test.case is late[0].case)
            if measured := growth.measure(runner, test):
                report.notes.append(growth.describe(measured, report.submission.language))
        else:
            report.notes.append(f"It is too slow on an extra input with n = {len(run.case):,}.")

    def _sanitizer_inputs(self, runs: list[Run]) -> list[Case]:
        """Pick the small inputs, and the quickest of each larger size."""
        if self._settings.given:
            return [self._settings.given]
        usable = [run for run in runs if run.execution.seconds < self._settings.limits.seconds / 2]
        usable.sort(key=lambda run: -run.execution.seconds)
        large = {len(run.case): run.case for run in usable}
        failing = [run.case for run in [self._report.counterexample] if run]
        return [*hunt.telling_inputs()[:_SMALL_SANITIZER_RUNS], *large.values(), *failing]
