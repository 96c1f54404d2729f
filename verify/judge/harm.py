"""Reads a source for what could harm a file, for systems that cannot confine a run to its folder.

An edit can wake code that the student never ran. This goes by words, so it is a guess, and it
leans towards caution.
"""

import os
import re
from dataclasses import replace

from verify.programs.source import PAUSE, Source

_SAFE_MODULE = (
    r"(sys|os|io|math|bisect|heapq|collections|itertools|functools|operator|array|queue|re|string"
    r"|random|time|copy|decimal|fractions|statistics|typing|dataclasses|enum|gc|threading"
    r"|sortedcontainers|numpy|__future__)\b"
)
_IN_C = (
    r'\b_?w?(system(?!\s*\(\s*""\s*\))|popen|exec[lv]\w*|(posix_)?spawn\w*)\b',
    r"\b_?w?(unlink\w*|rename\w*|rmdir|truncate|filesystem|O_WRONLY|O_RDWR|O_TRUNC)\b",
    r"\b((Delete|Move|Copy|Create|Replace|SH)File|RemoveDirectory|CreateProcess|(Shell|Win)Exec)",
)
# What removes or renames a file, or starts a command.
_HARMFUL = {
    "C++": _IN_C,
    "C": _IN_C,
    "Python": (
        rf"\bfrom +(?!{_SAFE_MODULE})[\w.]+ +import\b",
        rf"(?m:^|[;:])[ \t]*import ([\w. ]+,)* *(?!{_SAFE_MODULE})\w",
        r"\bos\.(?!(read|write|fstat|path|getenv|environ)\b|system\(..\))|\bos +(as|import)\b",
        r"__import__|\.(save\w*|tofile|memmap)\(",
    ),
    "Java": (
        r"\.delete\(\)|::delete\b|\b(deleteOnExit|renameTo|ProcessBuilder|exec|FileChannel)\b",
        r"\bFiles\.(?!read|lines|newBufferedReader|newInputStream)",
    ),
}

# A contest's file, a device, a descriptor, or a standard stream.
_SAFE_TARGET = r"""\s*(#?\w*\s*["'](live)?\.(in|out)["']|"(CON|NUL|/dev/\w+)"|\d|System\.)"""
_FOR_READING = r"""[^,()]*(\)|,\s*(encoding\b|(mode\s*=\s*)?["']r[bt]?["']))"""
# These do harm only with a file's name. Many a tree has a `remove` of its own, for example.
_HARMFUL_WITH_A_NAME = (
    r"(?<![.>])\b_?w?remove\b|\bcreat\s*\(",
    rf"(open|open_s|FileIO)\s*\((?!{_SAFE_TARGET}|{_FOR_READING})",
    rf"\bw?o?fstream\b(?!\s*\w*\s*[({{]{_SAFE_TARGET})",
    rf"(File(Writer|OutputStream)|Print(Writer|Stream)|RandomAccessFile)\s*\("
    rf"(?!(\s*new [\w.]+\s*\()*{_SAFE_TARGET})",
)
_NAMES_NO_FILE = r"(%[.\d]*[a-zI]+|\\[nrt]|[\s,\d])*|[rwa]b?|(live)?(\.in|\.out)?|__main__|utf-?8"


def harmful_line(source: Source) -> int | None:
    """Return a line that may change a file other than the contest's, or start a command.

    >>> lines = "open('live.out', 'w')", "open('log.txt', 'w')", "a.remove('x')", "os.remove(a)"
    >>> [harmful_line(Source("", "", "Python", line)) for line in lines]
    [None, 1, None, 1]
    """
    for header in re.findall(r'#\s*include\s*"(.*)"', source.code):
        if os.path.isfile(os.path.join(os.path.dirname(source.path), header)):
            return source.line_of(re.escape(header))  # The student's own could hold anything.
    code = re.sub(r"#[ \t]*(include|pragma).*", "", PAUSE.sub(r"\1", source.code))
    patterns: tuple[str, ...] = _HARMFUL[source.language]
    strings = re.findall(r"""(["'])(.*?)\1""", code)
    if not all(re.fullmatch(_NAMES_NO_FILE, text) for _, text in strings):
        patterns += _HARMFUL_WITH_A_NAME
    return replace(source, text=code).line_of("|".join(patterns))
