"""The sentences that the terminal, the HTML and the data files share."""

import re
from collections import defaultdict
from collections.abc import Iterator

from algorithms.text.decoding import decode
from algorithms.text.errors import printable
from algorithms.text.language import tr, translatable
from verify.judge.advice.catalogue import MISTAKES
from verify.judge.advice.programs import OPENINGS
from verify.judge.conclusions.findings import Evidence, Finding, Role
from verify.judge.conclusions.report import Missing, Report
from verify.judge.evidence.tools import as_shown
from verify.judge.examining.runs import Run, Verdict, as_compared, points
from verify.judge.running.jobs import Confinement, megabytes
from verify.problem.explain import explain_step, shared_start, show_input

MEANINGS = {
    Verdict.AC: translatable("accepted"),
    Verdict.WA: translatable("wrong answer"),
    Verdict.TLE: translatable("time limit exceeded"),
    Verdict.MLE: translatable("memory limit exceeded"),
    Verdict.RE: translatable("runtime error"),
    Verdict.OLE: translatable("output limit exceeded"),
    Verdict.CE: translatable("compile error"),
}
CONFINEMENTS = {
    Confinement.NONE: translatable("The runs were not confined: this system cannot do that."),
    Confinement.PARTIAL: translatable(
        "Each run was confined to its own folder, but on this Linux it could still empty a file."
    ),
    Confinement.FULL: translatable("Each run was confined to its own folder."),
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
            " say. The rest of this report supposes that you have fixed that. It then scores"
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


def as_typed(text: str) -> str:
    """Spell out what a terminal or a page would hide or obey, but keep tabs and line ends."""
    return re.sub(r"[^\t\n]+", lambda part: printable(part[0]), text)


def sentence(finding: Finding) -> str:
    if not finding.lines:
        is_aside = finding.role is Role.ALSO_SEEN
        return tr("Also seen: {text}", text=finding.sentence) if is_aside else finding.sentence
    if finding.role is Role.ALSO_SEEN:
        return tr("Also seen, on line {line}: {text}", line=finding.lines[0], text=finding.sentence)
    return tr("Line {line}: {text}", line=finding.lines[0], text=finding.sentence)


def diagnosis(report: Report) -> list[Finding]:
    return [finding for finding in report.diagnosis if finding.sentence]


def line_shown(report: Report, finding: Finding) -> str:
    """Return the line that a finding is about, unless an edit shows it already."""
    if not (finding.lines and report.source) or finding.evidence is Evidence.EDIT:
        return ""
    code = report.source.line(finding.lines[0]).strip()[:200].expandtabs()
    # Without a label it would read as the advice that it follows.
    return code and tr("Your line {line}: {code}", line=finding.lines[0], code=code)


def warnings(report: Report) -> Rows:
    return [(each.slug, sentence(each)) for each in report.warning_findings if each.sentence]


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
    parts += [*(text for _, text in warnings(report)), *notes(report), *report.doubts]
    return list(dict.fromkeys(filter(None, parts)))


def remarks(row: Report | Missing) -> list[str]:
    """Return what the coach must know of a row, beside its score."""
    if isinstance(row, Missing):
        return [row.in_full]
    why = [text for _, text in warnings(row)] if row.is_refused else []
    if row.failure:
        why = [notes(row)[-1] if row.is_judged else headline(row)]
    return [*why, " ".join(row.doubts)] if row.doubts else why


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


def advice(report: Report, finding: Finding) -> Rows:
    """Return why its mistake is one, and a hint. A tested edit needs neither."""
    first = next(each for each in report.findings if each.slug == finding.slug)
    if not finding.slug or finding is not first or finding.role > Role.SYMPTOM or report.edits:
        return []
    mistake = MISTAKES[finding.slug]
    rows = [(tr("why"), tr(mistake.why)), (tr("hint"), tr(mistake.hint))]
    opening = OPENINGS.get(report.submission.language)
    if mistake.needs_files and opening and report.io != "stdio":
        rows.append((tr("for example"), opening))
    return rows


def to_go_over(reports: list[Report]) -> list[tuple[str, str, list[str]]]:
    """Return each topic's slug, title and students, the commonest first."""
    students = defaultdict(list)
    for report in reports:
        for topic in dict.fromkeys(_topics(report)):
            students[topic].append(report.student)
    return [
        (*topic, students[topic]) for topic in sorted(students, key=lambda t: -len(students[t]))
    ]


def _topics(report: Report) -> Iterator[tuple[str, str]]:
    """Each reason for slowness is a topic of its own."""
    reasons = [each.topic for each in report.findings if each.topic and each.role is Role.SLOWNESS]
    if report.compile_error is not None:
        yield "compile-error", tr(MISTAKES["compile-error"].title)
    for slug in report.mistakes:
        title = tr(MISTAKES[slug].title)
        if slug == "too-slow" and reasons:
            yield from ((slug, tr("{title}. {why}", title=title, why=each)) for each in reasons)
        else:
            yield slug, title
    yield from (
        ("", each.topic) for each in report.findings if each.topic and each.role is Role.IDEA
    )
