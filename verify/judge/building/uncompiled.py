"""Prepares Python sources, which get only a syntax check, and ready-made executables."""

import sys
from collections.abc import Iterable
from dataclasses import replace

from verify.judge.building import installations
from verify.judge.building.compiler import INCLUDE, Compiler
from verify.judge.building.copies import copy_name, write_copy
from verify.judge.building.program import Program
from verify.judge.source.files import CompileError, Source

_PYTHON = (sys.executable, "-E", "-s", "-X", "utf8")


class PythonCompiler(Compiler):
    def build(self, source: Source, *, any_standard: bool = True) -> Program:
        program = self._copied(source)
        assert program.folder
        self.run_tool([*_PYTHON, "-P", "-m", "py_compile", copy_name(source)], program.folder.path)
        return program

    def variants(self, source: Source, program: Program, texts: list[str]) -> list[Program | None]:
        return [self._copied(replace(source, text=text)) for text in texts]

    def with_sampler(self, instrumented: Source, program: Program) -> Program:
        built, sampler = self.build(instrumented), str(INCLUDE / "sampler.py")
        command = [*_PYTHON, sampler, built.command[-1]]
        return replace(built, command=command, readable=(*built.readable, sampler))

    def _installed_at(self) -> Iterable[str]:
        return installations.of_python()

    def _copied(self, source: Source) -> Program:
        folder = self.pool.scratch.new_folder()
        return self._program([*_PYTHON, str(folder.path / write_copy(source, folder.path))], folder)


class NoCompiler(Compiler):
    def build(self, source: Source, *, any_standard: bool = True) -> Program:
        return Program([source.path], readable=(source.path, *self._installation))

    def variants(self, source: Source, program: Program, texts: list[str]) -> list[Program | None]:
        return [None] * len(texts)

    def with_sampler(self, instrumented: Source, program: Program) -> Program:
        raise CompileError

    def _installed_at(self) -> Iterable[str]:
        return installations.of_any_language()
