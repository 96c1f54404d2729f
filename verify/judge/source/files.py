"""Reads a program's source from its file."""

import io
import os
import re
import tokenize
from dataclasses import dataclass
from functools import cached_property

from algorithms.text.decoding import decode
from algorithms.text.language import reason, tr
from verify.judge.running.jobs import MB
from verify.judge.source.languages import EXECUTABLE, PYTHON, Language
from verify.judge.source.syntax import Code

SOURCE_LIMIT = MB

# It is found in the text, and not in the tree, because it may stand inside a macro.
PAUSE = re.compile(r"""(?i)(?<=system)(\s*\(\s*(["']))pause\s*(?=\2)""")


class CompileError(Exception):
    """The message is the compiler's first lines."""


@dataclass(frozen=True)
class Source:
    path: str
    name: str  # What messages call it.
    language: Language
    text: str = ""  # With "\n" for every line end.
    # The student's headers or modules. Each is named by its path from this one's folder.
    own_files: tuple["Source", ...] = ()

    @cached_property
    def code(self) -> Code:
        """Its syntax tree, with the parts that an `#if` leaves out."""
        return Code(self.text, self.language)

    def line(self, number: int) -> str:
        return "".join(self.text.split("\n")[number - 1 : number])


def read_source(path: str, name: str, language: Language) -> Source:
    if language is EXECUTABLE:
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
    text = _as_python_reads_it(data) if language is PYTHON else decode(data)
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
