"""The words that the terminal, the pages and the data files share."""

import re
from collections import Counter

from algorithms.text.decoding import decode
from algorithms.text.language import later, tr
from verify.judge.advice.catalogue import MISTAKES, Mistake
from verify.judge.advice.examples import FILES, Example
from verify.judge.conclusions.findings import Evidence, Finding
from verify.judge.conclusions.report import Report
from verify.judge.evidence.tools import as_shown
from verify.judge.examining.runs import Run, Verdict, as_compared, points
from verify.judge.running.jobs import Confinement, megabytes
from verify.problem.explain import explain_step, shared_start, show_input

MEANINGS = {
    Verdict.AC: later("accepted"),
    Verdict.WA: later("wrong answer"),
    Verdict.TLE: later("time limit exceeded"),
    Verdict.MLE: later("memory limit exceeded"),
    Verdict.RE: later("runtime error"),
    Verdict.OLE: later("output limit exceeded"),
    Verdict.CE: later("compile error"),
}
CONFINEMENTS = {
    Confinement.NONE: later("The runs were not confined: this system cannot do that."),
    Confinement.PARTIAL: later(
        "Each run was confined to its own folder, but on this Linux it could still empty a file."
    ),
    Confinement.FULL: later("Each run was confined to its own folder."),
}

Rows = list[tuple[str, str]]

_SHOWN, _BEFORE = 160, 60  # Characters of a long output, and how many come before its fault.
_LINES_SHOWN = 5
_ERROR_LINES_SHOWN = 40


def headline(report: Report) -> str:
    if report.verdict is None:
        why = report.failure or tr("the run was stopped first")
        return tr("Not judged: {why}.", why=why)
    if report.is_refused:
        return tr(
            "0 out of 100 (CE): the contest would not find it, or not compile it, as the warnings"
            " say. The rest of this report supposes that you have mended that. It then scores"
            " {score}.",
            score=points([run.verdict for run in report.runs]),
        )
    verdict = f"{tr(MEANINGS[report.verdict])} ({report.verdict})"
    if report.is_replay and len(report.runs) > 1:
        passed = [run.verdict for run in report.runs].count(Verdict.AC)
        return tr(
            "{verdict}; {passed} of {count} inputs pass",
            verdict=verdict,
            passed=passed,
            count=len(report.runs),
        )
    if report.score is None:
        return tr("{verdict} on this input", verdict=verdict)
    if report.score == 100 and not report.is_diagnosed:
        return tr("100 out of 100 on the tests")
    if report.score == 100 and report.counterexample:
        return tr("100 out of 100, but {verdict} on an input beyond the tests", verdict=verdict)
    return tr("{score} out of 100, {verdict}", score=report.score, verdict=verdict)


def sentence(finding: Finding) -> str:
    if not finding.lines:
        return finding.sentence
    if finding.evidence is Evidence.GUESS:
        return tr("Line {line} (a guess): {text}", line=finding.lines[0], text=finding.sentence)
    return tr("Line {line}: {text}", line=finding.lines[0], text=finding.sentence)


def diagnosis(report: Report) -> list[Finding]:
    return [finding for finding in report.diagnosis if finding.sentence]


def line_shown(report: Report, finding: Finding) -> str:
    """Return the line that a finding is about, unless an edit shows it already."""
    if not (finding.lines and report.source) or finding.edits:
        return ""
    code = report.source.line(finding.lines[0]).strip()[:200].expandtabs()
    # Without a label it would read as the advice that it follows.
    return code and tr("Your line {line}: {code}", line=finding.lines[0], code=code)


def warnings(report: Report) -> Rows:
    """Leave out the words of one that the diagnosis has given already."""
    said = {finding.sentence for finding in report.diagnosis}
    return [
        (warning.slug, tr("See above.") if warning.sentence in said else sentence(warning))
        for warning in report.warning_findings
    ]


def notes(report: Report) -> list[str]:
    if report.is_judged and not report.is_diagnosed:
        why = report.failure or tr("the run was stopped first")
        return [*report.notes, tr("Only the tests were tried, with no diagnosis: {why}.", why=why)]
    return report.notes


def all_notes(report: Report) -> list[str]:
    """Return every sentence, for a format that has one place for them."""
    if not report.is_judged:
        return [headline(report), *report.doubts]
    parts = [headline(report) if report.is_refused else None]
    parts += [*map(sentence, diagnosis(report)), report.compile_error]
    parts += [*map(sentence, report.warning_findings), *notes(report), *report.doubts]
    return list(dict.fromkeys(filter(None, parts)))


def usage(report: Report) -> str:
    runs = report.tests
    seconds = max(run.execution.seconds for run in runs)
    peak = megabytes(max(run.execution.peak_bytes or 0 for run in runs) or None)
    passed = [run.verdict for run in runs].count(Verdict.AC)
    text = tr(
        "{passed} of {count} passed; at most {seconds:.2f} s",
        passed=passed,
        count=len(runs),
        seconds=seconds,
    )
    return f"{text}, {peak:.0f} MB" if peak else text


