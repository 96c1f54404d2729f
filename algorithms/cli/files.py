"""Reads a file in blocks, and writes one atomically: whole or not at all."""

import errno
import os
import stat
import sys
from collections.abc import Callable, Iterable, Iterator
from io import BufferedIOBase, BufferedWriter, FileIO, RawIOBase
from typing import Any

from algorithms.text.language import tr

BLOCK_SIZE = 1 << 18


class OutputClosedError(Exception):
    """The program that reads our output has stopped, as `head` does. This is not a failure."""


class Output(FileIO):
    """The stream for results. Only here is a broken pipe harmless."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows gives EINVAL.
                raise OutputClosedError from None
            raise


def read_blocks(
    file: RawIOBase | BufferedIOBase, is_done: Callable[[], bool] = lambda: False
) -> Iterator[bytes]:
    """Yield blocks as they arrive. Pass a buffered file to get full blocks instead."""
    while not is_done() and (block := file.read(BLOCK_SIZE)) != b"":
        if block is None:  # Another program left the pipe non-blocking.
            import select

            select.select([file], [], [])
        else:
            yield block


def open_input(path: str) -> FileIO:
    """Open a file, or standard input for "-"."""
    if path == "-" and sys.stdin is None:
        raise OSError(errno.EBADF, tr("it is closed"), tr("standard input"))
    return open(0 if path == "-" else path, "rb", buffering=0, closefd=path != "-")


def write_whole(path: str, pieces: Iterable[bytes]) -> None:
    """Write the pieces to `path`. If anything fails, an existing file is left unchanged."""
    try:
        check_writable(path)
        if is_stream(path):
            with BufferedWriter(Output(path, "a")) as stream:
                stream.writelines(pieces)
        else:
            _replace(os.path.realpath(path), pieces)
    except OSError as error:
        error.filename = path  # Name the user's file, and not the temporary one.
        raise


def check_writable(path: str) -> None:
    """Raise now what `write_whole` would raise later. Nothing is changed."""
    if os.path.basename(path) in ("", os.curdir, os.pardir):
        raise IsADirectoryError(errno.EISDIR, tr("that names a folder, and a file is needed"))
    if not is_stream(path):
        if os.path.exists(path):  # It may be read-only, or on Windows open in another program.
            open(path, "ab").close()
        open(temporary := _temporary_beside(os.path.realpath(path)), "xb").close()
        os.remove(temporary)


def _temporary_beside(path: str) -> str:
    return os.path.join(os.path.dirname(path), f".live-award-{os.urandom(6).hex()}.tmp")


def is_stream(path: str) -> bool:
    """Check for a device, a pipe or an open descriptor, which must not be replaced like a file.

    /dev/stdout can lead to an ordinary file, but that file may hold other programs' output.
    """
    descriptors = ("/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/")
    is_special = os.path.exists(path) and not os.path.isfile(path)
    return is_special or os.path.abspath(path).startswith(descriptors)


def _replace(path: str, pieces: Iterable[bytes]) -> None:
    temporary = _temporary_beside(path)
    try:
        with open(temporary, "xb") as file:
            if os.path.exists(path):
                os.chmod(temporary, stat.S_IMODE(os.stat(path).st_mode))
            file.writelines(pieces)
        os.replace(temporary, path)
    finally:
        if os.path.exists(temporary):
            os.remove(temporary)
