"""Copies a source and the student's own headers or modules into a build folder."""

import re
from pathlib import Path

from verify.judge.source.files import PAUSE, Source
from verify.judge.source.java_names import java_names
from verify.judge.source.languages import JAVA, PYTHON


def _own_folder(source: Source) -> str:
    """Return where the copies of its own files go: deep enough for one such as `../fast.h`."""
    if not source.language.is_native:
        return "."
    return "./own" + "/own" * max(each.name.split("/").count("..") for each in source.own_files)


def own_header_flags(source: Source) -> list[str]:
    return ["-iquote", _own_folder(source)] if source.own_files else []


def copy_name(source: Source) -> str:
    """Return what the tools' messages call the source."""
    if source.language is JAVA:
        return java_names(source.code).file
    name = f"live{source.language.suffixes[0]}"
    return f"main-{name}" if any(each.name == name for each in source.own_files) else name


def write_copy(source: Source, folder: Path) -> str:
    """Copy its own files too. Return the name of the copy."""
    for each in source.own_files:
        (start := folder / _own_folder(source)).mkdir(parents=True, exist_ok=True)
        (start / each.name).parent.mkdir(parents=True, exist_ok=True)
        (start / each.name).write_bytes(_as_copied(each))
    (folder / (name := copy_name(source))).write_bytes(_as_copied(source))
    return name


def _as_copied(source: Source) -> bytes:
    # On Linux `pause` is no command and does nothing. On Windows its prompt would spoil the output.
    text = PAUSE.sub(r"\1", source.text)
    if source.language is PYTHON:  # The copy is UTF-8, whatever encoding the original declares.
        text = re.sub(r"(?m)^(\s*#.*?coding[:=]\s*)[-\w.]+", r"\1utf-8", text, count=1)
    return text.encode(errors="replace")
