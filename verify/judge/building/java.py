"""Builds Java."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from verify.judge.building import installations, toolchain
from verify.judge.building.compiler import INCLUDE, Compiler
from verify.judge.building.copies import write_copy
from verify.judge.building.program import Program
from verify.judge.building.variants import ProgramsByIndex, Texts, those_that_compile
from verify.judge.running.jobs import MB
from verify.judge.running.scratch import Folder
from verify.judge.source.changes import EditedSource, swap_all
from verify.judge.source.files import Source
from verify.judge.source.java_names import java_names

_LEAN = (
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Duser.language=en",
    "-Djava.io.tmpdir=.",
)


class JavaCompiler(Compiler):
    def build(self, source: Source, *, any_standard: bool = True) -> Program:
        folder = self.pool.scratch.new_folder()
        self._run_javac([write_copy(source, folder.path)], folder.path)
        return self._started_from(source, folder)

    def variants(self, source: Source, program: Program, texts: list[str]) -> list[Program | None]:
        return those_that_compile(texts, lambda left: self._in_packages(source, left))

    def with_sampler(self, instrumented: Source, program: Program) -> Program:
        sampler = (INCLUDE / "Sampler.java").read_text()
        return self.build(replace(instrumented, text=instrumented.text + sampler))

    def _installed_at(self) -> Iterable[str]:
        return installations.of_java([self._javac, self._jvm])

    @cached_property
    def _javac(self) -> str:
        return installations.real_java_tool(toolchain.JAVAC, "-J-XshowSettings:properties")

    @cached_property
    def _jvm(self) -> str:
        return installations.real_java_tool(toolchain.JVM, "-XshowSettings:properties")

    def _run_javac(self, arguments: list[str], folder: Path) -> None:
        lean = [f"-J{flag}" for flag in _LEAN]
        self.run_tool([self._javac, *lean, "-encoding", "UTF-8", "-d", ".", *arguments], folder)

    def _started_from(self, source: Source, folder: Folder) -> Program:
        megabytes = self.rules.limits.memory_bytes // MB
        sizes = (f"-Xmx{max(megabytes, 8)}m", f"-Xss{min(megabytes, 1024)}m")
        classes, main = f"../../{folder.path.name}", java_names(source.code).main_class
        return self._program([self._jvm, *_LEAN, *sizes, "-cp", classes, main], folder)

    def _in_packages(self, source: Source, texts: Texts) -> ProgramsByIndex:
        """Put each in a package of its own."""
        folder, files, programs = self.pool.scratch.new_folder(), [], {}
        for index, text in texts.items():
            package, declared = f"variant{index}", replace(source, text=text).code
            bare = EditedSource.of(text).changed(swap_all(declared.all("package_declaration"), ""))
            moved = replace(source, text=f"package {package};{bare.text}")
            (folder.path / package).mkdir()
            files.append(f"{package}/{write_copy(moved, folder.path / package)}")
            programs[index] = self._started_from(moved, folder)
        self._run_javac(["-nowarn", "-Xmaxerrs", "1000", *files], folder.path)
        return programs
