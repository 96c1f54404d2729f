"""Builds C and C++."""

import shutil
import threading
from collections.abc import Callable, Iterable
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import partial

from verify.judge.building import installations
from verify.judge.building.assembly import static_sizes
from verify.judge.building.compiler import INCLUDE, Compiler
from verify.judge.building.copies import own_header_flags, write_copy
from verify.judge.building.header_cache import BIG_HEADER, HeaderCache
from verify.judge.building.program import LARGE_PROGRAM, Program, Rules
from verify.judge.building.tool_errors import ToolError
from verify.judge.building.toolchain import CC, CXX, Tool, find_tool, stack_flags
from verify.judge.building.variants import (
    ProgramsByIndex,
    Texts,
    blamed_by,
    in_namespaces,
    those_that_compile,
)
from verify.judge.running.pool import ProcessPool
from verify.judge.running.scratch import Folder
from verify.judge.source.files import CompileError, Source
from verify.judge.source.languages import CPP, C, Language

Flags = tuple[str, ...]

_TRAPS = ("-fsanitize=bounds,return", "-fsanitize-undefined-trap-on-error")
_LARGE_LINK = threading.Lock()  # While it is linked, a large program takes twice its size on disk.


class NativeCompiler(Compiler):
    """The C++ compiler."""

    language: Language = CPP
    _tool: Tool = CXX
    _newer_standards: tuple[str, ...] = ("c++17", "c++20", "c++2b")

    def __init__(self, pool: ProcessPool, rules: Rules) -> None:
        super().__init__(pool, rules)
        self.flags = self.language.flags if rules.compile_flags is None else rules.compile_flags
        include = shutil.copytree(INCLUDE, pool.scratch.new_path() / "include")
        self.include = f"../{include.parent.name}/include"  # As a tool sees it.
        self.shared.append(str(include))
        self._headers = HeaderCache(self)

    def build(self, source: Source, *, any_standard: bool = True) -> Program:
        flags = self.flags
        has_strict_flags = any(flag.startswith(("-Werror", "-pedantic-errors")) for flag in flags)
        warn = () if has_strict_flags else ("-Wall", "-Winit-self")
        try:
            return replace(self.compile(source, (*flags, *warn)), flags=flags)
        except ToolError as error:
            is_final = any(flag.startswith("-std=") for flag in self.rules.compile_flags or ())
            is_refusal = error.output and not (error.arrays or error.crash)
            if any_standard and is_refusal and not is_final:
                for standard in self._newer_standards:
                    with suppress(CompileError):
                        newer = (*flags, f"-std={standard}")
                        program = self.compile(source, (*newer, *warn))
                        return replace(program, flags=newer, newer_standard=standard)
            raise

    def variants(self, source: Source, program: Program, texts: list[str]) -> list[Program | None]:
        with_traps = partial(self._in_one_file, source, (*program.flags, *_TRAPS))
        without = partial(self._in_one_file, source, program.flags)  # For an old compiler.
        return those_that_compile(texts, with_traps, without)

    def with_sampler(self, instrumented: Source, program: Program) -> Program:
        declared = replace(
            instrumented, text=f"extern volatile int live_award_place;\n{instrumented.text}"
        )
        flags = (*program.flags, "-w")
        link_flags = (*flags, f"{self.include}/sampler.c")
        return self.compile(declared, flags, link_flags, is_experiment=True)

    def _installed_at(self) -> Iterable[str]:
        return installations.of_compiler(find_tool(self._tool), self.flags)

    def command(self, flags: Flags) -> tuple[str, ...]:
        defines = () if self.rules.io == "files" else ("-DONLINE_JUDGE",)
        return (*find_tool(self._tool), *flags, *defines, "-idirafter", self.include)

    def compile(
        self,
        source: Source,
        flags: Flags,
        link_flags: Flags | None = None,
        *,
        is_experiment: bool = False,
        is_expected: Callable[[ToolError], bool] = lambda error: False,
    ) -> Program:
        """Go by way of assembly, which shows each array's size even if it is too large to link."""
        folder, start = self.pool.scratch.new_folder(), self.command(flags)
        light = ("-I", f"{self.include}/light") if is_experiment else ()
        shortcuts = []
        if BIG_HEADER in source.text:
            shortcuts = [*self._headers.flags_for(start + light), *light]
        rest = [*own_header_flags(source), "-S", write_copy(source, folder.path), "-o", "live.s"]
        try:
            warnings = self.run_tool([*start, *shortcuts, *rest], folder.path)
        except ToolError as error:
            if not shortcuts or is_expected(error):
                raise
            # The light header may lack a name. And some compilers cannot load a precompiled one.
            warnings = self.run_tool([*start, *rest], folder.path)
            self._headers.give_up(start + light)
        program = self._linked(folder, flags if link_flags is None else link_flags)
        return replace(program, flags=flags, warnings=warnings)

    def _linked(self, folder: Folder, flags: Flags) -> Program:
        arrays = static_sizes((folder.path / "live.s").read_text("latin-1"))
        stack = stack_flags(self.rules.limits.memory_bytes)
        link = [*find_tool(self._tool), "live.s", *flags, "-lm", *stack, "-o", "live.exe"]
        try:
            with _LARGE_LINK if sum(arrays.values()) > LARGE_PROGRAM else nullcontext():
                self.run_tool(link, folder.path)
        except ToolError as error:
            error.arrays = arrays
            raise
        executable = folder.path / "live.exe"
        program = self._program([str(executable)], folder)
        return replace(program, arrays=arrays, file_bytes=executable.stat().st_size)

    def _in_one_file(self, source: Source, flags: Flags, texts: Texts) -> ProgramsByIndex:
        together = replace(source, language=CPP, text=in_namespaces(source, texts))
        flags = (*flags, "-O0", "-w", "-fpermissive")
        link_flags = (*flags, f"{self.include}/unset.c")

        def is_due_to_edits(error: ToolError) -> bool:
            return 0 < len(blamed_by(error)) < len(texts) // 2

        program = self.compile(
            together, flags, link_flags, is_experiment=True, is_expected=is_due_to_edits
        )
        return {index: program.with_argument(str(index)) for index in texts}


class CCompiler(NativeCompiler):
    language, _tool, _newer_standards = C, CC, ()

    def __init__(self, cpp: NativeCompiler) -> None:
        super().__init__(cpp.pool, cpp.rules)
        self._cpp = cpp

    def variants(self, source: Source, program: Program, texts: list[str]) -> list[Program | None]:
        """They need namespaces, so they are built as C++."""
        flags = tuple(flag for flag in program.flags if not flag.startswith("-std="))
        return self._cpp.variants(source, replace(program, flags=flags), texts)
