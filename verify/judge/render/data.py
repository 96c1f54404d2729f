"""The report as JSON and as CSV."""

import codecs
import csv
import io
import json
import unicodedata
from dataclasses import asdict
from itertools import takewhile

from algorithms.text.decoding import decode
from algorithms.text.errors import printable
from verify.judge.conclusions.report import ClassResults, Missing, Report
from verify.judge.examining.runs import Run
from verify.judge.render import wording
from verify.judge.running.jobs import megabytes
from verify.terminal import readable_name

GOT_LIMIT = 2000
NO_PROGRAM = "NONE"
_HEADINGS = ("student", "path", "score", "verdict", "mistakes", "notes", "warnings")


def as_json(results: ClassResults) -> str:
    lists = {
        "programs": list(map(_program, results.reports)),
        "missing": [{"student": each.student, "reason": each.in_full} for each in results.missing],
        "passed_over": list(map(asdict, results.passed_over)),
    }
    return json.dumps(lists, indent=2)


def _program(report: Report) -> dict[str, object]:
    return {
        "student": report.student,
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
        "warnings": report.warnings,
        "lines": report.lines,
        "edits": list(map(asdict, report.edits)),
        "notes": wording.all_notes(report),
    }


def _counterexample(run: Run) -> dict[str, str]:
    return {
        "input": run.case.data.decode(),
        "expected": run.case.answer.decode(),
        "got": decode(run.output)[:GOT_LIMIT],
    }


def _cells(row: Report | Missing) -> list[str | int | None]:
    if isinstance(row, Missing):
        return [row.student, "", 0, NO_PROGRAM, "", row.in_full, ""]
    notes = " ".join(" ".join(wording.all_notes(row)).split())
    mistakes, warnings = " ".join(row.mistakes), " ".join(row.warnings)
    return [row.student, row.submission.path, row.score, row.verdict, mistakes, notes, warnings]


def as_csv(results: ClassResults) -> bytes:
    """Return UTF-8 with a byte-order mark, without which Excel garbles Chinese names."""
    rows = [_HEADINGS, *map(_cells, results.rows)]
    writer = csv.writer(text := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(
        [_inert(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def is_own_csv(content: bytes) -> bool:
    """Tell whether it has our columns and no other, even if a spreadsheet has saved it since."""
    text = content.removeprefix(codecs.BOM_UTF8).decode("latin-1")  # Only the ASCII matters.
    try:
        first, *rows = csv.reader(io.StringIO(text, newline=""))
    except (csv.Error, ValueError):
        return False
    headings = list(takewhile(bool, first))  # Excel keeps the commas of a column that was cleared.
    # Ours have only ever gained columns at the end, after `notes`.
    is_ours = "notes" in headings and tuple(headings) == _HEADINGS[: len(headings)]
    return is_ours and not any(any(row[len(headings) :]) for row in (first, *rows))


def _inert(cell: str) -> str:
    """Keep a spreadsheet from reading a cell as a formula.

    >>> _inert("=1+1"), _inert(" ＠x"), _inert("张三")
    ("'=1+1", "' ＠x", '张三')
    """
    cell = printable(readable_name(cell))
    is_formula = unicodedata.normalize("NFKC", cell).lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_formula else cell
