"""One extra build of C or C++ that reports undefined behaviour, even where it did no harm."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from algorithms.contest import MAX_COUNT
from algorithms.text.decoding import decode
from verify.console.language import tr
from verify.judge.causes import messages
from verify.judge.report import Remark
from verify.problem.cases import Case
from verify.problem.inputs import family_case
from verify.process.jobs import MB, Limits, StartError
from verify.programs.build import EMPTY_PROGRAMS, Builder, Program
from verify.programs.runs import Runner, Verdict
from verify.programs.source import CompileError, Source

_FULL = ("-fsanitize=address,undefined", "-fno-sanitize-recover=all")
_ENVIRONMENT = {
    "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:allocator_may_return_null=1",
    "UBSAN_OPTIONS": "print_stacktrace=1",
}
_SCALED_SIZE = 700  # Still more than there are scores.


@dataclass(frozen=True)
class Checks:
    flags: tuple[str, ...]
    link_flags: tuple[str, ...]
    is_full: bool = False


@dataclass(frozen=True)
class Fault:
    remark: Remark
    case: Case


def best_checks(builder: Builder, language: str) -> Checks:
    """Return the most that this compiler can check. MinGW, for one, has no sanitizer library."""
    empty = Source("", "", language, EMPTY_PROGRAMS[language])
    for checks in (
        Checks(_FULL, _FULL, is_full=True),
        Checks(("-fsanitize=bounds,return",), (f"{builder.include}/report.c",)),
    ):
        with suppress(CompileError, StartError):
            command = builder.compile_native(empty, checks.flags, checks.link_flags).command
            done = builder.pool.execute(command, Limits(2, 1024 * MB), environment=_ENVIRONMENT)
            if not (done.status or done.breach):  # On some systems it hangs or dies at the start.
                return checks
    return Checks((), ())


def build(
    builder: Builder, source: Source, flags: tuple[str, ...], checks: Checks
) -> Program | None:
    debug = ("-O0", "-g1", "-w", "-D_GLIBCXX_DEBUG", "-I", f"{builder.include}/checked")
    libraries = tuple(flag for flag in flags if flag.startswith(("-l", "-m", "-pthread")))
    with suppress(CompileError):
        return builder.compile_native(
            source, (*flags, *debug, *checks.flags), (*libraries, *checks.link_flags)
        )
    return None


def find_fault(
    runner: Runner, source: Source, checked: Program, cases: Iterable[Case]
) -> Fault | None:
    """Return the first fault that these inputs, smallest first, bring out."""
    limits = runner.limits
    roomy = replace(limits, seconds=2 * limits.seconds, memory_bytes=limits.memory_bytes + 512 * MB)
    runner = replace(runner, command=checked.command, limits=roomy, environment=_ENVIRONMENT)
    for case in sorted(cases, key=len):
        run = runner.run(case)
        errors = decode(run.execution.stderr)
        if run.execution.status and (remark := messages.from_crash(source, errors)):
            return Fault(_with_declaration(remark, source, errors), case)
        if run.verdict is Verdict.TLE:
            break
    return None


def _with_declaration(remark: Remark, source: Source, errors: str) -> Remark:
    """An index past the end may be the fault of the array's size, so point to that too."""
    overrun = re.search(r"index (\d+) out of bounds for type '.*?\[(\d+)\]", errors)
    if not (overrun and remark.line):
        return remark
    names = list(dict.fromkeys(re.findall(r"(\w+)\s*\[", source.line(remark.line))))
    names = [name for name in names if source.line_of(rf"\b{name}\s*\[{overrun[2]}\]")] or names
    if len(names) != 1 or not (line := source.line_of(rf"\b{names[0]}\s*\[")):
        return remark
    more = tr(
        "{name} is declared on line {line}. It has {size} cells, and the index here is {index}.",
        name=names[0],
        line=line,
        size=overrun[2],
        index=overrun[1],
    )
    return replace(remark, text=f"{remark.text} {more}", other_line=line)


def short_sizes(source: Source) -> list[re.Match[str]]:
    """Return the numbers that may be the size of an array with too little room for the scores."""
    numbers = re.finditer(r"(?<![\w.])\d{4,6}(?![\w.])(?!\s*\+)|\b1e[45]\b(?!\s*\+)", source.code)
    return [number for number in numbers if 2_000 < float(number[0]) <= MAX_COUNT]


def find_short_array(
    builder: Builder, runner: Runner, source: Source, program: Program, checks: Checks
) -> Fault | None:
    """A slow program never gets to the end of its array, so shrink both array and input."""
    for size in short_sizes(source)[:2]:
        scaled = replace(source, text=re.sub(rf"\b{size[0]}\b", str(_SCALED_SIZE), source.code))
        if not (checked := build(builder, scaled, program.flags, checks)):
            continue
        # An array of exactly 100,000 is enough if the program counts from 0.
        full = _SCALED_SIZE + 10 * (float(size[0]) < MAX_COUNT)
        cases = [family_case("uniform", count, 50) for count in (full // 2, full)]
        if (fault := find_fault(runner, scaled, checked, cases)) and fault.case is cases[1]:
            text = tr(
                "An array of {size} cells is too small for n = 100,000. Give it 100005.",
                size=size[0],
            )
            line = size.string.count("\n", 0, size.start()) + 1
            return Fault(
                Remark(text, line, try_first=("array size",)),
                family_case("descending", MAX_COUNT, 50),
            )
    return None
