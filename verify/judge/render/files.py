"""Writes report files, without ever overwriting a user's own work."""

import os
import shutil
from collections.abc import Iterable
from itertools import count

from algorithms.cli.files import check_writable, is_stream, write_whole
from algorithms.cli.program import UsageError, print_stderr
from algorithms.text.language import reason, tr
from verify.judge.render import data, page
from verify.judge.running.jobs import MB

_LARGEST_REPORT = 64 * MB


def check_paths(paths: list[str], inputs: list[str]) -> None:
    """Refuse now what would fail, or do harm, after minutes of judging."""
    taken = set(map(os.path.realpath, inputs))
    for path in paths:
        if (real := os.path.realpath(path)) in taken:
            why = tr("a report named {path} could overwrite other work; choose another name")
            raise UsageError(why.format(path=path))
        if os.path.isdir(real) or not os.path.isdir(os.path.dirname(real)):
            why = tr("cannot write {path}: name a file in a folder that exists")
            raise UsageError(why.format(path=path))
        try:
            check_writable(path)
            if not _is_ours_or_empty(_earlier_content(path)):
                why = tr(
                    "{path} is not a report of ours, or has had columns added; choose another"
                    " name, or remove the file"
                )
                raise UsageError(why.format(path=path))
        except OSError as error:
            raise UsageError(_cannot_write(path, error)) from None
        taken.add(real)


def write(path: str, content: bytes, *, is_partial: bool) -> bool:
    """Say why, and return False, if it cannot be written."""
    target = path
    try:
        earlier = _earlier_content(path)  # Somebody may have changed it during the judging.
        if (is_partial and os.path.isfile(path)) or not _is_ours_or_empty(earlier):
            target = _beside(path, (f"partial{number or ''}" for number in count()))
        elif earlier != content and data.is_own_csv(earlier):  # It may hold corrected grades.
            copy = shutil.copy2(path, _beside(path, count(1)))
            print_stderr(
                tr("note: the earlier {path} differs, and was kept as {copy}", path=path, copy=copy)
            )
        write_whole(target, [content])
    except OSError as error:
        print_stderr(tr("error: {message}", message=_cannot_write(target, error)))
        return False
    if target != path:
        print_stderr(
            tr("note: {path} was kept, and this run's report is {new}", path=path, new=target)
        )
    return True


def _earlier_content(path: str) -> bytes:
    if is_stream(path) or not os.path.exists(path):
        return b""
    with open(path, "rb") as file:
        return file.read(_LARGEST_REPORT)


def _is_ours_or_empty(content: bytes) -> bool:
    return not content or page.is_own_page(content) or data.is_own_csv(content)


def is_report(path: str) -> bool:
    """Tell an earlier report, among the submissions, from a student's `live.html`."""
    if not (path.lower().endswith((".html", ".csv")) and os.path.isfile(path)):
        return False
    content = _earlier_content(path) if os.access(path, os.R_OK) else b""
    return bool(content) and _is_ours_or_empty(content)


def _beside(path: str, labels: Iterable[object]) -> str:
    stem, suffix = os.path.splitext(path)
    names = (f"{stem}.{label}{suffix}" for label in labels)
    return next(name for name in names if not os.path.lexists(name))


def _cannot_write(path: str, error: OSError) -> str:
    if isinstance(error, PermissionError):
        return tr(
            "cannot write {path}: permission denied. If it is open in Excel, close it", path=path
        )
    return tr("cannot write {path}: {why}", path=path, why=reason(error))
