"""One extra build of C or C++ that reports undefined behaviour, even where it did no harm."""

import re
from collections.abc import Iterable
from dataclasses import replace

from verify.problem.cases import Case
from verify.process.jobs import MB
from verify.programs.build import Builder, CompileError, Program
from verify.programs.runs import Runner, Verdict

_FLAGS = (
    *("-O0", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"),
    *("-D_GLIBCXX_ASSERTIONS", "-Wreturn-type"),
)
_ENVIRONMENT = {
    "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:allocator_may_return_null=1",
    "UBSAN_OPTIONS": "print_stacktrace=1",
}
_OUT_OF_BOUNDS = "reads or writes outside an array (out of bounds)"
_NO_RETURN = "a function that should return a value reaches its end with no return"
_MEANINGS = {
    "end of a value-returning function": _NO_RETURN,
    "out of bounds for type": _OUT_OF_BOUNDS,
    "buffer-overflow": _OUT_OF_BOUNDS,
    "buffer-underflow": _OUT_OF_BOUNDS,
    "__n < this->size()": _OUT_OF_BOUNDS,
    "insufficient space for an object": _OUT_OF_BOUNDS,
    "empty()": "takes an item from an empty container",
    "use-after-": "uses memory after it was given back",
    "stack-overflow": "runs out of stack, often through endless recursion",
    "AddressSanitizer: SEGV": "uses memory that is not its own",
}


def build(builder: Builder, program: Program) -> Program | None:
    """Return None where the toolchain has no sanitizers."""
    try:
        return builder.compile_native((*program.flags, *_FLAGS))
    except CompileError:
        return None


def find_fault(runner: Runner, sanitized: Program, cases: Iterable[Case]) -> str | None:
    """Return a note on the first fault that these inputs, smallest first, bring out."""
    limits = runner.limits
    roomy = replace(limits, seconds=2 * limits.seconds, memory_bytes=limits.memory_bytes + 512 * MB)
    runner = replace(runner, command=sanitized.command, limits=roomy, environment=_ENVIRONMENT)
    for case in sorted(cases, key=len):
        run = runner.run(case)
        report = run.execution.stderr.decode(errors="replace")
        line = re.search(r"live\.c(?:pp)?:(\d+)", report)
        undefined = re.search(r"runtime error: (.{1,120})", report)
        meaning = next((text for sign, text in _MEANINGS.items() if sign in report), None)
        if line and run.execution.status and (what := meaning or (undefined and undefined[1])):
            return _note(sanitized, int(line[1]), f"with n = {len(case):,}, {what}")
        if run.verdict is Verdict.TLE:
            break
    # In C a missing return is a fault only if the value is used, so the sanitizer lets it pass.
    warning = re.search(r"(?i)\.c:(\d+):\d+: warning: .*non-void function", sanitized.warnings)
    return _note(sanitized, int(warning[1]), _NO_RETURN) if warning else None


def _note(program: Program, number: int, what: str) -> str:
    lines = re.split(r"\r\n|\r|\n", program.source)
    code = " ".join(lines[number - 1].split())[:100] if 0 < number <= len(lines) else ""
    return (
        f"Sanitizer, line {number}: {what}. That is undefined behaviour, which can work on one"
        f" computer and fail on the next. The line is: {code}"
    )
