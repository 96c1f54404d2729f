"""A coach's class list: which rows are students, and which columns identify them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from algorithms.cli.program import UsageError
from algorithms.text.language import tr
from verify.judge.submissions.names import spelling
from verify.judge.submissions.roster_file import Row, read_rows

CHINESE = re.compile(r"[\u3400-\u9fff]")
# Names are compared unit by unit. Chinese has no spaces to go by, so each character is one.
UNIT = re.compile(rf"{CHINESE.pattern}|[^ \u3400-\u9fff]+")

# Each must match the whole spelling of a cell, so that no student's name is taken for one.
_FIRST_NAME = r"(first|given) ?name|forename|名|名字"
_LAST_NAME = r"(last|family) ?name|surname|姓|姓氏"
_NAME = rf"{_FIRST_NAME}|{_LAST_NAME}|((student|full) ?)?names?|(学生|考生|选手)?姓 ?名"
_NUMBER = (
    r"(student|user|seat|roll|candidate) ?(id|no|number)|u?id|id number|user ?name"
    r"|(学生|考生|选手)? ?([学考序编座机] ?号|id)|(准考证|学籍|[座机]位|考生)号"
    r"|(\w+ |洛谷|登录)?([账帐]号|用户名)"
)
# A student's row may hold these words too, so they count only if they fill most of a row.
_MAYBE_NAME, _MAYBE_NUMBER = r"students?|学生|选手", r"no|number|seat|座位"
_TITLE = (
    r".*(名单|名册|小组|[比竞拟]赛|\b(class list|student list|roster)\b).*|class \d.*"
    r"|[初高]?[\d一二三四五六七八九十年级 ]+班|sep"  # Excel reads `sep=;` as the delimiter.
)
_TOTAL = r"([合总共小] ?计|共|总?人数|平均分?|totals?|average)( students)?( \d+)?( 人| students)?"


class Roster:
    def __init__(self, path: str) -> None:
        self.path = path
        rows, self.notes = read_rows(path)
        header = next(filter(_is_header, rows), ())
        below = _below_title(rows, header)
        self.students = [row for row in below if not (_is_header(row) or _is_total(row))]
        if skipped := "; ".join(map(called, Counter(rows) - Counter(self.students))):
            sentence = tr("in {path}, these rows are not taken for students: {rows}")
            self.notes.append(sentence.format(path=path, rows=skipped))
        self._check_one_student_a_row(header)
        # First and last names are one cell, which counts as being in the first of their columns.
        self._halves = sorted(_columns(header, _FIRST_NAME)[:1] + _columns(header, _LAST_NAME)[:1])
        self._columns = {
            number: [_key(self._cell(row, number)) for row in self.students]
            for number in range(max(map(len, rows), default=0))
            if number not in self._halves[1:]
        }
        if header:
            names = _columns(header, _NAME) + _columns(header, _MAYBE_NAME)
            numbers = _columns(header, f"{_NUMBER}|{_MAYBE_NUMBER}")
        else:
            numbers = [at for at, cells in self._columns.items() if _mostly_differ(cells)]
            names = [at for at in numbers if _are_mostly_words(self._columns[at])]
        self.identifying = {*names, *numbers}
        self._name_column = names[:1]
        self._main_column = next(iter(names + numbers), 0)
        self.names = self._columns.get(self._main_column, [])  # Namesakes share one.

    def _cell(self, row: Row, column: int) -> list[str]:
        return [row[at] for at in (self._halves if column in self._halves else [column])]

    def cells(self) -> dict[str, set[tuple[int, int]]]:
        """Return the row and column of each cell. Only namesakes have all their columns here."""
        found, counts = defaultdict(set), Counter(self.names)
        for number, row in enumerate(self.students):
            is_namesake = counts[self.names[number]] > 1
            for column in (at for at in self._columns if is_namesake or at in self.identifying):
                halves = self._cell(row, column)
                for key in {_key(halves), _key(halves[::-1])} - {""}:
                    joined = re.sub(r"(?<=\D) (?=\D)", "", key)  # Li Ming may be written LiMing.
                    found[key].add((number, column))
                    found[_key([joined])].add((number, column))
        return dict(found)

    def row_names(self, matched: set[int]) -> list[str]:
        """Call each by these columns and their name. Namesakes get cells that tell them apart."""
        first = {*matched, *self._name_column} or {self._main_column}
        shown = {row: set(first) for row in self.students}
        for column in self._columns:
            alike = defaultdict(list)
            for row in shown:
                alike[self._name(row, shown[row])].append(row)
            for rows in alike.values():
                if len({called(self._cell(row, column)) for row in rows}) > 1:
                    shown |= {row: shown[row] | {column} for row in rows}
        return [self._name(row, shown[row]) or called(row) for row in shown]

    def _name(self, row: Row, columns: set[int]) -> str:
        """Numbers come first, then the name, and then the rest."""
        numbers = sorted(columns & self.identifying - {*self._name_column})
        in_order = dict.fromkeys([*numbers, *self._name_column, *sorted(columns)])
        return called(text for at in in_order for text in self._cell(row, at))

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
    headings = (re.sub(r"[(（].*", "", cell) for cell in row)  # As in `姓名（必填）`.
    return [at for at, heading in enumerate(headings) if re.fullmatch(pattern, spelling(heading))]


def _key(cells: list[str]) -> str:
    return " ".join(UNIT.findall(spelling(called(cells))))


def _mostly_differ(cells: list[str]) -> bool:
    return 2 * len(set(cells) - {""}) > len(cells)


def _are_mostly_words(cells: list[str]) -> bool:
    return 2 * sum(not re.search(r"\d", cell) for cell in cells) > len(cells)


def _is_header(row: Row) -> bool:
    cells = tuple(filter(spelling, row))
    maybe = _columns(cells, f"{_MAYBE_NAME}|{_MAYBE_NUMBER}|class|班级")
    is_sure = bool(_columns(row, f"{_NAME}|{_NUMBER}"))
    return is_sure or (0 in maybe and 2 * len(maybe) > len(cells))


def _is_total(row: Row) -> bool:
    return bool(re.fullmatch(_TOTAL, spelling(next(filter(None, row)))))


def _below_title(rows: list[Row], header: Row) -> list[Row]:
    """A title stands first, and says that it is one or lacks a cell that every student has."""
    header_at = rows.index(header) if header else 0
    below = [row for row in rows[header_at:] if not _is_total(row)]
    filled = [at for at, cells in enumerate(zip(*below, strict=True)) if all(cells)]
    for at, row in enumerate(rows):
        cells = list(filter(None, row))
        says_so = len(cells) == 1 and re.fullmatch(_TITLE, spelling(cells[0]))
        if not (says_so or (at < header_at and not all(row[column] for column in filled))):
            return rows[at:]
    return []
