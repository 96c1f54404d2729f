"""Finds the student's own headers and modules that a program includes or imports."""

import os
import posixpath
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import PurePath, PurePosixPath

from tree_sitter import Node

from verify.judge.source import syntax
from verify.judge.source.files import CompileError, Source, read_source
from verify.judge.source.languages import is_header, language_of
from verify.judge.submissions.listing import ListedPath


class OwnFiles:
    def __init__(self) -> None:
        self._on_disk: dict[str, str] = {}  # A file from a zip does not lie at its path.

    def add(self, listed: Iterable[ListedPath]) -> None:
        self._on_disk |= {_key(entry.path): entry.on_disk for entry in listed}

    def of(self, program: ListedPath, classmates: set[ListedPath]) -> dict[str, str]:
        """Return where each is on disk, by its path from the program's folder.

        `classmates` are all the programs that are not this student's.
        """
        assert program.language
        folder = os.path.dirname(os.path.abspath(program.path))
        found: dict[str, str] = {}
        waiting = [(program.name, program.on_disk)]
        while waiting:
            name, on_disk = waiting.pop()
            with suppress(CompileError):  # Its build will say so.
                for wanted in _wanted(read_source(on_disk, name, program.language)):
                    path = os.path.abspath(os.path.join(folder, wanted))
                    on_disk = self._on_disk.get(_key(path), path)
                    is_new = wanted not in found and os.path.isfile(on_disk)
                    if is_new and _is_own(PurePath(path), PurePath(folder), classmates):
                        found[wanted] = on_disk
                        waiting.append((wanted, on_disk))
        return found


def _key(path: str) -> str:
    return os.path.normcase(os.path.abspath(path))


def _is_own(file: PurePath, folder: PurePath, classmates: set[ListedPath]) -> bool:
    """A source must lie in a folder that is the student's alone. A header may be the class's."""
    programs = [PurePath(os.path.abspath(entry.path)) for entry in classmates]
    shared = {parent for program in programs for parent in program.parents}
    if is_header(file.name):
        return all(folder.is_relative_to(each) for each in shared.intersection(file.parents))
    return bool(language_of(file.name)) and file.is_relative_to(folder) and folder not in shared


def _wanted(source: Source) -> Iterator[str]:
    """Yield each path at which the compiler, or Python, would look for one."""
    here = PurePosixPath(source.name).parent
    for directive in source.code.directives:
        written = directive.argument.strip('"')
        is_own = directive.word == "include" and directive.argument.startswith('"')
        if is_own and not PurePath(written).anchor:
            path = written.replace("\\", "/")
            yield from (posixpath.normpath(start / path) for start in (here, PurePosixPath()))
    for parts in _imports(source, here.parts):
        if parts and parts[0] not in sys.stdlib_module_names:
            for length in range(1, len(parts) + 1):
                module = "/".join(parts[:length])
                yield from (f"{module}.py", f"{module}/__init__.py")


def _imports(source: Source, package: tuple[str, ...]) -> Iterator[list[str]]:
    """Yield the full name of all that is imported, in parts."""
    for statement in source.code.all("import_statement", "import_from_statement"):
        origin = syntax.field(statement, "module_name")
        dots = len(syntax.text(origin)) - len(syntax.text(origin).lstrip("."))
        start = [*(package[: len(package) + 1 - dots] if dots else ()), *_parts(origin)]
        yield start
        for name in statement.children_by_field_name("name"):
            yield start + _parts(syntax.field(name, "name") or name)


def _parts(name: Node | None) -> list[str]:
    return list(map(syntax.text, syntax.inside(name, "identifier"))) if name else []
