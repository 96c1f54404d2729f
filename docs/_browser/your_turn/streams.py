"""Standard input and output for the learner's code, which runs inside this very process."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

_MOST_READ = 1 << 16


class Streams:
    """They are real files, so `open(0)` and `os.read` work as well as `input` does."""

    def __init__(self) -> None:
        self._files = [tempfile.TemporaryFile(buffering=0) for _ in range(3)]  # noqa: SIM115

    @contextmanager
    def offering(self, data: bytes) -> Iterator[None]:
        with ExitStack() as undo:
            for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
                file, saved = self._files[descriptor], os.dup(descriptor)
                undo.callback(os.close, saved)
                undo.callback(os.dup2, saved, descriptor)
                undo.callback(setattr, sys, name, getattr(sys, name))
                file.seek(0)
                file.truncate()
                file.write(b"" if descriptor else data)
                file.seek(0)
                os.dup2(file.fileno(), descriptor)
                mode = "w" if descriptor else "r"
                stream = open(descriptor, mode, encoding="utf-8", closefd=False)  # noqa: SIM115
                setattr(sys, name, stream)
                undo.callback(_flush, name)
            yield

    def written(self, descriptor: int) -> str:
        self._files[descriptor].seek(0)
        return self._files[descriptor].read(_MOST_READ).decode(errors="replace")


def _flush(name: str) -> None:
    """The learner's code may have closed it, or put something else in its place."""
    with suppress(Exception):
        getattr(sys, name).flush()
