"""Reads a class list's cells, from an Excel workbook, a CSV, or lines that were typed."""

import csv
import io
import re
import warnings
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any

from algorithms.cli.program import UsageError
from algorithms.text.decoding import decode
from algorithms.text.language import tr
from verify.judge.handins.inputs import read_file

ROWS_LIMIT = 10_000

Row = tuple[str, ...]

_NUMBERED_LINE = re.compile(r"[(（]?(\d+)[.．、)）\s]+(\D.*)")


def read_rows(path: str) -> list[Row]:
    """Return the rows that are not empty, all of one length."""
    data = read_file(path)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        sentence = tr("{path} is an old or locked workbook. Save it as .xlsx, with no password")
        raise UsageError(sentence.format(path=path))
    is_workbook = data.startswith(b"PK\3\4") or path.lower().endswith(".xlsx")
    rows = []
    try:
        for values in _in_workbook(data) if is_workbook else _in_text(data):
            cells = ["" if value is None else _as_text(value) for value in values]
            if re.search(r"[\w?\ufffd]", "".join(cells)):
                rows.append(cells)
            if len(rows) > ROWS_LIMIT:
                raise ValueError(tr("it is past the limit of {count:,} rows", count=ROWS_LIMIT))
    except Exception as error:  # A damaged workbook raises many kinds.
        raise UsageError(tr("{path} is no class list: {why}", path=path, why=error)) from None
    columns = [column for column in zip_longest(*rows, fillvalue="") if any(column)]
    if len(columns) == 1 and any(map(_NUMBERED_LINE.fullmatch, columns[0])):
        return list(map(_number_and_name, columns[0]))
    return list(zip(*columns, strict=True))


def _in_text(data: bytes) -> Iterator[Sequence[object]]:
    text = decode(data).removesuffix("\x1a")
    return csv.reader(io.StringIO(text, newline=""), delimiter=max(",\t;，", key=text.count))


def _in_workbook(data: bytes) -> Iterator[Sequence[object]]:
    """Read the sheet that it opens on."""
    from openpyxl import load_workbook  # Slow to import.

    with warnings.catch_warnings(action="ignore"):  # They are about styles and the like.
        sheet: Any = load_workbook(io.BytesIO(data), read_only=True, data_only=True).active
        sheet.reset_dimensions()  # Some programs write a false size.
        yield from sheet.values


def _as_text(value: object) -> str:
    """A whole number loses its format, since no file is named 2,023,001 or 2023001.0."""
    text = f"{value:.1f}" if isinstance(value, float) and value.is_integer() else str(value)
    text = " ".join(text.split())
    if re.fullmatch(r"\d{1,3}([,. ]\d{3})+", text):
        return re.sub(r"\D", "", text)
    return re.sub(r"^(\d+)\.0+$", r"\1", text)


def _number_and_name(line: str) -> Row:
    numbered = _NUMBERED_LINE.fullmatch(line)
    return numbered.groups() if numbered else ("", line)
