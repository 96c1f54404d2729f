"""Preprocesses a program, and maps each resulting line back to the student's source."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise

from verify.judge.building.builder import Builder
from verify.judge.building.copies import copy_name, own_header_flags, write_copy
from verify.judge.building.native import Flags
from verify.judge.building.tool_errors import ToolError
from verify.judge.source.changes import EditedSource, Splice
from verify.judge.source.files import Source
from verify.judge.source.syntax import Directive

# In what the preprocessor prints.
_SAYS_WHERE = re.compile(r'(?m)^# (\d+) "(.*)"([ \d]*)\n')
_ENTERS, _RETURNS, _SYSTEM = "1", "2", "3"  # The flags at the end of such a line.


@dataclass(frozen=True)
class Unit:
    """All that is compiled together, without the library's headers."""

    text: str
    name: str
    origins: tuple[tuple[str, int], ...] = ()  # Each line's file and number, if they differ.

    def origin_of(self, line: int) -> tuple[str, int]:
        return self.origins[line - 1] if self.origins else (self.name, line)


def compiled_text(builder: Builder, source: Source, flags: Flags) -> str:
    """Return the text with no `#if`, and without the lines that one leaves out.

    Every line keeps its number. The preprocessor gets a label at the end of each part that follows
    an `#if`, `#else` or `#endif`, and the labels that come out show which parts are compiled.
    """
    lines = source.text.split("\n")
    switches = [each.line - 1 for each in source.code.directives if each.is_switch]
    parts = list(pairwise([*switches, len(lines)]))
    if not parts:
        return source.text
    labelled = lines.copy()
    for start, end in parts:
        labelled[end - 1] += f"\n@@{start}"
    try:
        output = _preprocessed(builder, replace(source, text="\n".join(labelled)), flags)
    except ToolError:
        return source.text
    compiled = set(map(int, re.findall(r"@@(\d+)", output)))
    for start, end in parts:
        hidden = 1 if start in compiled else end - start
        lines[start : start + hidden] = [""] * hidden
    return "\n".join(lines)


def as_compiled(builder: Builder, source: Source, flags: Flags) -> list[Unit]:
    """Return it with its macros replaced, and with the student's own files."""
    if source.language.is_native and _may_change(source):
        with suppress(ToolError):  # A program that does not compile is read as it is written.
            return [_own_lines(source, _preprocessed(builder, _lightened(source), flags))]
    return [Unit(each.text, each.name) for each in (source, *source.own_files)]


def _preprocessed(builder: Builder, source: Source, flags: Flags) -> str:
    compiler, folder = builder.natives[source.language], builder.pool.scratch.new_folder()
    rest = [*own_header_flags(source), "-E", write_copy(source, folder.path), "-o", "live.i"]
    compiler.run_tool([*compiler.command(flags), *rest], folder.path)
    return (folder.path / "live.i").read_text("utf-8", "replace")


def _is_from_the_library(directive: Directive) -> bool:
    is_absolute = directive.argument.startswith("</") or ":" in directive.argument
    return directive.word == "include" and directive.argument.startswith("<") and not is_absolute


def _may_change(source: Source) -> bool:
    """Harm must not be missed, so here and below any `#` that is not accounted for counts."""
    idle = [e for e in source.code.directives if e.word == "pragma" or _is_from_the_library(e)]
    return source.text.count("#") > len(idle) or "\\\n" in source.text


def _lightened(source: Source) -> Source:
    """The library's headers take most of the time, and they matter only to an `#if`."""
    for each in (source, *source.own_files):
        others = [directive for directive in each.code.directives if not directive.is_switch]
        if each.text.count("#") > len(others):
            return source
    headers = filter(_is_from_the_library, source.code.directives)
    change = [Splice(each.start, each.end, "") for each in headers]
    return replace(source, text=EditedSource.of(source.text).changed(change).text)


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
