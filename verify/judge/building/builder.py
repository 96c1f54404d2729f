"""Turns a source into a command that runs it. Only a copy of the source is ever used.

Tools run inside scratch folders and are given relative paths, because on Windows they cannot
always spell the path of the temporary folder.
"""

import re
import shutil
import sys
import threading
from collections import Counter
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import pairwise
from pathlib import Path

from algorithms.cli.program import UsageError
from algorithms.contest import MEMORY_LIMIT_MB, TIME_LIMIT_SECONDS
from algorithms.text.decoding import decode
from algorithms.text.language import reason, tr
from verify.judge.building.copies import copy_name, own_header_flags, write_copy
from verify.judge.building.installations import compiler_variables, installation_of, java_tool
from verify.judge.building.tool_errors import ToolError, output_of
from verify.judge.building.toolchain import find_tool, stack_flags
from verify.judge.running.jobs import MB, Breach, Confinement, Limits, StartError
from verify.judge.running.pool import ProcessPool
from verify.judge.running.scratch import Folder
from verify.judge.source.files import EXECUTABLE, NATIVE, CompileError, Source, java_names

# An array with starting values can fill the memory limit, in the object file and in the program.
COMPILER_LIMITS = Limits(
    20, 1024 * MB, file_bytes=260 * MB, folder_bytes=520 * MB, poll_seconds=0.1
)
LARGE_PROGRAM = 16 * MB
DEFAULT_FLAGS = {"C++": ("-O2", "-std=c++14"), "C": ("-O2", "-std=gnu11")}
_EMPTY_PROGRAMS = {
    # These two need their language's headers and library.
    "C++": "#include <cstdio>\nint main() { int *volatile one = new int; delete one; }\n",
    "C": "#include <stdio.h>\nint main(void) { return 0; }\n",
    "Python": "",
    "Java": "public class Main { public static void main(String[] args) {} }\n",
}
INCLUDE = Path(__file__).with_name("include")
PYTHON = (sys.executable, "-E", "-s", "-X", "utf8")

_NEWER_STANDARDS = ("c++17", "c++20", "c++2b")
_LEAN_JAVA = (
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Duser.language=en",
    "-Djava.io.tmpdir=.",
)
_TOOL_ENVIRONMENT = {
    "LANGUAGE": "en",
    "CCACHE_DISABLE": "1",  # Where g++ is really ccache, it could not write to its cache.
    **dict.fromkeys(("TMPDIR", "TMP", "TEMP"), "."),
}
_BIG_HEADER = "bits/stdc++.h"
_PRECOMPILE_AT = 3  # It takes as long as two or three programs, and then saves most of each.
_ROOM_TO_PRECOMPILE = 1024 * MB  # Each header takes about 100 MB, which builds may need.


@dataclass(frozen=True)
class Rules:
    """How programs are built and run. The defaults are an online judge's."""

    limits: Limits = field(default_factory=lambda: Limits(TIME_LIMIT_SECONDS, MEMORY_LIMIT_MB * MB))
    compile_flags: tuple[str, ...] | None = None
    io: str | None = None  # "stdio" or "files" demands one. None goes by behaviour.


@dataclass(frozen=True)
class Program:
    command: list[str]
    folder: Folder | None = None  # It is removed once nothing holds this program.
    readable: tuple[str, ...] = ()  # Where runs are confined: itself and its language.
    flags: tuple[str, ...] = ()
    newer_standard: str | None = None  # The one that it needed.
    warnings: str = ""
    arrays: dict[str, int] = field(default_factory=dict)  # The bytes of each static one, by symbol.
    file_bytes: int = 0

    def with_argument(self, argument: str) -> "Program":
        return replace(self, command=[*self.command, argument])


