"""An extra build of C or C++ that detects undefined behaviour, even if the output is right."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from algorithms.text.language import translatable
from verify.judge.building.compiler import INCLUDE
from verify.judge.building.native import NativeCompiler
from verify.judge.examining.runs import Run, Runner, Verdict
from verify.judge.running.jobs import MB, Limits, StartError
from verify.judge.source.files import CompileError, Source
from verify.problem.cases import SAMPLE_CASES, Case

# By the argument that makes `faults.c` commit it.
_C_FAULTS = {
    "index": translatable("array indices"),
    "overflow": translatable("numbers that grow too large"),
    "unset": translatable("variables with no value"),
}
_CPP_FAULTS = {
    "return": translatable("missing returns"),
    "container": translatable("the use of containers"),
}

DEBUG_FLAGS = ("-O0", "-g1", "-w", "-D_GLIBCXX_DEBUG")
_FULL = ("-fsanitize=address,undefined", "-fno-sanitize-recover=all")
_REPORT = re.compile(rb"runtime error: |AddressSanitizer: (?!ABRT)|\nError: |: Assertion ")
_START_UP_SECONDS = 3
_STARTED = re.compile(rb"live-award: started|live\.c")  # From `unset.c`, or a fault before it.
_STARTS = 10
_ROUNDS = 3
_JUNK = 126
_ROOM = 512 * MB  # For the sanitizer's own records.


def with_unset_byte(runner: Runner, byte: int, *, finds_lines: bool = True) -> Runner:
    """Return a runner under which all memory with no value holds this byte; see `unset.c`."""
    options = (
        "detect_leaks=0:handle_abort=1:allocator_may_return_null=1:detect_stack_use_after_return=0"
        f":detect_container_overflow=0:max_malloc_fill_size={8 * MB}:malloc_fill_byte={byte:03}"
    )
    lines = f"symbolize={finds_lines:d}"  # That is most of the time that a report takes.
    environment = {
        "ASAN_OPTIONS": f"{options}:{lines}",
        "UBSAN_OPTIONS": f"print_stacktrace=1:{lines}",
    }
    environment["LD_BIND_NOW"] = "1"  # Or else the loader writes over the top of the stack.
    return replace(runner, environment=environment | {"UNSET_BYTE": f"{byte:03}"})


def with_junk(runner: Runner) -> Runner:
    return with_unset_byte(runner, _JUNK)


def has_report(run: Run) -> bool:
    return bool(run.execution.status and _REPORT.search(run.execution.stderr + run.output))


class _CheckedRunner(Runner):
    """On some systems a sanitizer dies or hangs at its own start-up, at random or every time."""

    def run(self, case: Case) -> Run:
        """Raise `StartError` if the program's own code is never reached."""
        hangs = 0
        for _ in range(_STARTS):
            run = super().run(case)
            if _STARTED.search(run.execution.stderr):
                return run
            if (hangs := hangs + (run.verdict is Verdict.TLE)) == _ROUNDS:
                break
        raise StartError


@dataclass(frozen=True)
class Checks:
    flags: tuple[str, ...] = ()
    link_flags: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()  # The kinds of fault that these checks miss, in words.
    sees_returns: bool = False

    def build(
        self, compiler: NativeCompiler, source: Source, flags: tuple[str, ...]
    ) -> Runner | None:
        """Return None if it does not build with these checks."""
        debug = (*DEBUG_FLAGS, "-I", f"{compiler.include}/checked")
        libraries = (flag for flag in flags if flag.startswith(("-l", "-m", "-pthread")))
        link_flags = (*libraries, *self.link_flags, f"{compiler.include}/unset.c")
        flags = (*flags, *debug, *self.flags)
        try:
            program = compiler.compile(source, flags, link_flags, is_experiment=True)
        except CompileError:
            return None
        limits = compiler.rules.limits
        roomy = Limits(2 * limits.seconds, limits.memory_bytes + _ROOM)
        return with_unset_byte(_CheckedRunner(compiler.pool, program, roomy), 0)


def best_checks(compiler: NativeCompiler) -> Checks | None:
    """Find the flags that work with this compiler, and see which faults they really catch."""
    source = Source("", "", compiler.language, (INCLUDE / "faults.c").read_text())
    faults = _C_FAULTS | _CPP_FAULTS if compiler.language.has_std else _C_FAULTS

    def commit(fault: str, runner: Runner) -> Run:
        runner = replace(runner, program=runner.program.with_argument(fault))
        runner = runner.within(_START_UP_SECONDS)
        return with_unset_byte(runner, _JUNK, finds_lines=False).run(SAMPLE_CASES[0])

    # MinGW has no sanitizer library, and `report.c` stands in for a part of one.
    partial = Checks(("-fsanitize=bounds,return",), (f"{compiler.include}/report.c",))
    for checks in (Checks(_FULL, _FULL), partial, Checks()):
        with suppress(OSError):  # It does not start, or there is no room to build it.
            runner = checks.build(compiler, source, ())
            if runner and commit("none", runner).verdict is Verdict.WA:
                caught = [fault for fault in faults if has_report(commit(fault, runner))]
                missed = tuple(faults[fault] for fault in faults if fault not in caught)
                return replace(checks, missed=missed, sees_returns="return" in caught)
    return None


def first_report(checked: Runner, cases: Iterable[Case]) -> Run | None:
    """Return the run on the shortest of these inputs in which the checks catch a fault."""
    for run in checked.pool.in_order(checked.run, sorted(cases, key=len)):
        if has_report(run):
            return run
        if run.execution.breach:
            break
    return None


def first_unset(checked: Runner, cases: Iterable[Case]) -> Run | None:
    """Return a run whose result depends on memory that was never given a value, and on no more."""
    for case in cases:
        clean, spoilt = checked.run(case), with_junk(checked).run(case)
        if clean.execution.breach:
            break
        # A program that prints an address, or a random number, differs in any case.
        if spoilt.result != clean.result and all(
            checked.run(case).result == clean.result != with_junk(checked).run(case).result
            for _ in range(_ROUNDS)
        ):
            return spoilt
    return None
