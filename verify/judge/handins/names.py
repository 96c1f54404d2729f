"""What a file's or a folder's name says: which problem it is for, and whose it is."""

import re
from dataclasses import dataclass
from enum import IntEnum

from verify.programs.source import language_of

PROBLEM = "live"

_OURS = r"(?<![a-z])live(?![a-z])|(?<![a-z])(p7072|t2)(?!\d)|直播获奖|直播|第[二2]题"
_OTHERS = (  # The rest of the same paper.
    r"(?<![a-z])(power|expr|number)(?![a-z])|(?<![a-z])(p707[134]|t[134])(?!\d)"
    r"|优秀的拆分|表达式|方格取数|第[一三四134]题"
)
_RECORD = r"_P\w+?_R[0-9a-f]+$"  # An online judge's numbers for the problem and the submission.
_NOBODY = (
    r"src|sources?|codes?|answers?|solutions?|submissions?|submit|data|tests?|samples?|bin|obj|debug"
    r"|old|backup|代码|源代码|源程序|程序|作业|新建文件夹"
)


class Problem(IntEnum):
    OTHER = 0
    UNSAID = 1
    OURS = 2


@dataclass(frozen=True)
class Name:
    owner: str  # What is left when the problem's name, and words that name nobody, are taken out.
    problem: Problem


def stem_of(file_name: str) -> str:
    """Take off the language's suffix and any that follows it, or else the last suffix."""
    stem = file_name.rpartition(".")[0] or file_name
    return stem.rpartition(".")[0] if language_of(stem) else stem


def read_name(name: str, *, is_folder: bool) -> Name:
    """Read one part of a path.

    >>> names = "张三_Live.cpp", "U12_P7_R345.cc.cc14o2", "T2.py"
    >>> [read_name(name, is_folder=False).owner for name in names]
    ['张三', 'U12', '']
    """
    text = name if is_folder else stem_of(name)
    problem = Problem.UNSAID
    for pattern, meaning in ((_OTHERS, Problem.OTHER), (_OURS, Problem.OURS), (_RECORD, None)):
        rest, count = re.subn(pattern, "", text, flags=re.IGNORECASE)
        if count:
            text, problem = rest.strip(" _-+.()（）"), problem if meaning is None else meaning
    if is_misspelling(text):
        return Name("", Problem.OURS)
    names_nobody = re.fullmatch(_NOBODY if is_folder else "main", text, re.IGNORECASE)
    return Name("" if names_nobody else text, problem)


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


def misses_contest_layout(parts: tuple[str, ...]) -> bool:
    """Tell whether a path aims at `live/live.cpp` and is not spelt just so."""
    folder, file = ("", *parts)[-2:]
    aims = [text.lower() == PROBLEM or is_misspelling(text) for text in (folder, stem_of(file))]
    is_exact = re.fullmatch(rf"{PROBLEM}\.(cpp|c|py|java)", file) and (
        folder == PROBLEM or not aims[0]
    )
    return any(aims) and not is_exact


def natural(text: str) -> list[str | int]:
    """A sort key that puts 2 before 10."""
    return [
        int(piece) if at % 2 else piece for at, piece in enumerate(re.split(r"(\d{1,50})", text))
    ]
