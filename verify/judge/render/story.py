"""The words that the terminal, the pages and the data files share."""

import re
from collections import Counter

from algorithms.text.decoding import decode
from verify.console.language import later, tr
from verify.judge.causes.messages import as_shown
from verify.judge.report import Remark, Report
from verify.mistakes.catalogue import MISTAKES, Mistake
from verify.problem.cases import right_output
from verify.problem.explain import explain_step, shared_start, show_input
from verify.process.jobs import megabytes
from verify.programs.runs import Run, Verdict, as_compared

MEANINGS = {
    Verdict.AC: later("accepted"),
    Verdict.WA: later("wrong answer"),
    Verdict.TLE: later("time limit exceeded"),
    Verdict.MLE: later("memory limit exceeded"),
    Verdict.RE: later("runtime error"),
    Verdict.OLE: later("output limit exceeded"),
    Verdict.CE: later("compile error"),
}

Rows = list[tuple[str, str]]

_SHOWN, _BEFORE = 160, 60  # Characters of a long output, and how many come before its fault.
_LINES_SHOWN = 5
_ERROR_LINES_SHOWN = 40


def headline(report: Report) -> str:
    if report.verdict is None:
        return tr("Not judged: the run was stopped first.")
    verdict = f"{tr(MEANINGS[report.verdict])} ({report.verdict})"
    if len(report.replays) > 1:
        passed = [run.verdict for run in report.replays].count(Verdict.AC)
        return tr(
            "{verdict}; {passed} of {count} inputs pass",
            verdict=verdict,
            passed=passed,
            count=len(report.replays),
        )
    if report.score is None:
        return tr("{verdict} on this input", verdict=verdict)
    if report.score == 100 and report.counterexample:
        return tr("100 out of 100, but {verdict} on an input beyond the tests", verdict=verdict)
    return tr("{score} out of 100, {verdict}", score=report.score, verdict=verdict)


def sentence(remark: Remark) -> str:
    return (
        tr("Line {line}: {text}", line=remark.line, text=remark.text)
        if remark.line
        else remark.text
    )


def causes(report: Report) -> list[Remark]:
    """Return what leads the report: each cause, and then what came of the search for an edit."""
    remarks = list(report.causes)
    if not remarks:
        named = [
            MISTAKES[slug] for slug in report.mistakes if slug != "too-slow" or not report.slow_part
        ]
        remarks = [Remark(tr("{title}.", title=tr(mistake.title))) for mistake in named]
    if report.mended_score == 100:
        remarks.append(Remark(tr("With this change it scores 100.")))
    elif report.mended_score is not None:
        remarks.append(
            Remark(
                tr(
                    "With this change its answers are right, but it is still too slow, and"
                    " scores {score}.",
                    score=report.mended_score,
                )
            )
        )
    elif report.was_searched and report.compile_error is None:
        remarks.append(Remark(tr("No small change was found that mends it.")))
    return [*remarks, *filter(None, [report.slow_part])]


def warnings(report: Report) -> Rows:
    """Leave out the words of one that has already been given as a cause."""
    said = {(cause.line, cause.text) for cause in report.causes}
    return [
        (slug, tr("See above.") if (remark.line, remark.text) in said else sentence(remark))
        for slug, remark in report.warnings.items()
    ]


def all_notes(report: Report) -> list[str]:
    """Return every sentence, for a format that has one place for them."""
    if not report.is_judged:
        return [headline(report)]
    lead = causes(report) if report.causes or report.slow_part or report.was_searched else []
    parts = [*map(sentence, lead), report.compile_error, *map(sentence, report.warnings.values())]
    return list(dict.fromkeys(filter(None, [*parts, *report.notes])))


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
        for number, run in enumerate(report.replays, 1)
        if run.verdict is not Verdict.AC or run.execution.stderr.strip()
    ]


def failure_rows(report: Report, run: Run) -> Rows:
    """Return labelled lines that take a student from the input to the first wrong step."""
    right, got = as_compared(right_output(run.case)), as_compared(run.output)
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
        rows += [(tr("standard error"), "\n".join(line[:300] for line in lines))] if lines else []
    return rows


def _what_is_wrong(run: Run) -> Rows:
    case, step, words = run.case, run.wrong_step, run.words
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
    return [
        (tr("first wrong step"), tr("after score {step} of {count}", step=step, count=len(case))),
        *explain_step(case, step),
        (
            tr("you printed"),
            decode(words[step - 1][:40]) if step <= len(words) else tr("(nothing)"),
        ),
    ]


def clipped(output: bytes, place: int) -> str:
    """Return the part of an output round this place, in a few lines.

    >>> clipped(b"7 " * 500 + b"9 " * 500, 1000)[52:72]
    '7 7 7 7 7 7 9 9 9 9 '
    """
    start = 0 if place < _SHOWN - _BEFORE else output.rfind(b" ", 0, place - _BEFORE + 1) + 1
    shown = b"\n".join(output[start : start + _SHOWN].split(b"\n")[:_LINES_SHOWN])
    if has_more := start + len(shown) < len(output):
        shown = re.sub(rb" \d*\Z", b"", shown)  # Half a number would mislead.
    return "... " * bool(start) + decode(shown) + " ..." * has_more


def advice(report: Report) -> list[tuple[Mistake, Rows]]:
    """Return each mistake, with why it is one and a hint in the program's own language."""
    found = []
    for mistake in map(MISTAKES.__getitem__, report.mistakes):
        if (
            mistake.slug == "too-slow" and report.slow_part
        ):  # That is more exact than the catalogue.
            found.append((mistake, [(tr("why"), tr(mistake.why))]))
            continue
        rows = [(tr("why"), tr(mistake.why)), (tr("hint"), tr(mistake.hint))]
        if code := mistake.code.get(report.submission.language):
            rows.append((tr("for example"), code))
        found.append((mistake, rows))
    return found


def mistake_counts(reports: list[Report]) -> list[tuple[Mistake, int]]:
    counts = Counter(slug for report in reports for slug in report.mistakes)
    return [(MISTAKES[slug], count) for slug, count in counts.most_common()]
