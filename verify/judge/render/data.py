"""The report as JSON and as CSV."""

import csv
import io
import json
import unicodedata
from dataclasses import asdict

from algorithms.text.decoding import decode
from algorithms.text.errors import printable
from verify.console.terminal import readable_name
from verify.judge.render import story
from verify.judge.report import Missing, Report
from verify.process.jobs import megabytes
from verify.programs.runs import Run

GOT_LIMIT = 2000
NO_PROGRAM = "NONE"


def as_json(reports: list[Report], missing: list[Missing]) -> str:
    absent = [{"student": each.student, "reason": each.reason} for each in missing]
    return json.dumps({"programs": list(map(_program, reports)), "missing": absent}, indent=2)


def _program(report: Report) -> dict[str, object]:
    return {
        "student": report.submission.student,
        "path": report.submission.path,
        "verdict": report.verdict,
        "score": report.score,
        "tests": [
            {
                "number": number,
                "verdict": test.verdict,
                "seconds": round(test.execution.seconds, 3),
                "memory_mb": megabytes(test.execution.peak_bytes),
            }
            for number, test in enumerate(report.tests, 1)
        ],
        "counterexample": report.counterexample and _counterexample(report.counterexample),
        "mistakes": report.mistakes,
        "warnings": list(report.warnings),
        "lines": report.lines,
        "edits": list(map(asdict, report.edits)),
        "notes": story.all_notes(report),
    }


def _counterexample(run: Run) -> dict[str, str]:
    return {
        "input": run.case.data.decode(),
        "expected": run.case.answer.decode(),
        "got": decode(run.output)[:GOT_LIMIT],
    }


def as_csv(reports: list[Report], missing: list[Missing]) -> bytes:
    """Return UTF-8 with a byte-order mark, without which Excel garbles Chinese names."""
    rows: list[list[str | int | None]] = [
        ["student", "path", "score", "verdict", "mistakes", "notes", "warnings"]
    ]
    for report in reports:
        who, notes = report.submission, " ".join(" ".join(story.all_notes(report)).split())
        mistakes, warnings = " ".join(report.mistakes), " ".join(report.warnings)
        rows.append(
            [who.student, who.path, report.score, report.verdict, mistakes, notes, warnings]
        )
    rows += [[each.student, each.path, 0, NO_PROGRAM, "", each.reason, ""] for each in missing]
    writer = csv.writer(text := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(
        [_inert(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: str) -> str:
    """Keep a spreadsheet from reading a cell as a formula.

    >>> _inert("=1+1"), _inert(" ＠x"), _inert("张三")
    ("'=1+1", "' ＠x", '张三')
    """
    cell = printable(readable_name(cell))
    is_formula = unicodedata.normalize("NFKC", cell).lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_formula else cell
