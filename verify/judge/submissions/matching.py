"""Matches a path to one student on the class list. In doubt, the path matches nobody."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from verify.judge.submissions.names import LATIN, OTHER_PROBLEMS, THIS_PROBLEM, spelling
from verify.judge.submissions.roster import CHINESE, UNIT, Roster

PathParts = tuple[str, ...]  # The names of a file's folders, and its own without the suffix.

_ADDED_BY = 3  # A word that so many students add to their names is no part of a name.
_SMALL = re.compile(r"\d{1,4}")  # Such a number could also be a room, a date or a version.


class Match(NamedTuple):
    owner: int | None  # A student is a row of the list.
    could_be: set[int]
    columns: set[int]  # The owner's cells that the path holds.


class _Hit(NamedTuple):
    """A student's cell, where it stands in the spelling of a folder's or file's name."""

    row: int
    column: int
    text: str
    span: range
    is_name: bool  # A name or a long number, which needs no other evidence.


class _Seat(NamedTuple):
    """A small number from the list, in a path that holds nobody's name."""

    hit: _Hit
    form: str  # Such as `#` or `pc #`.
    folder: PathParts


class Matcher:
    """What the class has in common, such as the words that it adds, is learnt from `programs`."""

    def __init__(self, roster: Roster, programs: list[PathParts]) -> None:
        self._roster, self._cells = roster, roster.cells()
        self._longest = max((len(cell.split()) for cell in self._cells), default=0)
        self._hits = cache(self._find_hits)
        adders = defaultdict(set)
        for part in {part for path in programs for part in path}:
            for hit in self._names_in((part,)):
                for word in self._rest(part, hit.row):
                    adders[word].add(roster.names[hit.row])
        self._added = {word for word in adders if len(adders[word]) >= _ADDED_BY}
        carried = [{h.text for h in self._names_in(path) if h.text.isdigit()} for path in programs]
        is_usual = 2 * sum(map(bool, carried)) > len(programs)
        self._id_lengths = {len(number) for each in carried for number in each if is_usual}
        self._learn_seats(programs)

    def match(self, path: PathParts) -> Match:
        seats = [seat for seat in self._seats(path) if seat.form in (self._form, "#")]
        usual = [seat for seat in seats if seat.form == self._form]
        hits = [seat.hit for seat in usual] if all(map(self._counts, usual)) else []
        owners = {hit.row for hit in hits} or self._named_owners(path)
        could_be = {hit.row for hit in [*self._names_in(path), *(seat.hit for seat in seats)]}
        if len(owners) != 1:
            return Match(None, could_be, set())
        [owner] = owners
        hits += [hit for _, hit in self._cells_in(path, owner)]
        return Match(owner, could_be, {hit.column for hit in hits} & self._roster.identifying)

    def _find_hits(self, part: str) -> list[_Hit]:
        units, hits = list(UNIT.finditer(spelling(part))), []
        for first in range(len(units)):
            for last in range(first, min(first + self._longest, len(units))):
                text = " ".join(unit[0] for unit in units[first : last + 1])
                span = range(units[first].start(), units[last].end())
                for row, column in self._cells.get(text, ()):
                    is_name = column in self._roster.identifying and not _SMALL.fullmatch(text)
                    hits.append(_Hit(row, column, text, span, is_name))
        # Where 王伟明 is on the list, that name does not also hold 王伟.
        names = [set(hit.span) for hit in hits if hit.is_name]
        return [hit for hit in hits if not any(set(hit.span) < name for name in names)]

    def _names_in(self, path: PathParts) -> list[_Hit]:
        return [hit for part in path for hit in self._hits(part) if hit.is_name]

    def _rest(self, part: str, row: int) -> list[str]:
        """Return the words that are neither this student's cells nor a problem's name."""
        own = {at for hit in self._hits(part) if hit.row == row for at in hit.span}
        letters = (" " if at in own else letter for at, letter in enumerate(spelling(part)))
        return _without_problems("".join(letters))

    def _is_explained(self, word: str, row: int) -> bool:
        if word in self._added or (word.isdigit() and len(word) not in self._id_lengths):
            return True
        return bool(re.fullmatch(f"[{LATIN}]+", word) and CHINESE.search(self._roster.names[row]))

    def _named_owners(self, path: PathParts) -> set[int]:
        owners = {
            hit.row
            for part in path
            for hit in self._names_in((part,))
            if all(self._is_explained(word, hit.row) for word in self._rest(part, hit.row))
        }
        if owners:  # A classmate's number is never just another number.
            owners |= {hit.row for hit in self._names_in(path) if re.search(r"\d", hit.text)}
        if len({self._roster.names[row] for row in owners}) != 1:
            return owners
        # Of namesakes, one wins if their cells cover all that the others' cells cover.
        covered = {
            row: {(depth, at) for depth, hit in self._cells_in(path, row) for at in hit.span}
            for row in owners
        }
        return {row for row in owners if all(covered[row] >= each for each in covered.values())}

    def _cells_in(self, path: PathParts, row: int) -> Iterator[tuple[int, _Hit]]:
        """Yield the student's cells in the path, but no seat that is more likely a room."""
        for depth, part in enumerate(path):
            hits = [hit for hit in self._hits(part) if hit.row == row]
            is_theirs = any(hit.is_name for hit in hits) or not self._rest(part, row)
            for hit in hits:
                is_seat = not hit.is_name and hit.column in self._roster.identifying
                is_room = is_seat and (hit.text in self._added or not is_theirs)
                if hit.is_name or not (is_room or hit.text in _after_letters(part)):
                    yield depth, hit

    def _seats(self, path: PathParts) -> list[_Seat]:
        if self._names_in(path):
            return []
        seats: dict[tuple[int, str], _Seat] = {}
        for depth, part in enumerate(path):
            text = spelling(part)
            for hit in (hit for hit in self._hits(part) if hit.column in self._roster.identifying):
                form = " ".join(_without_problems(f"{text[: hit.span[0]]}#{text[hit.span.stop :]}"))
                # `07/07.py` holds one seat, and not the same seat in two folders.
                seats.setdefault((hit.row, form), _Seat(hit, form, _folder(path[:depth])))
        return list(seats.values())

    def _learn_seats(self, programs: list[PathParts]) -> None:
        fitted = defaultdict(set)
        for seat in (seat for path in programs for seat in self._seats(path)):
            fitted[seat.form].add(seat.hit.row)
        most = max(map(len, fitted.values()), default=0)
        best = [form for form in fitted if len(fitted[form]) == most]
        is_usual = most > 1 and 2 * most >= len(self._roster.students)
        self._form = best[0] if is_usual and len(best) == 1 else None
        self._folders: dict[str, set[PathParts]] = defaultdict(set)
        self._students_in: dict[PathParts, set[int]] = defaultdict(set)
        for path in programs:
            seats = [seat for seat in self._seats(path) if seat.form == self._form]
            for seat in seats:
                self._folders[seat.hit.text].add(seat.folder)
            students = {seat.hit.row for seat in seats} | self._named_owners(path)
            for room in _rooms(_folder(path[:-1])):
                self._students_in[room] |= students

    def _counts(self, seat: _Seat) -> bool:
        is_shared = all(len(self._students_in[room]) > 1 for room in _rooms(seat.folder))
        is_alone = self._folders[seat.hit.text] <= {seat.folder}
        return is_shared and is_alone


def _without_problems(text: str) -> list[str]:
    """Return the words of a spelling. Only the last can be the name of another problem."""
    words = [word for word in text.split() if word not in THIS_PROBLEM]
    return words[:-1] if words and words[-1] in OTHER_PROBLEMS else words


def _after_letters(part: str) -> list[str]:
    """Return the numbers that follow a Latin letter, as in `v2`."""
    return [spelling(number) for number in re.findall(r"[A-Za-zＡ-Ｚａ-ｚ](\d+)", part)]


def _folder(parts: PathParts) -> PathParts:
    """A folder for each problem is no room of its own."""
    return tuple(part for part in parts if spelling(part) not in THIS_PROBLEM + OTHER_PROBLEMS)


def _rooms(folder: PathParts) -> list[PathParts]:
    """Return the folder and those above it, with `room1` and `room2` as one."""
    names = [re.sub(r"\d+", "#", name) for name in folder]
    return [tuple(names[: depth + 1]) for depth in range(len(names))]
