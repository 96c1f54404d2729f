"""Standard input and output for the learner's code, which runs inside this very process."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

STDOUT, STDERR = 1, 2
_NAMES = ("stdin", "stdout", "stderr")
_MOST_READ = 1 << 16


class Streams:
    """They are real files, so `open(0)`, `os.read` and /dev/stdin work as well as `input` does."""

    def __init__(self) -> None:
        self._files = [tempfile.NamedTemporaryFile(buffering=0) for _ in _NAMES]  # noqa: SIM115
        if sys.platform == "emscripten":
            self._link_devices()

    def _link_devices(self) -> None:
        """On Linux, /dev/stdin and the like follow the descriptors. In a browser they do not."""
        os.makedirs("/dev/fd", exist_ok=True)
        for descriptor, name in enumerate(_NAMES):
            for device in (Path("/dev", name), Path("/dev/fd", str(descriptor))):
                device.unlink(missing_ok=True)
                device.symlink_to(self._files[descriptor].name)

    @contextmanager
    def offering(self, data: bytes) -> Iterator[None]:
        with ExitStack() as undo:
            for descriptor, name in enumerate(_NAMES):
                file, saved = self._files[descriptor], os.dup(descriptor)
                undo.callback(os.close, saved)
                undo.callback(os.dup2, saved, descriptor)
                file.seek(0)
                file.truncate()
                file.write(b"" if descriptor else data)
                file.seek(0)
                os.dup2(file.fileno(), descriptor)
                mode = "w" if descriptor else "r"
                stream = open(descriptor, mode, encoding="utf-8", closefd=False)  # noqa: SIM115
                # The second name keeps the stream open if the code replaces the first.
                for alias in (name, f"__{name}__"):
                    undo.callback(setattr, sys, alias, getattr(sys, alias))
                    setattr(sys, alias, stream)
            undo.callback(self.flush)
            yield

    def flush(self) -> None:
        for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
            with suppress(Exception):  # The code may have closed it, or replaced it.
                stream.flush()  # type: ignore[union-attr]

    def size(self, descriptor: int) -> int:
        return os.fstat(self._files[descriptor].fileno()).st_size

    def beginning(self, descriptor: int) -> str:
        """Return what was written, without the end if it is very long."""
        return self._read(descriptor, 0)

    def ending(self, descriptor: int, start: int = 0) -> str:
        """Return what was written from this byte on, without the beginning if it is very long."""
        kept = max(start, self.size(descriptor) - _MOST_READ)
        return ("... " if kept > start else "") + self._read(descriptor, kept)

    def _read(self, descriptor: int, start: int) -> str:
        file = self._files[descriptor]
        file.seek(start)
        text = file.read(_MOST_READ).decode(errors="replace")
        file.seek(0, os.SEEK_END)  # The code prints at this same position.
        return text
