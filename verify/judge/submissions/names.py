"""Derives the problem and the student's name from a path: rule 1 of "Submissions"."""

import re
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from verify.judge.source.languages import language_of
from verify.judge.submissions.listing import ListedPath

THIS_PROBLEM = ("live", "p7072", "直播获奖", "t2", "第二题")
OTHER_PROBLEMS = ("power", "expr", "number", "t1", "t3", "t4")

LATIN = "a-zÀ-ÖØ-öø-ɏḀ-ỿ\u0300-\u036f"
_IN_CHINESE = "直播获奖|第二题"
_WORD = re.compile(
    rf"(t0*[1-4]|p7072)(?!\d)|{_IN_CHINESE}"  # A problem's name is one word, so T2 is not seat 2.
    rf"|\d+|[{LATIN}]+|((?!{_IN_CHINESE})[^\W\d_{LATIN}])+",
    re.IGNORECASE,
)
_HALF_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_COPY_NUMBER = r"\([1-9]\d?\)\s*$"
_HYDRO_RECORD = r"_P[A-Za-z]*\d+_R[0-9a-f]+(_S\d+@[\d.]*)?$"
_SEPARATORS = " _-+.()（）"


class _Word(NamedTuple):
    text: str
    start: int
    end: int


def _words(name: str) -> list[_Word]:
    words = []
    for match in _WORD.finditer(re.sub(_COPY_NUMBER, "", name.translate(_HALF_WIDTH))):
        text = unicodedata.normalize("NFKC", match[0]).casefold()
        words.append(_Word(re.sub(r"(?<!\d)0+(?=\d)", "", text), *match.span()))
    return words


def spelling(name: str) -> str:
    """Return its words, with a space between them. Names are compared in this form.

    >>> spelling("Ｓ07_李四直播获奖 (2)"), spelling("José-T2")
    ('s 7 李四 直播获奖', 'josé t2')
    """
    return " ".join(word.text for word in _words(name))


def stem(entry: ListedPath) -> str:
    """Return its name without the suffix and Hydro's record. In `a.py.txt` both suffixes go."""
    if entry.is_folder:
        return entry.name
    rest = entry.name.rpartition(".")[0] or entry.name
    rest = rest.rpartition(".")[0] if language_of(rest) else rest.removesuffix(".tar")
    return re.sub(_HYDRO_RECORD, "", rest)


@dataclass(frozen=True)
class File:
    """An entry, and what its path says below the folders that every program shares."""

    entry: ListedPath
    shown: str  # That part of its path.
    row: str
    problem: str  # The last name of a problem in it, or "".
    is_only_problem: bool  # Its own name says nothing else, as in `live.cpp`.

    @classmethod
    def of(cls, entry: ListedPath, shared: int) -> "File":
        parts = [*entry.parts[shared:-1], stem(entry)]
        problem, rest = _without_problem(parts)
        row = "/".join(filter(None, rest)) or parts[-1] or entry.name
        return cls(entry, "/".join(entry.parts[shared:]), row, problem, not rest[-1])

    @property
    def folders(self) -> list[str]:
        """The folders in its row's name, from the innermost out."""
        return [self.row[: slash.start()] for slash in re.finditer("/", self.row)][::-1]


def _without_problem(parts: list[str]) -> tuple[str, list[str]]:
    """Take out the last name of a problem, and a folder of that name.

    >>> _without_problem(["T1", "live", "Live"]), _without_problem(["李四_power"])
    (('live', ['T1', '', '']), ('power', ['李四']))
    """
    named = [
        (at, word)
        for at, part in enumerate(parts)
        for word in _words(part)
        if word.text in THIS_PROBLEM
    ]
    named += [
        (len(parts) - 1, word) for word in _words(parts[-1])[-1:] if word.text in OTHER_PROBLEMS
    ]
    if not named:
        return "", parts
    at, word = named[-1]
    rest = list(parts)
    sides = (parts[at][: word.start], parts[at][word.end :])
    rest[at] = "_".join(side.strip(_SEPARATORS) for side in sides if spelling(side))
    if namesakes := [above for above in range(at) if spelling(parts[above]) == word.text]:
        rest[namesakes[-1]] = ""
    return word.text, rest


def natural(text: str) -> list[str | int]:
    """A sort key that puts 2 before 10."""
    return [
        int(piece) if at % 2 else piece for at, piece in enumerate(re.split(r"(\d{1,50})", text))
    ]