class Builder:
    """Builds any number of programs, from any number of threads."""

    def __init__(self, pool: ProcessPool, rules: Rules) -> None:
        self.pool, self.rules = pool, rules
        include = shutil.copytree(INCLUDE, pool.scratch.new_path() / "include")
        self.include = f"../{include.parent.name}/include"  # As a tool sees it.
        self._shared = [str(include)]  # What every compiler may read.
        self._installation = cache(self._find_installation)
        self._java_tool = cache(java_tool)
        self._lock, self._large_link = threading.Lock(), threading.Lock()
        self._header_uses: Counter[tuple[str, ...]] = Counter()
        self._precompiled: dict[tuple[str, ...], list[str]] = {}

    def flags_for(self, language: str) -> tuple[str, ...]:
        chosen = self.rules.compile_flags
        if language not in NATIVE:
            return ()
        return DEFAULT_FLAGS[language] if chosen is None else chosen

    def _find_installation(self, language: str) -> list[str]:
        if self.pool.confinement is Confinement.NONE:
            return []
        return installation_of(language, self.flags_for(language))

    def _program(self, command: list[str], folder: Folder, language: str) -> Program:
        return Program(command, folder, (str(folder.path), *self._installation(language)))

    def check_tools(self, language: str) -> None:
        """Raise `UsageError` if even an empty program fails: that is no student's fault."""
        empty = Source("", "the empty program", language, _EMPTY_PROGRAMS[language])
        name = " ".join([language, *self.flags_for(language)])
        try:
            program = self.build(empty, any_standard=False)
            limits = replace(self.rules.limits, overtime=100)
            done = self.pool.execute(program.command, limits, readable=program.readable)
        except (CompileError, StartError) as error:
            why = str(error).partition("\n")[0]
            text = tr("even an empty {name} program cannot be built: {why}", name=name, why=why)
            raise UsageError(text) from None
        if done.breach in (Breach.CPU, Breach.WALL):
            text = tr("{name} takes {seconds:.2f} s just to start here; raise --time-limit")
        elif done.breach:
            text = tr("{name} needs more memory just to start; raise --memory-limit")
        elif done.status:
            text = tr("even an empty {name} program fails here: {why}")
        else:
            return
        why = " ".join(decode(done.stderr + done.stdout).split())[:200] or str(done.status)
        raise UsageError(text.format(name=language, seconds=done.seconds, why=why))

    def check_blame(self, source: Source, error: ToolError) -> None:
        """Raise `UsageError` if this error is the compiler's own, and not the source's."""
        is_too_large = sum(error.arrays.values()) > self.rules.limits.memory_bytes
        if error.crash and not is_too_large:
            raise UsageError(tr("the compiler crashed: {why}", why=error.crash[:200]))
        if copy_name(source) not in error.output:
            self.check_tools(source.language)

    def build(self, source: Source, *, any_standard: bool = True) -> Program:
        """Raise `CompileError` for a fault in the source, and `UsageError` for a missing tool."""
        if source.language == EXECUTABLE:
            return Program([source.path], readable=(source.path, *self._installation(EXECUTABLE)))
        if source.language in NATIVE:
            return self._native(source, any_standard)
        folder = self.pool.scratch.new_folder()
        name = write_copy(source, folder.path)
        if source.language == "Python":
            self.run_tool([*PYTHON, "-P", "-m", "py_compile", name], folder.path, "Python")
            return self.python_program(folder, name)
        self.run_javac([name], folder.path)
        return self.java_program(folder, java_names(source)[1])

    def python_program(self, folder: Folder, name: str) -> Program:
        return self._program([*PYTHON, str(folder.path / name)], folder, "Python")

    def run_javac(self, arguments: list[str], folder: Path) -> None:
        lean = [f"-J{flag}" for flag in _LEAN_JAVA]
        start = [self._java_tool("Java"), *lean, "-encoding", "UTF-8", "-d", "."]
        self.run_tool([*start, *arguments], folder, "Java")

    def java_program(self, folder: Folder, main: str) -> Program:
        megabytes = self.rules.limits.memory_bytes // MB
        sizes = (f"-Xmx{max(megabytes, 8)}m", f"-Xss{min(megabytes, 1024)}m")
        classes = f"../../{folder.path.name}"
        command = [self._java_tool("JVM"), *_LEAN_JAVA, *sizes, "-cp", classes, main]
        return self._program(command, folder, "Java")

    def _native(self, source: Source, any_standard: bool) -> Program:
        flags = self.flags_for(source.language)
        has_strict_flags = any(flag.startswith(("-Werror", "-pedantic-errors")) for flag in flags)
        warn = () if has_strict_flags else ("-Wall", "-Winit-self")
        try:
            return replace(self.compile_native(source, (*flags, *warn)), flags=flags)
        except ToolError as error:
            is_final = any(flag.startswith("-std=") for flag in self.rules.compile_flags or ())
            is_refusal = error.output and not (error.arrays or error.crash)
            can_differ = source.language == "C++" and is_refusal
            for standard in (
                _NEWER_STANDARDS if any_standard and can_differ and not is_final else ()
            ):
                with suppress(CompileError):
                    newer = (*flags, f"-std={standard}")
                    program = self.compile_native(source, (*newer, *warn))
                    return replace(program, flags=newer, newer_standard=standard)
            raise

    def compiled_text(self, source: Source, flags: tuple[str, ...]) -> str:
        """Return the text with no `#if`, and without the lines that one leaves out.

        Every line keeps its number. The preprocessor gets a mark after each `#if`, `#else` and
        `#endif`, and the marks that come out show which parts are compiled.
        """
        lines = source.code.split("\n")
        switches = [at for at, line in enumerate(lines) if re.match(r"\s*#\s*(if|el|endif)", line)]
        if source.language not in NATIVE or not switches:
            return source.text
        for at in switches:
            lines[at] += f"\n@@{at}"
        marked = replace(source, text="\n".join(lines))
        try:
            output = self.preprocessed(marked, flags)
        except ToolError:
            return source.text
        marks = set(map(int, re.findall(r"@@(\d+)", output)))
        lines = source.text.split("\n")
        for at, end in pairwise([*switches, len(lines)]):
            hidden = 1 if at in marks else end - at
            lines[at : at + hidden] = [""] * hidden
        return "\n".join(lines)

    def preprocessed(self, source: Source, flags: tuple[str, ...]) -> str:
        folder = self.pool.scratch.new_folder()
        rest = [*own_header_flags(source), "-E", write_copy(source, folder.path), "-o", "live.i"]
        self.run_tool([*self._compiler(source, flags), *rest], folder.path, source.language)
        return (folder.path / "live.i").read_text("utf-8", "replace")

    def _compiler(self, source: Source, flags: tuple[str, ...]) -> tuple[str, ...]:
        defines = () if self.rules.io == "files" else ("-DONLINE_JUDGE",)
        return (*find_tool(source.language), *flags, *defines, "-idirafter", self.include)

    def compile_native(
        self,
        source: Source,
        flags: tuple[str, ...],
        link_flags: tuple[str, ...] | None = None,
        *,
        is_experiment: bool = False,
        is_expected: Callable[[ToolError], bool] = lambda error: False,
    ) -> Program:
        """Go by way of assembly, which shows each array's size even if it is too large to link."""
        held, compiler = self.pool.scratch.new_folder(), find_tool(source.language)
        folder, language = held.path, source.language
        start = self._compiler(source, flags)
        light = ("-I", f"{self.include}/light") if is_experiment else ()
        shortcuts = []
        if _BIG_HEADER in source.text:
            shortcuts = [*self._precompiled_header(start + light, language), *light]
        rest = [*own_header_flags(source), "-S", write_copy(source, folder), "-o", "live.s"]
        try:
            warnings = self.run_tool([*start, *shortcuts, *rest], folder, language)
        except ToolError as error:
            if not shortcuts or is_expected(error):
                raise
            # The light header may lack a name. And some compilers cannot load a precompiled one.
            warnings = self.run_tool([*start, *rest], folder, language)
            self._precompiled.pop(start + light, None)
        arrays = _static_sizes((folder / "live.s").read_text("latin-1"))
        stack = stack_flags(self.rules.limits.memory_bytes)
        link = [*compiler, "live.s", *(flags if link_flags is None else link_flags), "-lm", *stack]
        try:
            # While it is linked, a large program takes twice its size on disk.
            with self._large_link if sum(arrays.values()) > LARGE_PROGRAM else nullcontext():
                self.run_tool([*link, "-o", "live.exe"], folder, language)
        except ToolError as error:
            error.arrays = arrays
            raise
        size = (executable := folder / "live.exe").stat().st_size
        program = self._program([str(executable)], held, language)
        return replace(program, flags=flags, warnings=warnings, arrays=arrays, file_bytes=size)

    def _precompiled_header(self, start: tuple[str, ...], language: str) -> list[str]:
        """Return the flags that use it, if it is ready. GCC passes over one that does not fit."""
        with self._lock:
            self._header_uses[start] += 1
            is_due = self._header_uses[start] == _PRECOMPILE_AT
        if is_due and self.pool.scratch.free_bytes > _ROOM_TO_PRECOMPILE:
            folder = self.pool.scratch.new_path()
            (folder / "bits").mkdir()
            (folder / _BIG_HEADER).write_text(f"#include_next <{_BIG_HEADER}>\n")
            (folder / "all.h").write_text(f"#include <{_BIG_HEADER}>\n")
            with suppress(CompileError):
                rest = ["-xc++-header", "all.h", "-o", f"{_BIG_HEADER}.gch"]
                self.run_tool([*start, *rest], folder, language)
                self._shared.append(str(folder))
                self._precompiled[start] = ["-I", f"../{folder.name}"]
        return self._precompiled.get(start, [])

    def run_tool(self, command: list[str], folder: Path, language: str) -> str:
        """Return what it said, or raise `ToolError`."""
        try:
            done = self.pool.execute(
                command,
                COMPILER_LIMITS,
                environment=compiler_variables() | _TOOL_ENVIRONMENT,
                folder=folder,
                readable=(*self._shared, *self._installation(language)),
            )
        except StartError as error:
            text = tr("cannot run {tool}: {why}", tool=command[0], why=reason(error))
            raise UsageError(text) from None
        return output_of(done, self.pool.scratch)


def _static_sizes(assembly: str) -> dict[str, int]:
    r"""Return the bytes that are set aside under each label.

    >>> _static_sizes("seen:\n .long 1\n .zero 400\n .comm _ZL3big,800,32")
    {'seen': 400, '_ZL3big': 800}
    """
    sizes: Counter[str] = Counter()
    label = ""
    pattern = (
        r"(?m)^([\w.$]+):|\.(?:zero|space)\s+(\d+)"
        r"|\.(?:l?comm\s+|zerofill\s+\w+,\w+,)([\w.$]+),\s*(\d+)"
    )
    for new_label, size, symbol, symbol_size in re.findall(pattern, assembly):
        label = new_label or label
        if size or symbol:
            sizes[symbol or label] += int(size or symbol_size)
    return dict(sizes)
