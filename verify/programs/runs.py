"""One run of a program on one input, and its verdict."""

import re
import signal
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import zip_longest

from algorithms.contest import INPUT_FILE, OUTPUT_FILE
from verify.problem.cases import Case, right_output
from verify.process.jobs import Breach, Execution, Limits
from verify.process.pool import ProcessPool


class Verdict(StrEnum):
    AC = "AC"
    WA = "WA"
    TLE = "TLE"
    MLE = "MLE"
    RE = "RE"
    OLE = "OLE"
    CE = "CE"


_BREACHES = {
    Breach.MEMORY: Verdict.MLE,
    Breach.OUTPUT: Verdict.OLE,
    Breach.PROCESSES: Verdict.RE,
    Breach.CPU: Verdict.TLE,
    Breach.WALL: Verdict.TLE,
}
_OUT_OF_MEMORY = re.compile(rb"std::bad_alloc|\nMemoryError|java\.lang\.OutOfMemoryError")
_SIGNALS = {
    "SIGSEGV": "it used memory that is not its own, often through an index outside an array",
    "SIGFPE": "it divided by zero",
    "SIGABRT": "it aborted, often after a failed assert or an uncaught exception",
}


def points(verdicts: list[Verdict]) -> int:
    """Return the score out of 100 for these tests' verdicts."""
    return 100 * verdicts.count(Verdict.AC) // (len(verdicts) or 1)


def as_compared(output: bytes) -> bytes:
    r"""Drop what the contest ignores: spaces at line ends, and final newlines.

    >>> as_compared(b"1 2 \r\n\n"), as_compared(b" 1\n2")
    (b'1 2', b' 1\n2')
    """
    return b"\n".join(line.rstrip(b" \t\r") for line in output.split(b"\n")).rstrip(b"\n")


@dataclass(frozen=True)
class Run:
    case: Case
    execution: Execution
    output: bytes

    @cached_property
    def verdict(self) -> Verdict:
        done = self.execution
        if done.breach:
            return _BREACHES[done.breach]
        if done.status:
            return Verdict.MLE if _OUT_OF_MEMORY.search(done.stderr) else Verdict.RE
        return Verdict.AC if self.has_right_output else Verdict.WA

    @property
    def has_right_output(self) -> bool:
        return as_compared(self.output) == as_compared(right_output(self.case))

    @property
    def is_counterexample(self) -> bool:
        return self.verdict in (Verdict.WA, Verdict.RE)

    @property
    def words(self) -> list[bytes]:
        """What was printed, whatever stood between the numbers."""
        return re.findall(rb"[^\s,\[\]]+", self.output)

    @property
    def wrong_step(self) -> int | None:
        """The first step, from 1, whose number is wrong or missing. It is n + 1 for an extra."""
        pairs = zip_longest(self.words, right_output(self.case).split())
        return next((step for step, (got, right) in enumerate(pairs, 1) if got != right), None)

    @property
    def crash(self) -> str:
        """Say how the program ended, given that it did not end well."""
        status = self.execution.status
        if self.execution.breach is Breach.PROCESSES:
            return "it started too many processes"
        if -status not in signal.valid_signals():
            return f"it ended with exit status {status}, and the contest demands 0"
        name = next((each.name for each in signal.Signals if each == -status), f"signal {-status}")
        return f"{_SIGNALS.get(name, 'it was killed')} ({name})"


@dataclass(frozen=True)
class Runner:
    """Runs one built program. `io` is "stdio", "files", or "both" for a program not yet known."""

    pool: ProcessPool
    command: list[str]
    limits: Limits
    io: str = "both"
    environment: dict[str, str] | None = None

    def run(self, case: Case) -> Run:
        text = case.text.encode()
        done = self.pool.execute(
            self.command,
            self.limits,
            stdin=b"" if self.io == "files" else text,
            files={} if self.io == "stdio" else {INPUT_FILE: text},
            environment=self.environment,
        )
        in_file = done.files.get(OUTPUT_FILE, b"")
        output = {"stdio": done.stdout, "files": in_file}.get(self.io, in_file or done.stdout)
        return Run(case, done, output)

    def run_all(self, cases: Iterable[Case]) -> list[Run]:
        with ThreadPoolExecutor(self.pool.cores) as threads:
            return list(threads.map(self.run, cases))
