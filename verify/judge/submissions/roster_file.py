"""Reads the cells of a class list from an Excel workbook, a CSV or plain text."""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest
from typing import Any

from algorithms.cli.program import UsageError
from algorithms.text.decoding import decode
from algorithms.text.language import tr
from verify.judge.submissions.inputs import read_file

ROWS_LIMIT = 10_000

Row = tuple[str, ...]

_COLUMNS_READ = 100  # A style alone can make a sheet 16,384 columns wide.
_NUMBERED_LINE = re.compile(r"[(（]?(\d+)[.．、)）\s]+(\D.*)")


def read_rows(path: str) -> tuple[list[Row], list[str]]:
    """Return the rows that are not empty, all of one length, and notes on what was not read."""
    data = read_file(path)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        sentence = tr("{path} is an old or locked workbook. Save it as .xlsx, with no password")
        raise UsageError(sentence.format(path=path))
    is_workbook = data.startswith(b"PK\3\4") or path.lower().endswith(".xlsx")
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about styles and the like.
            rows = _filled(_in_workbook(data) if is_workbook else _in_text(data))
            notes = list(_unread_in_workbook(data, path)) if is_workbook else []
    except csv.Error as error:
        raise UsageError(tr("{path} is no class list: {why}", path=path, why=error)) from None
    except Exception:  # A workbook raises many kinds, and none of them would help a coach.
        sentence = tr(
            "{path} cannot be opened as a workbook. Copy the list into a new workbook, or save it"
            " as CSV"
        )
        raise UsageError(sentence.format(path=path)) from None
    if len(rows) > ROWS_LIMIT:
        why = tr("it is past the limit of {count:,} rows", count=ROWS_LIMIT)
        raise UsageError(tr("{path} is no class list: {why}", path=path, why=why))
    columns = [column for column in zip_longest(*rows, fillvalue="") if any(column)]
    if len(columns) == 1 and any(map(_NUMBERED_LINE.fullmatch, columns[0])):
        return list(map(_number_and_name, columns[0])), notes
    return list(zip(*columns, strict=True)), notes


def _filled(rows: Iterable[Sequence[object]]) -> list[list[str]]:
    """Return the rows that hold anything, up to one more than the limit."""
    cells = (["" if value is None else _as_text(value) for value in row] for row in rows)
    filled = (row for row in cells if re.search(r"[\w?\ufffd]", "".join(row)))
    return list(islice(filled, ROWS_LIMIT + 1))


def _in_text(data: bytes) -> Iterator[Sequence[object]]:
    text = decode(data).removesuffix("\x1a")
    return csv.reader(io.StringIO(text, newline=""), delimiter=max(",\t;，", key=text.count))


def _in_workbook(data: bytes) -> Iterator[Sequence[object]]:
    """Read the sheet that it opens on."""
    return _values(_workbook(data, data_only=True).active)


def _unread_in_workbook(data: bytes, path: str) -> Iterator[str]:
    book = _workbook(data, data_only=False)
    others = [sheet for sheet in book.worksheets if sheet is not book.active]
    if names := ", ".join(sheet.title for sheet in others if any(map(any, _values(sheet)))):
        sentence = tr("in {path}, only the sheet {sheet} is read, and not {others}")
        yield sentence.format(path=path, sheet=book.active.title, others=names)
    saved, written = map(chain.from_iterable, (_in_workbook(data), _values(book.active)))
    if any(value is None and formula for value, formula in zip(saved, written, strict=True)):
        yield tr("in {path}, some formulas have no value; open it, and save it again", path=path)


def _workbook(data: bytes, *, data_only: bool) -> Any:
    from openpyxl import load_workbook  # Slow to import.

    return load_workbook(io.BytesIO(data), read_only=True, data_only=data_only)


def _values(sheet: Any) -> Iterator[Sequence[object]]:
    sheet.reset_dimensions()  # Some programs write a false size.
    yield from sheet.iter_rows(max_col=_COLUMNS_READ, values_only=True)


def _as_text(value: object) -> str:
    """A whole number loses its format, since no file is named 2,023,001 or 2023001.0."""
    text = f"{value:.1f}" if isinstance(value, float) and value.is_integer() else str(value)
    text = " ".join(text.replace("_x000D_", " ").split())  # That is how a workbook spells a CR.
    if re.fullmatch(r"\d{1,3}([,. ]\d{3})+", text):
        return re.sub(r"\D", "", text)
    return re.sub(r"^(\d+)\.0+$", r"\1", text)


def _number_and_name(line: str) -> Row:
    numbered = _NUMBERED_LINE.fullmatch(line)
    return numbered.groups() if numbered else ("", line)
