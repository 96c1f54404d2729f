"""Inputs, baselines and whole-process runs for the suite, each made once."""

import hashlib
import os
import subprocess
import sys
import threading
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import pytest

from algorithms.cli.program import UsageError
from algorithms.text.writer import spell
from verify.bench.plan import PERCENT, SOLVER
from verify.problem.cases import SAMPLE_CASES, Case
from verify.problem.inputs import generate
from verify.process.jobs import MB, Job, Limits, megabytes
from verify.process.pool import native_launcher
from verify.programs.toolchain import find_tool

# A longer input repeats its first this many scores, and only ever exists inside a pipe.
_LONGEST_FILE = 10_000_000

_BASELINES = Path(__file__).parent / "baselines"
_NO_LIMITS = Limits(seconds=600, memory_bytes=8 * MB, file_bytes=1 << 40)  # 8 MB is the stack.


def digest(pieces: Iterable[bytes]) -> str:
    hasher = hashlib.sha256()
    for piece in pieces:
        hasher.update(piece)
    return hasher.hexdigest()


class Processes:
    def __init__(self, folder: Path, oracle_limit: int) -> None:
        self._folder, self._oracle_limit = folder, oracle_limit
        self._launcher = native_launcher()
        self._right: dict[tuple[str, int], str] = {}
        self._input: tuple[str, int] | None = None
        self._running = False
        self._cached: set[tuple[str, ...]] = set()
        # Where an installer or a setting left no bytecode, each run would compile NumPy again.
        self.environment = {
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": str(folder / "pyc"),
        }

    def close(self) -> None:
        if self._running:
            self._launcher.stop()
        self._launcher.close()

    def command(self, name: str) -> list[str]:
        """Return the command for a baseline, an approach, or the solver left to itself."""
        if name.endswith(".cpp"):
            return self.compiled(_BASELINES / name)
        if name.endswith(".py"):
            return self._python(str(_BASELINES / name))
        if name != SOLVER:
            return self.solver("-a", name)
        self.solver("-a", "vectorized")  # What it turns to for a large input.
        return self.solver()

    def solver(self, *arguments: str) -> list[str]:
        return self._python("-m", "algorithms", *arguments)

    def solver_with(self, path: str, class_name: str) -> list[str]:
        # The solver writes no bytecode for what such a file imports.
        self._python("-c", "import runpy, sys; runpy.run_path(sys.argv[1])", path)
        return self.solver("-a", f"{path}:{class_name}")

    def compiled(self, source: Path) -> list[str]:
        """Skip the test if there is no compiler."""
        binary = self._folder / f"{source.name}.exe"
        if not binary.exists():
            try:
                compiler = find_tool("C++")
            except UsageError:
                pytest.skip("no C++ compiler, so no C++ programs and no input over a million")
            subprocess.run([*compiler, "-O2", "-w", source, "-o", binary], check=True)
        return [str(binary)]

    def prepare(self, family: str, count: int) -> None:
        """Make this the input that `run` uses."""
        if self._input != (family, count):
            scores = spell(generate(family, min(count, _LONGEST_FILE)).tolist())
            self._pieces = [b"%d %d\n" % (count, PERCENT), scores[1:]]
            self._pieces += [*[scores] * (count // _LONGEST_FILE - 1), b"\n"]
            if count <= _LONGEST_FILE:
                (self._folder / "in").write_bytes(b"".join(self._pieces))
            self._input = family, count

    def clear_output(self) -> None:
        for name in ("out", "err"):
            (self._folder / name).write_bytes(b"")

    def run(self, command: list[str], *, through_pipe: bool = False) -> float | None:
        """Run on the prepared input, and return the peak memory in MB where that is known."""
        stdin = self._folder / ("pipe" if through_pipe else "in")
        if through_pipe:
            if not stdin.exists():
                os.mkfifo(stdin)
            threading.Thread(target=self._feed, args=(stdin,), daemon=True).start()
        outputs = self._folder / "out", self._folder / "err"
        self._launcher.start(
            Job(command, os.environ | self.environment, _NO_LIMITS, self._folder, stdin, *outputs)
        )
        self._running = True
        ended = self._launcher.wait(None)
        self._running = False
        assert ended is not None
        status, _, peak_bytes = ended
        assert status == 0, outputs[1].read_text(errors="replace")
        return megabytes(peak_bytes)

    def output_digest(self) -> str:
        with (self._folder / "out").open("rb") as file:
            # On Windows the baselines end their line with a carriage return.
            return digest(block.replace(b"\r", b"") for block in iter(lambda: file.read(MB), b""))

    def right_digest(self, family: str, count: int) -> str:
        if (family, count) not in self._right:
            if count <= self._oracle_limit:
                case = Case(tuple(generate(family, count).tolist()), PERCENT)
                self._right[family, count] = digest([case.answer])
            else:
                baseline = self.command("tuned.cpp")
                self.prepare(family, count)
                self.clear_output()
                self.run(baseline, through_pipe=count > _LONGEST_FILE)
                self._right[family, count] = self.output_digest()
        return self._right[family, count]

    def _python(self, *arguments: str) -> list[str]:
        """Return the command, having run it once so that its bytecode is cached."""
        command = [sys.executable, *arguments]
        if arguments not in self._cached:
            sample, environment = SAMPLE_CASES[0].text.encode(), os.environ | self.environment
            subprocess.run(command, input=sample, env=environment, capture_output=True)
            self._cached.add(arguments)
        return command

    def _feed(self, pipe: Path) -> None:
        with suppress(BrokenPipeError), pipe.open("wb") as file:
            file.writelines(self._pieces)
