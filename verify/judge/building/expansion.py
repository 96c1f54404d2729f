"""A program as its compiler sees it, with each line traced back to the student's own."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace

from verify.judge.building.builder import Builder
from verify.judge.building.copies import copy_name
from verify.judge.building.tool_errors import ToolError
from verify.judge.source.files import NATIVE, Source

_SAYS_WHERE = re.compile(r'(?m)^# (\d+) "(.*)"([ \d]*)\n')
_ENTERS, _RETURNS, _SYSTEM = "1", "2", "3"  # The flags at the end of such a line.
_CHANGES_THE_TEXT = re.compile(r"#(?!\s*(include\s*<|pragma))|\\\n")


@dataclass(frozen=True)
class Unit:
    """All that is compiled together, without the library's headers."""

    text: str
    name: str
    origins: tuple[tuple[str, int], ...] = ()  # Each line's file and number, if they differ.

    def origin_of(self, line: int) -> tuple[str, int]:
        return self.origins[line - 1] if self.origins else (self.name, line)


def as_compiled(builder: Builder, source: Source, flags: tuple[str, ...]) -> list[Unit]:
    if source.language in NATIVE and _CHANGES_THE_TEXT.search(source.text):
        with suppress(ToolError):  # A program that does not compile is read as it is written.
            return [_own_lines(source, builder.preprocessed(_lightened(source), flags))]
    return [Unit(each.text, each.name) for each in (source, *source.own_files)]


def _lightened(source: Source) -> Source:
    """The library's headers take most of the time, and they matter only to an `#if`."""
    if any(re.search(r"#\s*if", each.text) for each in (source, *source.own_files)):
        return source
    return replace(
        source, text=re.sub(r"(?m)^[ \t]*#[ \t]*include[ \t]*<[^/:>][^:>]*>", "", source.text)
    )


def _own_lines(source: Source, preprocessed: str) -> Unit:
    lines: list[str] = []
    origins: list[tuple[str, int]] = []
    is_library = [False]  # For each file that is open, the innermost last.
    pieces = _SAYS_WHERE.split(preprocessed)[1:]
    for at in range(0, len(pieces), 4):
        number, path, flags, text = pieces[at : at + 4]
        if _ENTERS in flags:
            is_library.append(_SYSTEM in flags or is_library[-1])
        elif _RETURNS in flags:
            is_library.pop()
        if not is_library[-1]:
            name = source.name if path == copy_name(source) else re.split(r"[/\\]", path)[-1]
            own = text.split("\n")[:-1]
            lines += own
            origins += [(name, int(number) + offset) for offset in range(len(own))]
    return Unit("\n".join(lines), source.name, tuple(origins))
