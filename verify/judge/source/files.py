"""A program's text, and what can be told from it without running it."""

import io
import os
import re
import tokenize
from dataclasses import dataclass
from pathlib import PurePath

from algorithms.text.decoding import decode
from algorithms.text.language import reason, tr
from verify.judge.running.jobs import MB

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


def is_header(name: str) -> bool:
    return name.lower().endswith((".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", ".ipp", ".tpp"))


@dataclass(frozen=True)
class Source:
    path: str
    name: str  # What messages call it.
    language: str
    text: str = ""  # With "\n" for every line end.
    # The student's headers or modules. Each is named by its path from this one's folder.
    own_files: tuple["Source", ...] = ()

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
    text = _as_python_reads_it(data) if language == "Python" else decode(data)
    text = re.sub(r"\r\n?", "\n", text.removesuffix("\x1a"))
    return Source(os.path.abspath(path), name, language, text)


def _as_python_reads_it(data: bytes) -> str:
    try:
        lines = io.BytesIO(re.sub(rb"[^\x01-\x7f]", b"?", data))  # A comment may hold any bytes.
        encoding, first_lines = tokenize.detect_encoding(lines.readline)
        if not re.search(rb"#.*coding[:=]", b"".join(first_lines)):
            return decode(data)
        # Python checks all of a file that it must convert, but not the comments of one in UTF-8.
        return data.decode(encoding, "replace" if encoding == "utf-8" else "strict")
    except (SyntaxError, UnicodeError, LookupError) as error:
        text = tr("The file is not in the encoding that it declares ({why}).", why=error)
        raise CompileError(text) from None


def java_names(source: Source) -> tuple[str, str]:
    """Return the name that the file must have, and the full name of the class to run.

    Of several classes with a `main`, that is the public one, or else Main, or else the first.
    """
    code = re.sub(_STRING, " ", source.code)
    public, current, depth = "Main", "", 0
    with_main = []
    pattern = r"[{}]|\b(public\s+(?:\w+\s+)?)?class\s+([\w$]+)|\bvoid\s+(main)\b"
    for match in re.finditer(pattern, code):
        depth += (match[0] == "{") - (match[0] == "}")
        if match[2] and depth == 0:
            current, public = match[2], match[2] if match[1] else public
        elif match[3] and depth == 1:
            with_main.append(current)
    main = min(with_main, key=lambda name: (name != public, name != "Main"), default=public)
    package = re.search(r"\bpackage\s+([\w.]+)\s*;", code)
    return f"{public[:200]}.java", (f"{package[1]}." if package else "") + main
