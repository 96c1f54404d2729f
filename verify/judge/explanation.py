"""From what an examination saw to a failing input, named mistakes, and the likeliest causes."""

from dataclasses import replace

from algorithms.contest import MAX_COUNT
from algorithms.text.decoding import decode
from verify.console.language import tr
from verify.judge.causes import hunt, messages, sanitizer, slowness
from verify.judge.causes.diagnosis import LONGEST_DIAGNOSED, diagnose
from verify.judge.examination import Examination, is_slow
from verify.judge.report import Remark, Report
from verify.judge.settings import Settings
from verify.problem.explain import show_input
from verify.problem.inputs import family_case
from verify.process.jobs import MB, Breach
from verify.programs.runs import Run, Runner, Verdict
from verify.programs.source import NATIVE

# A longer input gives an erratic program more chances to show it, and this many still run quickly.
_LONGEST_RERUN = 600
_WRONG_COUNTS = ("too-few-numbers", "too-many-numbers")
_PATIENCE = 4  # Time limits that a slow program gets, to show a fault that needs a long input.


def explain(report: Report, found: Examination, settings: Settings) -> None:
    runner = found.runner
    failures = [run for run in found.runs if run.is_counterexample]
    if (
        not (failures or settings.given)
        and any(map(is_slow, found.tests))
        and sanitizer.short_sizes(found.source)
    ):
        runner = runner.within(_PATIENCE * runner.limits.seconds)
        if (run := runner.run(family_case("descending", MAX_COUNT, 50))).is_counterexample:
            failures, report.counterexample_seconds = [run], runner.limits.seconds
    if failures:
        start = min(failures, key=lambda run: min(len(run.case), run.wrong_step or MAX_COUNT))
        report.counterexample = (
            failures[0] if settings.given else hunt.shrunk(runner, start, settings.shrink_seconds)
        )

    report.causes += _from_tools(report, found)
    if found.stream_use.mistake:
        report.mistakes.append(found.stream_use.mistake)
    elif not (settings.given or (found.too_large and found.failures)):
        if report.counterexample:
            _name_mistakes(report, runner, found.runs, report.counterexample)
        _explain_limits(report, found)


def _from_tools(report: Report, found: Examination) -> list[Remark]:
    """Also add the sanitizer's finding to the warnings."""
    source, smallest = found.source, report.counterexample
    suspects = messages.from_warnings(source, found.program.warnings)
    fault = found.fault.remark if found.fault else None
    if found.fault and fault:
        # The compiler names a cause, such as a wrong format. The sanitizer sees only its effect.
        fault = next((each for each in suspects if each.line == fault.line), fault)
        text = tr(
            "{fault} That is undefined behaviour: it can work on one computer and fail on the next."
            " It happens with n = {n:,}.",
            fault=fault.text,
            n=len(found.fault.case),
        )
        report.warnings["undefined-behaviour"] = replace(fault, text=text)
    elif source.language == "C":  # There, the sanitizer lets a missing return pass.
        for remark in (each for each in suspects if "return" in each.try_first):
            report.warnings["undefined-behaviour"] = remark
    if not (found.failures or smallest):
        return []
    if only := found.stream_use.cause or found.too_large:
        return [only]
    if smallest and smallest.verdict is Verdict.RE and source.language not in NATIVE:
        fault = messages.from_crash(source, decode(smallest.execution.stderr))
    crlf = report.warnings.get("crlf-input") if smallest and smallest.case.raw else None
    return list(dict.fromkeys(filter(None, [crlf, *suspects, fault])))


def _name_mistakes(report: Report, runner: Runner, runs: list[Run], smallest: Run) -> None:
    if smallest.verdict is Verdict.OLE or smallest.case.raw:
        return
    report.mistakes += diagnose(runs, smallest)
    failures = (r for r in runs if r.is_counterexample and len(r.case) <= _LONGEST_RERUN)
    longer = max(failures, key=lambda run: len(run.case), default=smallest)
    if not all(hunt.is_repeatable(runner, run, 1) for run in (smallest, longer)):
        report.mistakes.append("unrepeatable")
    count = len(smallest.case)
    if (not report.mistakes or count > LONGEST_DIAGNOSED) and hunt.depends_on_size(
        runner, smallest
    ):
        report.mistakes = [
            *(slug for slug in report.mistakes if slug not in _WRONG_COUNTS),
            "size-limit",
        ]
        report.notes.append(
            tr(
                "It passes with n = {shorter:,} and fails with n = {n:,}. Other long inputs fail"
                " too.",
                shorter=count - 1,
                n=count,
            )
        )


def _explain_limits(report: Report, found: Examination) -> None:
    runner, limits = found.runner, found.runner.limits
    first = {run.verdict: run for run in sorted(found.runs, key=lambda run: -len(run.case))}
    if run := first.get(Verdict.MLE):
        text = tr(
            "It uses over {limit} MB with n = {n:,}. Look for a huge array, endless recursion, or a"
            " list that never stops growing.",
            limit=limits.memory_bytes // MB,
            n=len(run.case),
        )
        report.causes.append(Remark(text))
    if not (run := first.get(Verdict.TLE)):
        return
    late = [test for test in found.tests if test.verdict is Verdict.TLE]
    if not is_slow(run):
        patient = runner.within(limits.seconds + 1)
        shown = show_input(run.case).replace("\n", " / ")
        if limits.seconds < 1 and patient.run(run.case).verdict is not Verdict.TLE:
            report.notes.append(
                tr(
                    "Even a short input takes longer than the time limit, but it does finish."
                    " Most of that time is start-up, so the limit may be too low."
                )
            )
            return
        if run.execution.breach is Breach.WALL:
            report.notes.append(
                tr("It is still waiting when time runs out, on the input {input}.", input=shown)
            )
        else:
            report.notes.append(
                tr("It is still busy when time runs out, on the input {input}.", input=shown)
            )
        report.mistakes += ["never-ends"] if late else []
    elif late:
        report.mistakes.append("too-slow")
        growth = slowness.measure(runner, late[0].case)
        # An overrun can make a quick loop run away, and then the loop is not to blame.
        if found.fault and not (growth and growth.is_steep):
            report.causes.append(found.fault.remark)
        else:
            report.slow_part = slowness.costly_part(found.source, growth)
        report.notes += [slowness.describe(growth)] if growth else []
    else:
        report.notes.append(tr("It is too slow on an extra input with n = {n:,}.", n=len(run.case)))
