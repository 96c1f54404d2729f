"""What a path says: which problem its file is for, and which names on it could be a student's."""

import re
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from itertools import takewhile
from pathlib import PurePath

from verify.judge.handins.listing import Entry
from verify.programs.source import language_of

PROBLEM = "live"

_OURS = r"(?<![a-z])live(?![a-z])|(?<![a-z])(p7072|t2)(?!\d)|直播获奖|直播|第[二2]题"
_ANY_PROBLEM = (  # With the rest of the same paper.
    rf"{_OURS}|(?<![a-z])(power|expr|number)(?![a-z])|(?<![a-z])(p707[134]|t[134])(?!\d)"
    r"|优秀的拆分|表达式|方格取数|第[一三四134]题"
)
# Hydro's numbers for the problem and the submission, and then perhaps its status and score.
_RECORD = r"_P(\w+?)_R([0-9a-f]+)(_S\d+@[\d.]*)?$"
# Such a word is a student only if nothing else tells the student from the others.
_COMMON_WORD = (
    r"src|sources?|codes?|answers?|solutions?|submissions?|submit|data|main|old|backup|v\d+|late"
    r"|代码|源代码|源程序|程序|作业|新建文件夹|备份|第.[次版]|[补迟晚]交|.+[班组]|.*(考场|机房)\d*"
)
# What lies below one of these, and is no program, is nobody's work.
_NO_WORK = (
    r"build|bin|obj|out|dist|target|x64|Debug|Release"
    r"|data|tests?|samples?|docs?|数据|样例|资料|题[目面解]"
)
ARCHIVES = (".zip", ".rar", ".7z", ".gz", ".tar")
_OTHER_LANGUAGES = (".pas", ".pp", ".go", ".rs", ".js", ".cs", ".sb3")


class Problem(IntEnum):
    OTHER = 0
    UNSAID = 1
    OURS = 2


@dataclass(frozen=True)
class Item:
    """An entry, read from one part of its path on."""

    entry: Entry
    start: int
    problem: Problem

    @classmethod
    def of(cls, entry: Entry, start: int) -> "Item":
        """The last problem that the path names is the file's."""
        said = [m[0] for m in re.finditer(_ANY_PROBLEM, "/".join(stems(entry)[start:]), re.I)]
        problem = Problem.OURS if said and re.fullmatch(_OURS, said[-1], re.I) else Problem.OTHER
        return cls(entry, start, problem if said else Problem.UNSAID)

    @property
    def may_be_a_program(self) -> bool:
        entry = self.entry
        if entry.is_folder:
            return bool(entry.trouble)
        return bool(entry.language or entry.name.lower().endswith(ARCHIVES + _OTHER_LANGUAGES))

    @property
    def is_attempt(self) -> bool:
        """Whether it could be an answer to this problem, even one that cannot be judged."""
        return self.may_be_a_program and self.problem is not Problem.OTHER

    @cached_property
    def names(self) -> dict[int, str]:
        """What is left of each part without the problem's name, by its place in the path."""
        entry, parts = self.entry, stems(self.entry)[self.start :]
        if not self.may_be_a_program:
            if not (entry.is_folder or entry.name.lower().endswith(".exe")):
                parts = parts[:-1]  # A document names nobody.
            parts = list(takewhile(lambda part: not re.fullmatch(_NO_WORK, part), parts))
        names = (name_in(part, self.problem) for part in parts)
        return {at: name for at, name in enumerate(names, self.start) if name}

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(name for name in self.names.values() if not is_common(name))

    @property
    def is_named_for_nobody(self) -> bool:
        """Whether it is a program such as live.cpp or main.py."""
        name = self.names.get(len(self.entry.parts) - 1, "")
        return bool(self.is_attempt and self.entry.language and (not name or is_common(name)))

    def below(self, name: str) -> "Item":
        """Read on from below this name. It may stand twice, as in `s01.zip/s01/`."""
        places = list(takewhile(lambda at: self.names[at] == name, self.names))
        return replace(self, start=places[-1] + 1)

    def after(self, part: str) -> "Item":
        """Read on from a part that has turned out to be a student, and so names no problem."""
        return Item.of(self.entry, stems(self.entry).index(part, self.start) + 1)


def name_in(part: str, problem: Problem) -> str:
    """Take the problem's name out. Beside `live`, a word such as `T1` is somebody's name.

    >>> name_in("张三_Live", Problem.OURS), name_in("T1", Problem.OURS)
    ('张三', 'T1')
    """
    rest, count = re.subn(_ANY_PROBLEM if problem is Problem.OTHER else _OURS, "", part, flags=re.I)
    return rest.strip(" _-+.()（）") if count else part


def is_common(name: str) -> bool:
    return bool(re.fullmatch(_COMMON_WORD, name, re.I))


def stems(entry: Entry) -> list[str]:
    """Return the parts of its path, without the file's suffixes and Hydro's numbers."""
    last = entry.name if entry.is_folder else re.sub(_RECORD, "", _stem_of(entry.name))
    return [*entry.parts[:-1], last]


def _stem_of(file_name: str) -> str:
    """Take off the language's suffix and any that follows it, or else the last suffix."""
    stem = file_name.rpartition(".")[0] or file_name
    return stem.rpartition(".")[0] if language_of(stem) else stem.removesuffix(".tar")


def record_of(entry: Entry) -> tuple[str, int]:
    """Return Hydro's name for the problem, and a number that is larger for a later submission."""
    record = re.search(_RECORD, _stem_of(entry.name))
    return (record[1], int(record[2], 16)) if record else ("", 0)


def is_misspelling(text: str) -> bool:
    """Tell whether this is the problem's name with two letters swapped, or one left out or doubled.

    >>> [is_misspelling(text) for text in ("lvie", "Liv", "livee", "olive", "levi")]
    [True, True, True, False, False]
    """
    cuts = [(PROBLEM[:at], PROBLEM[at:]) for at in range(len(PROBLEM))]
    return any(
        text.lower()
        in (head + tail[1:], head + tail[0] + tail, head + tail[1:2] + tail[0] + tail[2:])
        for head, tail in cuts
    )


def misses_contest_layout(item: Item) -> bool:
    """Tell whether its path aims at `live/live.cpp` and is not spelt just so.

    Only the student's own part of the path counts, and a `Live` that was typed just before it.
    """
    parts = item.entry.parts[item.start :]
    for typed in reversed(PurePath(item.entry.path).parts[: -len(parts) or None]):
        if (typed if parts else _stem_of(typed)).lower() != PROBLEM:
            break
        parts = (typed, *parts)
    folder, file = ("", "", *parts)[-2:]
    aims = [text.lower() == PROBLEM or is_misspelling(text) for text in (folder, _stem_of(file))]
    is_exact = re.fullmatch(rf"{PROBLEM}\.(cpp|c|py|java)", file) and (
        folder == PROBLEM or not aims[0]
    )
    return any(aims) and not is_exact


def natural(text: str) -> list[str | int]:
    """A sort key that puts 2 before 10."""
    return [
        int(piece) if at % 2 else piece for at, piece in enumerate(re.split(r"(\d{1,50})", text))
    ]
