"""A program's text, and what can be told from it without running it."""

import os
import re
from dataclasses import dataclass
from pathlib import PurePath

from algorithms.text.decoding import decode
from algorithms.text.language import reason, tr
from verify.process.jobs import MB

LANGUAGES = {
    **dict.fromkeys((".cpp", ".cc", ".cxx", ".c++"), "C++"),
    ".c": "C",
    ".py": "Python",
    ".java": "Java",
}
NATIVE = ("C++", "C")
EXECUTABLE = "executable"
SOURCE_LIMIT = MB

PAUSE = re.compile(r"""(?i)(?<=system)(\s*\(\s*(["']))pause\s*(?=\2)""")

# After a language's own suffix, these mean that the file is no longer a source.
_NOT_TEXT = (
    ".exe",
    ".o",
    ".obj",
    ".out",
    ".class",
    ".zip",
    ".rar",
    ".docx",
    ".pdf",
    ".png",
    ".jpg",
)
_STRING = r"""'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*["]"""


class CompileError(Exception):
    """The message is the compiler's first lines."""


def language_of(name: str) -> str | None:
    """Go by the suffix. One more may follow it, as Notepad and some judges add one.

    >>> language_of("Live.CPP"), language_of("live.py.txt"), language_of("live.cpp.exe")
    ('C++', 'Python', None)
    """
    suffixes = PurePath(name.lower()).suffixes[:-3:-1]
    if suffixes and suffixes[0] in _NOT_TEXT:
        return None
    return next((LANGUAGES[suffix] for suffix in suffixes if suffix in LANGUAGES), None)


@dataclass(frozen=True)
class Source:
    path: str
    name: str  # What messages call it.
    language: str
    text: str = ""  # With "\n" for every line end.

    @property
    def code(self) -> str:
        """The text without its comments. Every line keeps its number."""
        comment = r"#.*" if self.language == "Python" else r"//.*|(?s:/\*.*?\*/)"
        return re.sub(
            f"({_STRING})|{comment}", lambda m: m[1] or "\n" * m[0].count("\n"), self.text
        )

    def line(self, number: int) -> str:
        return "".join(self.text.split("\n")[number - 1 : number])

    def line_of(self, pattern: str | re.Pattern[str]) -> int | None:
        """Return the number of the first line of code that matches."""
        found = re.search(pattern, code := self.code)
        return code.count("\n", 0, found.start()) + 1 if found else None


def read_source(path: str, name: str, language: str) -> Source:
    if language == EXECUTABLE:
        return Source(os.path.abspath(path), name, language)
    try:
        with open(path, "rb") as file:
            data = file.read(SOURCE_LIMIT + 1)
    except OSError as error:
        raise CompileError(tr("The file cannot be read: {why}.", why=reason(error))) from None
    if len(data) > SOURCE_LIMIT:
        raise CompileError(
            tr("The source is over the limit of {size} MB.", size=SOURCE_LIMIT // MB)
        )
    text = re.sub(r"\r\n?", "\n", decode(data).removesuffix("\x1a"))
    return Source(os.path.abspath(path), name, language, text)


def java_names(source: Source) -> tuple[str, str]:
    """Return the name that the file must have, and the full name of the class that has `main`."""
    code = re.sub(_STRING, " ", source.code)
    public, main, current, depth = "Main", None, None, 0
    pattern = r"[{}]|\b(public\s+(?:final\s+|abstract\s+)?)?class\s+([\w$]+)|\bvoid\s+(main)\b"
    for match in re.finditer(pattern, code):
        depth += (match[0] == "{") - (match[0] == "}")
        if match[2] and depth == 0:
            current, public = match[2], match[2] if match[1] else public
        elif match[3] and depth == 1:
            main = main or current
    package = re.search(r"\bpackage\s+([\w.]+)\s*;", code)
    return f"{public[:200]}.java", (f"{package[1]}." if package else "") + (main or public)
