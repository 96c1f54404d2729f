"""Turns a source into a command that runs it. Only a copy of the source is ever used."""

import os
import re
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from algorithms.cli.program import UsageError
from algorithms.contest import MEMORY_LIMIT_MB, TIME_LIMIT_SECONDS
from algorithms.text.decoding import decode
from verify.console.terminal import readable_name
from verify.process.jobs import MB, Limits, StartError
from verify.process.pool import ProcessPool
from verify.programs.toolchain import find_tool, stack_flags

LANGUAGES = {
    **dict.fromkeys((".cpp", ".cc", ".cxx", ".c++"), "C++"),
    ".c": "C",
    ".py": "Python",
    ".java": "Java",
}
EXECUTABLE = "executable"

SOURCE_LIMIT = MB
COMPILER_LIMITS = Limits(seconds=20, memory_bytes=1024 * MB, file_bytes=256 * MB)
DEFAULT_FLAGS = {"C++": ("-O2", "-std=c++14"), "C": ("-O2", "-std=gnu11")}

_NEWER_STANDARDS = ("c++17", "c++20", "c++2b")
_ERROR_LINES = 12


class CompileError(Exception):
    """The message is the compiler's first lines."""


class _CompilerStoppedError(CompileError):
    """It passed a limit, so other flags are not worth a try."""


@dataclass
class Program:
    command: list[str]
    source: str = ""
    flags: tuple[str, ...] = ()
    notes: list[str] = field(default_factory=list)
    warnings: str = ""


@dataclass(frozen=True)
class Rules:
    """How programs are built and run. The defaults are an online judge's."""

    limits: Limits = Limits(TIME_LIMIT_SECONDS, MEMORY_LIMIT_MB * MB)  # noqa: RUF009 (frozen)
    compile_flags: tuple[str, ...] | None = None
    io: str | None = None  # "stdio" or "files" demands one. None goes by behaviour.


