"""Reads a coach's class list, and gives each file to the student whose name is in its path."""

import csv
import io
import re
import unicodedata
from collections.abc import Container
from dataclasses import replace
from itertools import combinations, takewhile, zip_longest

from algorithms.cli.program import UsageError
from algorithms.text.decoding import decode
from algorithms.text.language import tr
from verify.judge.handins.grouping import Student
from verify.judge.handins.inputs import read_file
from verify.judge.handins.listing import Entry
from verify.judge.handins.names import Item, is_common, name_in, stems

Column = dict[int, str]  # The cells that are not empty, by their row's number.

_WORKBOOK_STARTS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")
_WORD = r"[Ll]ive|[A-Z]?(?:(?!live)[a-z])+|[A-Z]+(?![a-z])|\d+|[^\W_]"
_HEADING = (
    r"(?i)姓名|名字|名单|名册|[学考编序证账]号|学生|选手|用户|昵称|.[班级]|[比竞拟奥]赛|信息学|20\d\d\D"
    r"|\b(\w*names?|students?|\w*_id|u?id|no|number|users?|class|group|roster|list|csp)\b"
)


def _words(text: str) -> tuple[str, ...]:
    """Spaces and marks count for nothing, and no name ends inside a word or a number.

    >>> _words("Li Ming"), _words("liMing_07live"), _words("张　三")
    (('li', 'ming'), ('li', 'ming', '07.', 'live'), ('张', '三'))
    """
    words = re.findall(_WORD, unicodedata.normalize("NFKC", text))
    return tuple(f"{word}." if word.isdigit() else word.casefold() for word in words)


def _key(name: str) -> str:
    return "".join(_words(name))


class _File:
    """The names that a file's path could spell, from its part `start` on."""

    def __init__(self, item: Item, start: int) -> None:
        self.item, self._start = item, start
        self._spellings: dict[str, int] = {}  # With the part that each is in.
        for at, part in enumerate(stems(item.entry)[start:], start):
            name = name_in(part, item.problem)
            # A short GBK name can pass for UTF-8, but the list says which was meant.
            as_gbk = (
                "" if name.isascii() else name.encode(errors="replace").decode("gbk", "replace")
            )
            words = () if is_common(name) else _words(f"{name} {as_gbk}")
            for first, last in combinations(range(len(words) + 1), 2):
                key = "".join(words[first:last])
                self._spellings.setdefault(key, at)
                self._spellings.setdefault(key.lstrip("0"), at)  # Excel drops leading zeros.

    def owners(self, keys: Container[str]) -> dict[str, Item]:
        """Return the longest names that fit. A word such as T1 counts only if no other does."""
        lengths = {key: len(key.replace(".", "")) for key in self._spellings if key in keys}
        if not lengths:
            item = replace(self.item, start=self._start)
            parts = stems(item.entry)[item.start :]
            return {_key(part): item.after(part) for part in parts if _key(part) in keys}
        longest = (key for key in lengths if lengths[key] == max(lengths.values()))
        return {key: replace(self.item, start=self._spellings[key] + 1) for key in longest}


