"""Separates compile errors in a source from failures of the compiler itself."""

import re

from algorithms.text.decoding import decode
from algorithms.text.language import tr
from verify.judge.running.jobs import Breach, Execution
from verify.judge.running.scratch import Scratch
from verify.judge.source.files import CompileError

_QUOTES_SOURCE = re.compile(r"\s|.*#error ")
_DISK_FULL = re.compile("No space left on device|Disk quota exceeded|not enough space on the disk")
_CRASH = re.compile("internal compiler error|signal terminated program|failed due to signal")


class ToolError(CompileError):
    """A compiler refused the source. `output` is all that it said."""

    def __init__(self, message: str, output: str = "", crash: str = "") -> None:
        super().__init__(message)
        self.output = output
        self.crash = crash  # What shows that it broke down, if it did.
        self.arrays: dict[str, int] = {}


def output_of(done: Execution, scratch: Scratch) -> str:
    """Return what a tool said. Raise `ToolError` if it failed, or `OSError` for a full disk."""
    if done.breach is Breach.MEMORY:
        raise ToolError(tr("The compiler was stopped at its memory limit."))
    if done.breach:
        raise ToolError(tr("The compiler was stopped: it took too long, or wrote too much."))
    output = decode(done.stderr + done.stdout).replace("\r\n", "\n")
    if not done.status:
        return output
    said = [line for line in output.split("\n") if not _QUOTES_SOURCE.match(line)]
    # A tool that fills the disk removes its unfinished file, so only its words can tell.
    if any(map(_DISK_FULL.search, said)):
        raise scratch.full()
    if done.status < 0 or not output.strip():
        ending = tr("it ended with status {status}", status=done.status)
        raise ToolError(ending, output, crash=ending)
    raise ToolError(output.strip(), output, crash=next(filter(_CRASH.search, said), ""))