class Builder:
    def __init__(self, pool: ProcessPool, settings: Rules, path: str, language: str) -> None:
        self._pool, self._settings, self._path, self._language = pool, settings, path, language
        self._folder = pool.new_folder()
        self._source = ""

    def build(self) -> Program:
        """Raise `CompileError` for a fault in the source, and `UsageError` for one in the tools."""
        if self._language == EXECUTABLE:
            return Program([os.path.abspath(self._path)])
        self._source = _read_source(self._path)
        return {"Python": self._python, "Java": self._java}.get(self._language, self._native)()

    def compile_native(self, flags: tuple[str, ...], source: str | None = None) -> Program:
        """Compile C or C++ with these flags."""
        folder = self._pool.new_folder()
        path = folder / ("live.c" if self._language == "C" else "live.cpp")
        binary = str(folder / "live.exe")
        warnings = self._compile(
            path,
            self._source if source is None else source,
            [
                *find_tool(self._language),
                *flags,
                *([] if self._settings.io == "files" else ["-DONLINE_JUDGE"]),
                *("-iquote", os.path.dirname(os.path.abspath(self._path))),
                *("-idirafter", str(Path(__file__).parent / "include")),
                *(str(path), "-o", binary, "-lm"),
                *stack_flags(self._settings.limits.memory_bytes),
            ],
        )
        return Program([binary], self._source, flags, warnings=warnings)

    def _native(self) -> Program:
        chosen = self._settings.compile_flags
        flags = DEFAULT_FLAGS[self._language] if chosen is None else chosen
        try:
            return self.compile_native(flags)
        except _CompilerStoppedError:
            raise
        except CompileError:
            self._check_compiler(flags)
            if self._language == "C++" and not any(f.startswith("-std=") for f in chosen or ()):
                for standard in _NEWER_STANDARDS:
                    with suppress(CompileError):
                        program = self.compile_native((*flags, f"-std={standard}"))
                        program.notes.append(
                            f"It builds only under a newer standard, so it was judged with"
                            f" -std={standard}. A contest that uses C++14 would not compile it."
                        )
                        return program
            raise

    def _check_compiler(self, flags: tuple[str, ...]) -> None:
        try:
            self.compile_native(flags, "int main(void) { return 0; }\n")
        except CompileError as error:
            raise UsageError(
                f"the {self._language} compiler cannot build even an empty program with the flags"
                f" '{' '.join(flags)}': {str(error).splitlines()[0]}"
            ) from None

    def _python(self) -> Program:
        path = self._folder / "live.py"
        # The copy is UTF-8, whatever encoding the original declares.
        source = re.sub(r"(?m)^(\s*#.*coding[:=]\s*)[-\w.]+", r"\1utf-8", self._source, count=1)
        python = [sys.executable, "-I", "-X", "utf8"]
        self._compile(path, source, [*python, "-m", "py_compile", str(path)])
        return Program([*python, str(path)], self._source)

    def _java(self) -> Program:
        code = re.sub(r'(?s)/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"', " ", self._source)
        classes = _top_level_classes(code)
        file_name = next((name for name, is_public, _ in classes if is_public), "Main")
        main = next((name for name, _, has_main in classes if has_main), file_name)
        if package := re.search(r"\bpackage\s+([\w.]+)\s*;", code):
            main = f"{package[1]}.{main}"
        path, folder = self._folder / f"{file_name[:200]}.java", str(self._folder)
        lean = ("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData")
        javac = [*find_tool("Java"), *(f"-J{flag}" for flag in lean), "-encoding", "UTF-8"]
        self._compile(path, self._source, [*javac, "-d", folder, str(path)])
        megabytes = self._settings.limits.memory_bytes // MB
        sizes = (f"-Xmx{max(megabytes, 8)}m", f"-Xss{min(megabytes, 1024)}m")
        return Program([*find_tool("JVM"), *lean, *sizes, "-cp", folder, main], self._source)

    def _compile(self, path: Path, source: str, command: list[str]) -> str:
        """Write the source to `path`, run the compiler, and return its warnings."""
        path.write_bytes(source.encode())
        try:
            done = self._pool.execute(command, COMPILER_LIMITS)
        except StartError as error:
            raise UsageError(f"cannot run {command[0]}: {error.strerror}") from None
        if done.breach:
            raise _CompilerStoppedError(
                f"The compiler was stopped at its {done.breach.name.lower()} limit."
            )
        own_name = readable_name(os.path.basename(self._path))
        text = (done.stderr + done.stdout).decode(errors="replace").replace(str(path), own_name)
        if done.status:
            lines = [line[:200].expandtabs() for line in text.splitlines()[:_ERROR_LINES]]
            raise CompileError("\n".join(lines) or f"The compiler ended with status {done.status}.")
        return text


def _read_source(path: str) -> str:
    try:
        with open(path, "rb") as file:
            data = file.read(SOURCE_LIMIT + 1)
    except OSError as error:
        raise CompileError(f"The file cannot be read: {error.strerror}.") from None
    if len(data) > SOURCE_LIMIT:
        raise CompileError(f"The source is over the limit of {SOURCE_LIMIT // MB} MB.")
    return decode(data).removesuffix("\x1a")


def _top_level_classes(code: str) -> list[tuple[str, bool, bool]]:
    """Return each class's name, whether it is public, and whether it has a `main`."""
    classes: list[tuple[str, bool, bool]] = []
    depth = 0
    pattern = r"'\\?.'|[{}]|\b(public\s+(?:final\s+|abstract\s+)?)?class\s+([\w$]+)|\bvoid\s+main\b"
    for match in re.finditer(pattern, code):
        depth += (match[0] == "{") - (match[0] == "}")
        if match[2] and depth == 0:
            classes.append((match[2], bool(match[1]), False))
        elif match[0].startswith("void") and depth == 1 and classes:
            classes[-1] = (*classes[-1][:2], True)
    return classes
