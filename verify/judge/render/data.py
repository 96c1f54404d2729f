"""The report as JSON and as CSV."""

import csv
import io
import json
import unicodedata

from algorithms.text.errors import printable
from verify.console.terminal import readable_name
from verify.judge.report import Report
from verify.problem.cases import right_output
from verify.programs.runs import Run

GOT_LIMIT = 2000


def as_json(reports: list[Report]) -> str:
    return json.dumps({"programs": [_program(report) for report in reports]}, indent=2)


def _program(report: Report) -> dict[str, object]:
    return {
        "path": report.submission.path,
        "verdict": report.verdict,
        "score": report.score,
        "tests": [
            {
                "number": test.number,
                "verdict": test.verdict,
                "seconds": round(test.seconds, 3),
                "memory_mb": test.memory_mb,
            }
            for test in report.tests
        ],
        "counterexample": report.counterexample and _counterexample(report.counterexample),
        "mistakes": report.mistakes,
        "notes": _notes(report),
    }


def _counterexample(run: Run) -> dict[str, str]:
    return {
        "input": run.case.text,
        "expected": right_output(run.case).decode(),
        "got": run.output.decode(errors="replace")[:GOT_LIMIT],
    }


def _notes(report: Report) -> list[str]:
    return list(filter(None, [report.compile_error, *report.notes]))


def as_csv(reports: list[Report]) -> bytes:
    """Return UTF-8 with a byte-order mark, without which Excel garbles Chinese names."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["student", "path", "score", "verdict", "mistakes", "notes"])
    for report in reports:
        who = report.submission
        cells = (who.student, who.path, report.verdict, " ".join(report.mistakes))
        student, path, verdict, mistakes = map(_inert, cells)
        notes = _inert(" ".join(" ".join(_notes(report)).split()))
        writer.writerow([student, path, report.score, verdict, mistakes, notes])
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: str) -> str:
    """Keep a spreadsheet from reading a cell as a formula.

    >>> _inert("=1+1"), _inert(" ＠x"), _inert("张三")
    ("'=1+1", "' ＠x", '张三')
    """
    cell = printable(readable_name(cell))
    is_formula = unicodedata.normalize("NFKC", cell).lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_formula else cell
