"""One run of a program on one input, and its verdict."""

import re
import signal
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import zip_longest

from algorithms.contest import INPUT_FILE, OUTPUT_FILE
from algorithms.text.language import tr, translatable
from verify.judge.building.program import Program
from verify.judge.running.jobs import Breach, Execution, Limits
from verify.judge.running.pool import ProcessPool
from verify.problem.cases import Case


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
_BAD_MEMORY = translatable("it used memory that is not its own")
_DIVISION = translatable("it divided by zero")
_ABORTED = translatable(
    "it aborted, often after a failed assert or an exception that nothing caught"
)
_ILLEGAL = translatable("it ran into an instruction that should never be reached")
# By a POSIX signal's name, or by Windows' exit status.
_CRASHES = {
    **dict.fromkeys(("SIGSEGV", "SIGBUS", "0xC0000005", "0xC0000374"), _BAD_MEMORY),
    **dict.fromkeys(("SIGFPE", "0xC0000094"), _DIVISION),
    **dict.fromkeys(("SIGABRT", "0xC0000409", "0x40000015"), _ABORTED),
    **dict.fromkeys(("SIGILL", "SIGTRAP", "0xC000001D", "0x80000003"), _ILLEGAL),
    "0xC00000FD": translatable(
        "it ran out of stack, through deep recursion or a huge local variable"
    ),
    "0xC0000135": translatable("a DLL that it needs was not found"),
}
_JUST_OVER = 1.2
_SECOND_CHANCES = 2
_FLOOD_KEPT = 1 << 14  # Bytes.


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
        return as_compared(self.output) == as_compared(self.case.answer)

    @property
    def result(self) -> tuple[Verdict, bytes]:
        """What two runs share if they behave alike."""
        return self.verdict, self.output

    @property
    def is_counterexample(self) -> bool:
        return self.verdict in (Verdict.WA, Verdict.RE, Verdict.OLE)

    @cached_property
    def words(self) -> list[bytes]:
        """What was printed, whatever stood between the numbers."""
        return re.findall(rb"[^\s,\[\]]+", self.output)

    @property
    def has_wrong_shape(self) -> bool:
        """Whether it ended well, but did not print n words with one space between them."""
        if self.verdict is not Verdict.WA:
            return False
        is_laid_out = as_compared(self.output) == b" ".join(self.words)
        return len(self.words) != len(self.case) or not is_laid_out

    @cached_property
    def wrong_step(self) -> int | None:
        """The first step, from 1, whose number is wrong or missing. It is n + 1 for an extra."""
        pairs = zip_longest(self.words, self.case.answer.split())
        return next((step for step, (got, right) in enumerate(pairs, 1) if got != right), None)

    @property
    def crash(self) -> str:
        """Say how the program ended, given that it did not end well."""
        status = self.execution.status
        if self.execution.breach is Breach.PROCESSES:
            return tr("it started too many processes")
        if 0 <= status < 1 << 30:
            return tr(
                "it ended with exit status {status}, and the contest demands 0", status=status
            )
        signals = {-each.value: each.name for each in signal.Signals}
        name = signals.get(status, f"0x{status:08X}" if status > 0 else f"signal {-status}")
        what = tr(_CRASHES[name]) if name in _CRASHES else tr("it was killed")
        return f"{what} ({name})"


@dataclass(frozen=True)
class Runner:
    """Runs one built program. `io` is "stdio", "files", or "both" for a program not yet known."""

    pool: ProcessPool
    program: Program
    limits: Limits
    io: str = "both"
    environment: dict[str, str] | None = None

    def run(self, case: Case) -> Run:
        text = case.data
        done = self.pool.execute(
            self.program.command,
            self.limits,
            stdin=b"" if self.io == "files" else text,
            files={} if self.io == "stdio" else {INPUT_FILE: text},
            environment=self.environment,
            readable=self.program.readable,
            keeps_stdout=self.io != "files",  # The contest does not look at the screen.
        )
        if done.breach is Breach.OUTPUT:  # Only the start is ever shown, and runs are kept.
            files = {name: content[:_FLOOD_KEPT] for name, content in done.files.items()}
            done = replace(done, stdout=done.stdout[:_FLOOD_KEPT], files=files)
        in_file = done.files.get(OUTPUT_FILE, b"")
        output = {"stdio": done.stdout, "files": in_file}.get(self.io, in_file or done.stdout)
        return Run(case, done, output)

    def within(self, seconds: float) -> "Runner":
        """Return the same runner with another time limit."""
        return replace(self, limits=replace(self.limits, seconds=seconds))

    def run_test(self, case: Case) -> Run:
        """Like `run`, but one that is just over the time limit gets another chance."""
        patient = replace(self, limits=replace(self.limits, overtime=_JUST_OVER))
        for _ in range(1 + _SECOND_CHANCES):
            done = (run := patient.run(case)).execution
            if done.breach is not Breach.CPU or done.seconds > self.limits.seconds * _JUST_OVER:
                break
        return run

    def run_all(self, cases: Iterable[Case]) -> list[Run]:
        return self.pool.map(self.run_test, cases)