def shown_runs(report: Report) -> list[tuple[str, Rows]]:
    """Return a title and labelled lines for each run that is worth a look."""
    if not report.is_replay:
        failing = filter(None, [report.counterexample])
        return [
            (tr("The smallest failing input found"), failure_rows(report, run)) for run in failing
        ]
    return [
        (
            tr("Input {number}: {verdict}", number=number, verdict=tr(MEANINGS[run.verdict])),
            failure_rows(report, run),
        )
        for number, run in enumerate(report.runs, 1)
        if run.verdict is not Verdict.AC or run.execution.stderr.strip()
    ]


def failure_rows(report: Report, run: Run) -> Rows:
    """Return labelled lines that take a student from the input to the first wrong step."""
    right, got = as_compared(run.case.answer).decode(), decode(as_compared(run.output))
    differs_at = shared_start(right, got)
    rows = [(tr("input"), show_input(run.case))]
    if b"\r" in run.case.data:
        rows.append((tr("line ends"), "Windows (CRLF)"))
    rows.append((tr("right output"), clipped(right, differs_at)))
    if run.verdict in (Verdict.AC, Verdict.WA) or got:
        rows.append((tr("your output"), clipped(got, differs_at) or tr("(nothing)")))
    rows += _what_is_wrong(run)
    if (report.is_replay or run.verdict is Verdict.RE) and report.source:
        lines = as_shown(report.source, decode(run.execution.stderr)).strip().splitlines()
        shown = _ERROR_LINES_SHOWN if report.is_replay else _LINES_SHOWN
        if len(lines) > shown + 1:
            lines[shown // 2 : -shown // 2] = ["..."]
        if lines:
            rows.append((tr("standard error"), "\n".join(line[:300] for line in lines)))
    return rows


def _what_is_wrong(run: Run) -> Rows:
    case, step = run.case, run.wrong_step
    if run.verdict is Verdict.RE:
        return [(tr("what happened"), run.crash)]
    if run.verdict is Verdict.OLE:
        return [(tr("what happened"), tr("it printed far more than the answer, and was stopped"))]
    if run.verdict is not Verdict.WA:
        return []
    if step is None:
        return [(tr("what is wrong"), tr("the numbers are right, but the layout is not"))]
    if step > len(case):
        return [(tr("what is wrong"), tr("every cutoff is right, but more follows them"))]
    words = decode(b" ".join(run.words)).split(" ")  # One word alone is too short to decode well.
    return [
        (tr("first wrong step"), tr("after score {step} of {count}", step=step, count=len(case))),
        *explain_step(case, step),
        (tr("you printed"), "".join(words[step - 1 : step])[:40] or tr("(nothing)")),
    ]


def clipped(output: str, place: int) -> str:
    """Return the part of an output round this place, in a few lines.

    >>> clipped("7 " * 500 + "9 " * 500, 1000)[52:72]
    '7 7 7 7 7 7 9 9 9 9 '
    """
    start = 0 if place < _SHOWN - _BEFORE else output.rfind(" ", 0, place - _BEFORE + 1) + 1
    shown = "\n".join(output[start : start + _SHOWN].split("\n")[:_LINES_SHOWN])
    if start + len(shown) < len(output):
        shown = re.sub(r" \d*\Z", "", shown) + " ..."  # Half a number would mislead.
    return f"... {shown}" if start else shown


def advice(report: Report) -> list[tuple[Mistake, Rows]]:
    """Return each mistake, with why it is one and a hint in the program's own language."""
    entries = []
    for mistake in (MISTAKES[slug] for slug in report.mistakes):
        rows = [(tr("why"), tr(mistake.why)), (tr("hint"), tr(mistake.hint))]
        if not report.edits:  # A tested edit says more than an example.
            rows += _example(mistake.example, report)
        entries.append((mistake, rows))
    return entries


def _example(example: Example | None, report: Report) -> Rows:
    language = report.submission.language.name
    if not example or language not in example.code or (example is FILES and report.io == "stdio"):
        return []
    rows = [
        (tr("for example"), example.code[language]),
        (tr("in this example"), tr(example.legend)),
        (tr("at the top of the file"), example.needs(language)),
    ]
    return [(label, value) for label, value in rows if value]


def mistake_counts(reports: list[Report]) -> list[tuple[tuple[str, str], int]]:
    """Count the programs by each mistake's slug and title. Each kind of slowness has its own."""
    return Counter(topic for report in reports for topic in _topics(report)).most_common()


def _topics(report: Report) -> list[tuple[str, str]]:
    slugs = report.mistakes + ["compile-error"] * (report.compile_error is not None)
    kinds = [("too-slow", each.topic) for each in report.findings if each.topic]
    others = [slug for slug in slugs if not (kinds and slug == "too-slow")]
    return list(dict.fromkeys([*((slug, tr(MISTAKES[slug].title)) for slug in others), *kinds]))
