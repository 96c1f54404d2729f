"""The words that the terminal and the HTML page share."""

import re
from collections import Counter

from verify.judge.report import Report
from verify.mistakes.catalogue import MISTAKES, Mistake
from verify.problem.cases import right_output
from verify.problem.explain import brief, explain_step, show_input
from verify.programs.runs import Run, Verdict

MEANINGS = {
    Verdict.AC: "accepted",
    Verdict.WA: "wrong answer",
    Verdict.TLE: "time limit exceeded",
    Verdict.MLE: "memory limit exceeded",
    Verdict.RE: "runtime error",
    Verdict.OLE: "output limit exceeded",
    Verdict.CE: "compile error",
}

_LINES_SHOWN = 5


def headline(report: Report) -> str:
    verdict = f"{MEANINGS[report.verdict]} ({report.verdict})"
    if report.score is None:
        return f"{verdict} on this input"
    beyond = (
        " on an input beyond the 20 tests" if report.score == 100 and report.counterexample else ""
    )
    return f"{report.score} out of 100, {verdict}{beyond}"


def failure_title(report: Report) -> str:
    return "What goes wrong" if report.is_replay else "The smallest failing input found"


def clipped(output: bytes, width: int = 160) -> str:
    """Return the first few lines of a program's output, each cut to a readable length."""
    lines = output[:20_000].decode(errors="replace").rstrip().splitlines()
    shown = [line if len(line) <= width else f"{line[:width]} ..." for line in lines[:_LINES_SHOWN]]
    return "\n".join([*shown, "..."] if len(lines) > _LINES_SHOWN else shown)


def failure_rows(run: Run) -> list[tuple[str, str]]:
    """Return labelled lines that take a student from the input to the first wrong step."""
    case, step, words = run.case, run.wrong_step, run.words
    rows = [
        ("input", show_input(case)),
        ("right output", _as_numbers(right_output(case))),
        ("your output", _as_numbers(run.output) or "(nothing)"),
    ]
    if run.verdict is Verdict.RE:
        rows.append(("what happened", run.crash))
        # Paths in a traceback lead to a scratch copy that is gone.
        errors = re.sub(rb'[^\s"]*live-award-[^\s"]*[/\\]', b"", run.execution.stderr)
        last_lines = b"\n".join(errors.strip().splitlines()[-_LINES_SHOWN:])
        return [*rows, ("its last words", clipped(last_lines))] if last_lines else rows
    if step is None:
        return [*rows, ("what is wrong", "the numbers are right, but the layout is not")]
    if step > len(case):
        return [*rows, ("what is wrong", "every cutoff is right, but more follows them")]
    printed = clipped(words[step - 1], 40) if step <= len(words) else "nothing"
    return [
        *rows,
        ("first wrong step", f"after score {step} of {len(case)}"),
        *explain_step(case, step),
        ("you printed", printed),
    ]


def _as_numbers(output: bytes) -> str:
    """Shorten a well-laid-out line as inputs are shortened. Show anything else as it is."""
    if re.fullmatch(rb"(?:0|[1-9]\d{0,8})(?: (?:0|[1-9]\d{0,8}))*", line := output.rstrip()):
        return brief(list(map(int, line.split())), 30)
    return clipped(output)


def mistakes_of(report: Report) -> list[Mistake]:
    return [MISTAKES[slug] for slug in report.mistakes]


def mistake_counts(reports: list[Report]) -> list[tuple[Mistake, int]]:
    counts = Counter(slug for report in reports for slug in report.mistakes)
    return [(MISTAKES[slug], count) for slug, count in counts.most_common()]
