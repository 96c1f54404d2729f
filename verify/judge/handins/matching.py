"""Finds the rows of a class list that a path fits: the second rule of "Who handed in what".

All text here is a `spelling`.
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Set
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from verify.judge.handins.names import OTHER_PROBLEMS, THIS_PROBLEM
from verify.judge.handins.roster import Roster

_WHOLE_CLASS = 3  # What so many students add to their names is no part of a name.


@dataclass(frozen=True)
class Path:
    shared: tuple[str, ...]  # The folders that every program shares.
    parts: tuple[str, ...]


class _Fit(NamedTuple):
    """How one row fits one part of a path. A word is known by its place in the part."""

    columns: set[int]
    naming_words: set[int]
    all_words: set[int]  # With those that only break ties.
    is_whole: bool


class Matcher:
    def __init__(self, roster: Roster, paths: list[Path]) -> None:
        self._cells = roster.cells()
        self._longest = max((len(cell.split()) for cell in self._cells), default=0)
        self._cut = cache(self._cut_round_longest_cell)
        adders = defaultdict(set)
        for word in {word for path in paths for part in path.parts for word in part.split()}:
            before, cell, after = self._cut(word)
            adders[before, after].add(cell)
        self._added = {added for added, cells in adders.items() if len(cells) >= _WHOLE_CLASS}
        self._added |= {("live", ""), ("", "live")}

    def rows_of(self, path: Path, naming: set[int]) -> dict[int, set[int]]:
        """Return its one row, or none, or all that it could be. Each has the columns that fit.

        Columns that are not in `naming` only break ties.
        """
        along = [self._fits(part, naming) for part in path.shared]
        along = [{row: fit for row, fit in fits.items() if fit.is_whole} for fits in along]
        along += [self._fits(part, naming) for part in path.parts]
        named = [{row: fit for row, fit in fits.items() if fit.naming_words} for fits in along]
        wholly = [{row for row in fits if fits[row].is_whole} for fits in named]
        if wholly := list(filter(None, wholly)):
            possible, tied = set.union(*wholly), set.intersection(*wholly)
        else:
            outermost = next(filter(None, named), {})
            possible = set(outermost)
            tied = _including_all({row: fit.naming_words for row, fit in outermost.items()})
        words: dict[int, set[tuple[int, int]]] = defaultdict(set)
        columns: dict[int, set[int]] = defaultdict(set)
        for depth, fits in enumerate(along):
            for row in possible.intersection(fits):
                words[row] |= {(depth, place) for place in fits[row].all_words}
                columns[row] |= fits[row].columns
        winners = _including_all({row: words[row] for row in tied}) or tied or possible
        return {row: columns[row] for row in sorted(winners)}

    def rows_inside(self, path: Path, naming: set[int]) -> set[int]:
        """Return the rows whose names stand in it, even as a piece of a longer word."""
        text = " ".join(word for word in " ".join(path.parts).split() if word not in THIS_PROBLEM)
        inside = (cell for cell in self._cells if cell in text)
        cells = (cell for cell in inside if re.search(rf"(?<!\d){re.escape(cell)}(?!\d)", text))
        return {row for cell in cells for row, column in self._cells[cell] if column in naming}

    def _fits(self, part: str, naming: set[int]) -> dict[int, _Fit]:
        words = self._words(part)
        found: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for start in range(len(words)):
            for end in range(start + 1, min(start + self._longest, len(words)) + 1):
                for row, column in self._cells.get(" ".join(words[start:end]), ()):
                    found[row] += [(column, place) for place in range(start, end)]
        needed = {place for place, word in enumerate(words) if word not in THIS_PROBLEM}
        needed -= {len(words) - 1 for word in words[-1:] if word in OTHER_PROBLEMS}
        fits = {}
        for row, pairs in found.items():
            all_words = {place for _, place in pairs}
            naming_words = {place for column, place in pairs if column in naming}
            columns = {column for column, _ in pairs} & naming
            fits[row] = _Fit(columns, naming_words, all_words, is_whole=needed <= all_words)
        return fits

    def _words(self, part: str) -> list[str]:
        """Part a name from what may touch it: this problem's name, or what the class adds."""
        words = []
        for word, number in re.findall(r"(\S+)((?<=t) 2\b|(?<=p) 7072\b)?", part):
            before, cell, after = self._cut(word)
            if not before and after + number in ("t 2", "p 7072"):
                words += [cell, after + number.strip()]
            else:
                words += [before, cell, after] if (before, after) in self._added else [word]
                words += number.split()
        return list(filter(None, words))

    def _cut_round_longest_cell(self, word: str) -> tuple[str, str, str]:
        inside = [cell for cell in self._cells if cell in word and cell.isalpha()]
        return word.partition(max(sorted(inside), key=len, default=word))


def _including_all(fitted: Mapping[int, Set[object]]) -> set[int]:
    """Return the rows that fit everything that any of them fits."""
    everything = set().union(*fitted.values())
    return {row for row in fitted if fitted[row] == everything}