class Roster:
    def __init__(self, path: str) -> None:
        self.path, data = path, read_file(path)
        self.headings: list[str] = []  # The cells above the names, once the column is known.
        if data.startswith(_WORKBOOK_STARTS) or path.lower().endswith(".xlsx"):
            raise UsageError(tr("{path} is not plain text. In Excel, save it as CSV", path=path))
        text = decode(data).removesuffix("\x1a")
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=max(",\t;，", key=text.count))
        try:
            columns = list(zip_longest(*rows, fillvalue=""))
        except csv.Error as error:
            raise UsageError(tr("{path} is no class list: {why}", path=path, why=error)) from None
        self._columns = [
            {row: cell.strip() for row, cell in enumerate(column, 1) if _key(cell)}
            for column in columns
        ]

    def students(self, given: dict[Entry, list[Item]]) -> tuple[list[Student], dict[str, str]]:
        """Return everyone on the list, and the reason for each program that is nobody's."""
        items = [item for listed in given.values() for item in listed]
        # The folders that hold every program tell nobody apart, unless only one student handed in.
        shared = _shared_parts([item.entry.parts for item in items if item.may_be_a_program])
        for top in (shared, min(given, key=lambda root: len(root.parts)).parts[:-1]):
            files = [_File(item, len(_shared_parts([top, item.entry.parts]))) for item in items]
            if names := self._names([file for file in files if file.item.may_be_a_program]):
                break
        else:
            sentence = tr("no name in {path} is in the path of any program that was handed in")
            raise UsageError(sentence.format(path=self.path))
        students = {key: Student((name,), []) for key, name in names.items()}
        unclaimed = {}
        for file in files:
            if len(owners := file.owners(names)) == 1:
                [(key, item)] = owners.items()
                students[key].items.append(item)
            elif file.item.is_attempt:
                tied = ", ".join(names[key] for key in owners)
                reason = tr("Its path fits these students equally well: {names}.", names=tied)
                nobody = tr("Its path fits nobody on the class list.")
                unclaimed[file.item.entry.path] = reason if owners else nobody
        return list(students.values()), unclaimed

    def _names(self, programs: list[_File]) -> dict[str, str]:
        """Return the students by their keys, from the column that fits the most programs."""
        fitting = {}
        for number, column in enumerate(self._columns, 1):
            keys = set(map(_key, column.values()))
            if matched := {key for program in programs for key in program.owners(keys)}:
                names = _below_headings(column, self._columns[0], matched)
                has_no_repeats = len(set(names.values())) == len(names)
                merit = not _is_running_number(names), len(matched), has_no_repeats
                fitting[number] = merit, names
        best = max((merit for merit, _ in fitting.values()), default=None)
        tied = {number: names for number, (merit, names) in fitting.items() if merit == best}
        if len(tied) > 1:
            starts = {at: ", ".join([*self._columns[at - 1].values()][:3]) for at in tied}
            columns = "; ".join(f"{number} ({start} ...)" for number, start in starts.items())
            sentence = tr("in {path}, these columns fit equally well: {columns}. Keep just one")
            raise UsageError(sentence.format(path=self.path, columns=columns))
        if not tied:
            return {}
        [(number, column)] = tied.items()
        self.headings = [
            cell for row, cell in self._columns[number - 1].items() if row not in column
        ]
        rows: dict[str, int] = {}
        for row, name in column.items():
            if (first := rows.setdefault(_key(name), row)) != row:
                sentence = tr(
                    "{path} lists {name} twice, in rows {first} and {second}. Take one out, or tell"
                    " the two apart, both there and in their files' names"
                )
                raise UsageError(
                    sentence.format(path=self.path, name=name, first=first, second=row)
                )
        return {key: column[row] for key, row in rows.items()}


def _shared_parts(paths: list[tuple[str, ...]]) -> tuple[str, ...]:
    levels = takewhile(lambda level: len(set(level)) == 1, zip(*paths, strict=False))
    return tuple(level[0] for level in levels)


def _is_running_number(column: Column) -> bool:
    numbers = [int(cell) for cell in column.values() if re.fullmatch(r"\d{1,30}", cell)]
    return 2 * len(numbers) > len(column) and max(numbers) <= max(*column, 99)


def _below_headings(column: Column, first_column: Column, matched: set[str]) -> Column:
    """Leave out a title and a header. They can only stand above the first student with a file."""
    worded = [row for row in column if re.search(_HEADING, column[row])]
    with_files = [row for row in column if _key(column[row]) in matched]
    first = min(with_files, key=lambda row: row in worded)
    # Among numbered rows, one with no digit is a heading too.
    plain = [row for row in column if not re.search(r"\d", first_column.get(row, "") + column[row])]
    headings = plain if all(row < first for row in plain) else []
    if first not in worded:  # Or else the students are called 选手1, 选手2 and so on.
        headings += [row for row in worded if row < first]
    return {row: name for row, name in column.items() if row > max(headings, default=0)}
