"""Picks the compiler for a source, and checks whether a failed build is the compiler's fault."""

from dataclasses import replace

from algorithms.cli.program import UsageError
from algorithms.text.decoding import decode
from algorithms.text.language import tr
from verify.judge.building.compiler import Compiler
from verify.judge.building.copies import copy_name
from verify.judge.building.java import JavaCompiler
from verify.judge.building.native import CCompiler, NativeCompiler
from verify.judge.building.program import Program, Rules
from verify.judge.building.tool_errors import ToolError
from verify.judge.building.uncompiled import NoCompiler, PythonCompiler
from verify.judge.running.jobs import Breach, StartError
from verify.judge.running.pool import ProcessPool
from verify.judge.source.files import CompileError, Source
from verify.judge.source.languages import CPP, EXECUTABLE, JAVA, PYTHON, C, Language


class Builder:
    def __init__(self, pool: ProcessPool, rules: Rules) -> None:
        self.pool, self.rules = pool, rules
        cpp = NativeCompiler(pool, rules)
        self.natives = {CPP: cpp, C: CCompiler(cpp)}
        self.compilers: dict[Language, Compiler] = {
            **self.natives,
            JAVA: JavaCompiler(pool, rules),
            PYTHON: PythonCompiler(pool, rules),
            EXECUTABLE: NoCompiler(pool, rules),
        }

    def flags_for(self, language: Language) -> tuple[str, ...]:
        return self.compilers[language].flags

    def build(self, source: Source, *, any_standard: bool = True) -> Program:
        return self.compilers[source.language].build(source, any_standard=any_standard)

    def check_tools(self, language: Language) -> None:
        """Raise `UsageError` if even an empty program fails: that is no student's fault."""
        empty = Source("", "the empty program", language, language.empty_program)
        name = " ".join([language.name, *self.flags_for(language)])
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
