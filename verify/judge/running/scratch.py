"""Manages the judge's temporary folders, and checks that their disk has room."""

import errno
import locale
import os
import shutil
import sys
import tempfile
import weakref
from contextlib import suppress
from pathlib import Path

from verify.judge.running.jobs import MB

_LEAST_FREE = MB  # With less, a write may have failed without a word.


class Folder:
    """A folder that is removed once nothing refers to it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        weakref.finalize(self, remove_tree, path)


class Scratch:
    def __init__(self) -> None:
        self.path = Path(tempfile.mkdtemp(prefix="live-award-", dir=_parent()))
        self.ignores_case = self.path.with_name(self.path.name.upper()).exists()
        self.times_full = 0

    def new_path(self) -> Path:
        """Make a folder that stays to the end."""
        return Path(tempfile.mkdtemp(dir=self.path))

    def new_folder(self) -> Folder:
        return Folder(self.new_path())

    @property
    def free_bytes(self) -> int:
        usage = shutil.disk_usage(self.path)
        return usage.free if usage.total else sys.maxsize  # Some file systems keep no count.

    def check_room(self) -> None:
        if self.free_bytes < _LEAST_FREE:
            raise self.full()

    def full(self) -> OSError:
        """Count that the disk was seen full, and return the error for it."""
        self.times_full += 1
        return OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(self.path.parent))


def is_disk_full(error: Exception) -> bool:
    return isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)


def _parent() -> str | None:
    """On Windows, g++ cannot work in a folder whose name the system's code page cannot spell."""
    folders = filter(None, [tempfile.gettempdir(), *map(os.environ.get, ("PUBLIC", "ProgramData"))])
    encoding = locale.getencoding()
    return next((f for f in folders if f.encode(encoding, "ignore").decode(encoding) == f), None)


def remove_tree(root: Path) -> None:
    """Remove as much as can be removed, and never fail.

    A program can nest folders deeper than `rmtree` can follow, so each is first moved to the top.
    """
    waiting = [root]
    while waiting:
        folder = waiting.pop()
        with suppress(OSError):
            folder.chmod(0o700)
            for inner in filter(is_real_folder, list(os.scandir(folder))):
                os.chmod(inner, 0o700)
                waiting.append(Path(inner).rename(root / os.urandom(8).hex()))
    with suppress(RecursionError):
        shutil.rmtree(root, ignore_errors=True)


def is_real_folder(entry: os.DirEntry[str]) -> bool:
    """A link is not one, and nor is a junction on Windows."""
    if not entry.is_dir(follow_symlinks=False):
        return False
    return not getattr(entry.stat(follow_symlinks=False), "st_reparse_tag", 0)
