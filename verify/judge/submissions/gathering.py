"""Lists the given paths, leaving out tools' folders and the coach's own files."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from glob import glob
from pathlib import PurePath

from algorithms.cli.program import UsageError
from algorithms.text.language import tr
from verify.judge.source.languages import EXECUTABLE, is_header
from verify.judge.submissions.listing import ListedPath, Lister
from verify.judge.submissions.own_files import OwnFiles

_TOOL_FOLDER = r"venv|site-packages|node_modules|CMakeFiles|cmake-build-.*"
_IN_AN_ENVIRONMENT = ("bin", "Scripts", "lib", "Lib", "lib64", "include", "Include", "share")
_TEST_DATA = (".in", ".out", ".ans")


@dataclass
class Gathered:
    roots: list[ListedPath] = field(default_factory=list)  # The paths themselves.
    entries: list[ListedPath] = field(default_factory=list)  # Files, and folders that hold none.
    set_aside: dict[str, str] = field(default_factory=dict)  # Each path, with the reason.
    own_files: OwnFiles = field(default_factory=OwnFiles)


def gather(paths: list[str], lister: Lister, is_coachs: Callable[[str], bool]) -> Gathered:
    found = Gathered()
    # A Windows shell leaves `*.cpp` to the program.
    expanded = [m for p in paths for m in ([p] if os.path.lexists(p) else sorted(glob(p)) or [p])]
    for path in expanded:
        root, inside = lister.at(path, found.own_files.add)
        if not inside:
            root = _given_by_name(root, is_alone=len(expanded) == 1)
        if root.language is EXECUTABLE and path not in paths:
            found.set_aside[path] = tr("An executable is run only if you give it by its name.")
        elif inside or root.is_attempt or not is_coachs(path):
            found.roots.append(root)
            found.entries += _sifted(root, inside, is_coachs, found.set_aside) if inside else [root]
    # Two of the paths may lead to one file.
    found.entries = list({os.path.abspath(e.on_disk or e.path): e for e in found.entries}.values())
    return found


def _given_by_name(entry: ListedPath, *, is_alone: bool) -> ListedPath:
    """Such a file may also be an executable. Among others, it may be a student's document."""
    suffix = PurePath(entry.name).suffix.lower()
    if entry.is_folder or entry.is_attempt:
        return entry
    # Windows, and some disks on Linux, call every file executable.
    can_run = os.access(entry.path, os.X_OK) and suffix not in (".in", ".ans", ".txt")
    if os.name == "nt":
        can_run = suffix in (".exe", ".com", ".bat", ".cmd") and os.path.isfile(entry.path)
    if can_run:
        return replace(entry, language=EXECUTABLE, error_text=None)
    if is_alone or suffix in _TEST_DATA:
        sentence = tr("{path} is not an executable, nor a .cpp, .c, .py or .java file")
        raise UsageError(sentence.format(path=entry.path))
    return entry


def _sifted(
    root: ListedPath,
    entries: list[ListedPath],
    is_coachs: Callable[[str], bool],
    set_aside: dict[str, str],
) -> list[ListedPath]:
    coachs = {entry.parts for entry in entries if is_coachs(entry.path)}
    environments = [entry.parts[:-1] for entry in entries if entry.name == "pyvenv.cfg"]
    ignored = coachs | {(*folder, name) for folder in environments for name in _IN_AN_ENVIRONMENT}
    filled = {entry.parts[:depth] for entry in entries for depth in range(len(entry.parts))}
    kept = []
    for entry in entries:
        for depth in range(len(root.parts) + 1, len(entry.parts) + 1):
            is_tools = re.fullmatch(_TOOL_FOLDER, entry.parts[depth - 1])
            if is_tools or entry.parts[:depth] in ignored:
                if entry.language:
                    reason = tr("This folder is a tool's, or holds your tests.")
                    set_aside[entry.folder(depth).path] = reason
                if is_tools:  # A student who has nothing else keeps a row.
                    kept.append(entry.folder(depth - 1))
                break
        else:
            is_filled = entry.is_folder and entry.parts in filled and not entry.error_text
            is_support = entry.name.lower().endswith((*_TEST_DATA, ".cfg")) or is_header(entry.name)
            if entry.is_attempt or not (is_filled or is_support):
                kept.append(entry)
    return kept
