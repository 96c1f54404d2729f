"""Detects programs that declare too much memory, never end, or nearly run out of time."""

import re
from collections.abc import Iterator

from algorithms.text.language import tr
from verify.judge.conclusions.findings import Finding, Role, note
from verify.judge.examining.examination import Examination, is_slow
from verify.judge.examining.runs import Verdict
from verify.judge.running.jobs import MB, Breach, Limits
from verify.judge.source import syntax
from verify.judge.source.syntax import Code
from verify.problem.explain import show_input

_NEAR = 0.8


def detect(examination: Examination) -> Iterator[Finding]:
    limits, arrays = examination.runner.limits, examination.program.arrays
    never_starts = all(run.verdict in (Verdict.MLE, Verdict.RE) for run in examination.tests)
    yield from declared_memory(examination.code, arrays, limits, is_fatal=never_starts)
    if sizes := [len(run.case) for run in examination.runs if run.verdict is Verdict.MLE]:
        sentence = tr(
            "It uses over {limit} MB with n = {n:,}. Look for something that is huge, or that"
            " never stops growing.",
            limit=limits.memory_bytes // MB,
            n=min(sizes),
        )
        yield Finding(Role.SYMPTOM, sentence=sentence)
    yield from _never_ends(examination)
    passed = [run.execution.seconds for run in examination.tests if run.verdict is Verdict.AC]
    yield from near_time_limit(max(passed, default=0), limits.seconds)
    if examination.was_cut_short:
        sentence = tr(
            "Time ran out before the most important extra inputs were all tried, so a fault may"
            " have been missed."
        )
        yield Finding(Role.WARNING, "search-cut-short", sentence)


def declared_memory(
    code: Code, arrays: dict[str, int], limits: Limits, *, is_fatal: bool
) -> list[Finding]:
    if (total := sum(arrays.values())) <= limits.memory_bytes:
        return []
    symbol = max(arrays, key=arrays.__getitem__)
    # A compiler's symbol is the name with something added at either end.
    pattern = r"(^_?|\d){}(E|B5.*|\.\d+)?$"
    names = syntax.names_in(code.root)
    fitting = (name for name in names if re.search(pattern.format(re.escape(name)), symbol))
    name = max(fitting, key=len, default=symbol)
    sentence = tr(
        "The array {name} is too large: it takes {size}. The contest counts all declared memory,"
        " used or not. Here that is {total}, and the limit is {limit}.",
        name=name,
        size=_size(arrays[symbol]),
        total=_size(total),
        limit=_size(limits.memory_bytes),
    )
    lines = (syntax.line_of(node),) if (node := code.declared(name)) else ()
    findings = [Finding(Role.WARNING, "declared-memory", sentence, lines, name=name)]
    if is_fatal:
        findings.append(Finding(Role.SOLE_CAUSE, "array-too-large", sentence, lines, name=name))
    return findings


def _size(size: int) -> str:
    return f"{size / MB:.0f} MB" if size < 10_000 * MB else f"{size / MB / 1024:.0f} GB"


def _never_ends(examination: Examination) -> Iterator[Finding]:
    runner = examination.runner
    stuck = (run for run in examination.runs if run.verdict is Verdict.TLE and not is_slow(run))
    if not (run := min(stuck, key=lambda run: len(run.case), default=None)):
        return
    patient = runner.within(runner.limits.seconds + 1)
    if runner.limits.seconds < 1 and patient.run(run.case).verdict is not Verdict.TLE:
        yield note(
            tr(
                "Even a short input takes longer than the time limit, but it does finish."
                " The limit may be too low."
            )
        )
        return
    if run.execution.breach is Breach.WALL:
        sentence = tr("It is still waiting when time runs out, on the input {input}.")
    else:
        sentence = tr("It is still busy when time runs out, on the input {input}.")
    sentence = sentence.format(input=show_input(run.case).replace("\n", " / "))
    is_in_a_test = any(test.verdict is Verdict.TLE for test in examination.tests)
    yield Finding(Role.SYMPTOM, "never-ends", sentence) if is_in_a_test else note(sentence)


def near_time_limit(seconds: float, limit: float) -> Iterator[Finding]:
    if seconds > _NEAR * limit:
        sentence = tr(
            "One test passed in {seconds:.2f} s, close to the limit of {limit:g} s. It may fail on"
            " a slower computer.",
            seconds=seconds,
            limit=limit,
        )
        yield Finding(Role.WARNING, "near-time-limit", sentence)
