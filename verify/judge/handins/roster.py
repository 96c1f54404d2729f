"""A coach's class list: which of its rows are students, and which columns can name one."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from algorithms.cli.program import UsageError
from algorithms.text.language import tr
from verify.judge.handins.names import spelling
from verify.judge.handins.roster_file import Row, read_rows

# Each must match the whole spelling of a cell, so that no student's name is taken for one.
_FIRST_NAME = r"(first|given) ?name|forename|名|名字"
_LAST_NAME = r"(last|family) ?name|surname|姓|姓氏"
_NAME = rf"{_FIRST_NAME}|{_LAST_NAME}|((student|full) ?)?names?|(学生|考生|选手)?姓 ?名"
_NUMBER = r"(student|user) ?(id|no|number)|id|(学生|考生|选手)?([学考序编座账] ?号|准考证号)"
_HEADING = rf"{_NAME}|{_NUMBER}|user ?name|用户名"
_HEADING_OR_VALUE = r"students?|no|number|seat|class|学生|选手|班级"  # Only if most cells are such.
_TITLE = (
    r".*(名单|名册|[比竞拟]赛|\b(class list|student list|roster)\b).*|class \d.*"
    r"|[初高]?[\d一二三四五六七八九十年级 ]+班"
)
_TOTAL = r"([合总共小] ?计|共|总?人数|平均分?|totals?|average)( students)?( \d+)?( 人| students)?"
_TITLE_ROWS = 3


class Roster:
    def __init__(self, path: str) -> None:
        self.path = path
        rows = read_rows(path)
        header = next(filter(_is_header, rows), ())
        below = _below_title(rows, header)
        self.students = [row for row in below if not (_is_header(row) or _is_total(row))]
        self.skipped = list(map(called, Counter(rows) - Counter(self.students)))
        self._check_one_student_a_row(header)
        # First and last names are one cell, which counts as being in the first of their columns.
        self._halves = sorted(_columns(header, _FIRST_NAME)[:1] + _columns(header, _LAST_NAME)[:1])
        self._columns = {
            number: [spelling(called(self._cell(row, number))) for row in self.students]
            for number in range(max(map(len, rows), default=0))
            if number not in self._halves[1:]
        }

    def _cell(self, row: Row, column: int) -> list[str]:
        return [row[at] for at in (self._halves if column in self._halves else [column])]

    def cells(self) -> dict[str, set[tuple[int, int]]]:
        """Return the row and column of each spelling. Li Ming may also be written LiMing."""
        found = defaultdict(set)
        for number, row in enumerate(self.students):
            for column in self._columns:
                halves = self._cell(row, column)
                for text in {spelling(called(halves)), spelling(called(halves[::-1]))} - {""}:
                    found[text].add((number, column))
                    found[re.sub(r"(?<=\D) (?=\D)", "", text)].add((number, column))
        return dict(found)

    def naming_columns(self, *, with_running_numbers: bool) -> set[int]:
        return {
            number
            for number, cells in self._columns.items()
            if 2 * len(set(cells) - {""}) > len(cells)
            and (with_running_numbers or not _is_running_number(cells))
        }

    def row_names(self, fitted: set[int]) -> list[str]:
        """Call each by its cells in these columns, and by more if two would be alike."""
        for column in self._columns:
            if len(set(self._names(fitted | {column}))) > len(set(self._names(fitted))):
                fitted = fitted | {column}
        return self._names(fitted)

    def _names(self, columns: set[int]) -> list[str]:
        return [
            called(text for at in sorted(columns) for text in self._cell(row, at)) or called(row)
            for row in self.students
        ]

    def _check_one_student_a_row(self, header: Row) -> None:
        names = [spelling(header[column]) for column in _columns(header, _NAME)]
        is_one_line = not header and len(self.students) == 1 and len(self.students[0]) > 2
        if is_one_line or len(set(names)) < len(names):
            sentence = tr("{path} has several students in a row. Give each a row of their own")
            raise UsageError(sentence.format(path=self.path))
        counts = Counter(called(row).casefold() for row in self.students)
        for name in map(called, self.students):
            if counts[name.casefold()] > 1:
                sentence = tr(
                    "{path} lists {name} twice. Take one out, or add a cell, such as a number, that"
                    " tells the two apart."
                )
                raise self.refusal(sentence.format(path=self.path, name=name))

    def refusal(self, sentence: str) -> UsageError:
        """Add what Excel's CSV has spoilt, if that shows."""
        cells = [cell for row in self.students for cell in row]
        if spoilt := [cell for cell in cells if re.fullmatch(r"\d([.,]\d+)?E\+\d+", cell)]:
            cause = tr("Long numbers were saved as {cell}; the .xlsx file keeps them whole.")
        elif spoilt := [cell for cell in cells if re.search("[?\ufffd]", cell)]:
            cause = tr("Names look garbled, as in {cell}; the .xlsx file keeps them whole.")
        else:
            return UsageError(sentence)
        return UsageError(f"{sentence} {cause.format(cell=spoilt[0])}")


def called(cells: Iterable[str]) -> str:
    return " ".join(filter(None, cells))


def _columns(row: Row, pattern: str) -> list[int]:
    return [at for at, cell in enumerate(row) if re.fullmatch(pattern, spelling(cell))]


def _is_header(row: Row) -> bool:
    cells = tuple(filter(spelling, row))
    maybe = _columns(cells, _HEADING_OR_VALUE)
    return bool(_columns(row, _HEADING)) or (0 in maybe and 2 * len(maybe) > len(cells))


def _is_total(row: Row) -> bool:
    return bool(re.fullmatch(_TOTAL, spelling(next(filter(None, row)))))


def _below_title(rows: list[Row], header: Row) -> list[Row]:
    """A title stands first. It leaves a column of the header empty, or says that it is a title."""
    header_at, width = rows.index(header) if header else 0, sum(map(bool, header))
    for at, row in enumerate(rows):
        cells = list(filter(None, row))
        if at < header_at:
            is_title = len(cells) < width or (width == 1 and header_at <= _TITLE_ROWS)
        else:
            is_title = len(cells) == 1 and bool(re.fullmatch(_TITLE, spelling(cells[0])))
        if not is_title:
            return rows[at:]
    return []


def _is_running_number(cells: list[str]) -> bool:
    """It counts from 1. It may have gaps, where students have left."""
    numbers = {int(cell) for cell in cells if re.fullmatch(r"\d{1,9}", cell)}
    return 1 in numbers and 2 * len(numbers) > max(len(cells), *numbers)
