"""The base class of each language's compiler.

Tools run inside scratch folders and are given relative paths, because on Windows they cannot
always spell the path of the temporary folder.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from algorithms.cli.program import UsageError
from algorithms.text.language import reason, tr
from verify.judge.building.installations import compiler_variables
from verify.judge.building.program import Program, Rules
from verify.judge.building.tool_errors import output_of
from verify.judge.running.environment import existing
from verify.judge.running.jobs import MB, Confinement, Limits, StartError
from verify.judge.running.pool import ProcessPool
from verify.judge.running.scratch import Folder
from verify.judge.source.files import Source

# An array with starting values can fill the memory limit, in the object file and in the program.
COMPILER_LIMITS = Limits(
    20, 1024 * MB, file_bytes=260 * MB, folder_bytes=520 * MB, poll_seconds=0.1
)
INCLUDE = Path(__file__).with_name("include")

_TOOL_ENVIRONMENT = {
    "LANGUAGE": "en",
    "CCACHE_DISABLE": "1",  # Where g++ is really ccache, it could not write to its cache.
    **dict.fromkeys(("TMPDIR", "TMP", "TEMP"), "."),
}


class Compiler(ABC):
    """Builds one language's programs, from any number of threads."""

    def __init__(self, pool: ProcessPool, rules: Rules) -> None:
        self.pool, self.rules = pool, rules
        self.flags: tuple[str, ...] = ()
        self.shared: list[str] = []  # Folders of ours that its tools may read.

    @abstractmethod
    def build(self, source: Source, *, any_standard: bool = True) -> Program:
        """Raise `CompileError` for a fault in the source, and `UsageError` for a missing tool."""

    @abstractmethod
    def variants(self, source: Source, program: Program, texts: list[str]) -> list[Program | None]:
        """Build many small variations of a program quickly. None does not compile.

        These builds are for experiments. Whatever is offered to a student is built the normal way.
        """

    @abstractmethod
    def with_sampler(self, instrumented: Source, program: Program) -> Program:
        """Build a source that holds the language's `place_statement`s."""

    @abstractmethod
    def _installed_at(self) -> Iterable[str]:
        """Return all that the language needs to read, beyond the system."""

    @cached_property
    def _installation(self) -> list[str]:
        return [] if self.pool.confinement is Confinement.NONE else existing(self._installed_at())

    def _program(self, command: list[str], folder: Folder) -> Program:
        return Program(command, folder, (str(folder.path), *self._installation))

    def run_tool(self, command: list[str], folder: Path) -> str:
        """Return what it said, or raise `ToolError`."""
        try:
            done = self.pool.execute(
                command,
                COMPILER_LIMITS,
                environment=compiler_variables() | _TOOL_ENVIRONMENT,
                folder=folder,
                readable=(*self.shared, *self._installation),
            )
        except StartError as error:
            text = tr("cannot run {tool}: {why}", tool=command[0], why=reason(error))
            raise UsageError(text) from None
        return output_of(done, self.pool.scratch)
