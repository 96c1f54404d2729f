"""Measures on which lines a program spends its time.

A statement that stores the line's number is put before each of the program's own, and a sampler
reads that number every few milliseconds. So time inside a library counts for the line that called
it, with any compiler and on any system.
"""

from collections import Counter
from dataclasses import replace

from verify.problem.cases import Case
from verify.programs.build import INCLUDE, PYTHON, Builder, Program
from verify.programs.runs import Runner
from verify.programs.source import CompileError, Source

MARKS = {
    "C++": "live_award_line = {};",
    "C": "live_award_line = {};",
    "Java": "LiveAward.line = {};",
    "Python": "live_award_line({})",
}


def sampled_lines(
    builder: Builder, marked: Source, program: Program, runner: Runner, case: Case
) -> Counter[int]:
    """Run a source that holds `MARKS`, and count how often each line was the one at work."""
    try:
        command = _with_sampler(builder, marked, program)
    except CompileError:
        return Counter()
    samples = replace(runner, command=command).run(case).execution.files.get("live.samples", b"")
    return Counter(int(line) for line in samples.split() if line.isdigit())


def _with_sampler(builder: Builder, marked: Source, program: Program) -> list[str]:
    if marked.language == "Python":
        return [*PYTHON, str(INCLUDE / "sampler.py"), builder.build(marked).command[-1]]
    if marked.language == "Java":
        text = marked.text + (INCLUDE / "Sampler.java").read_text()
        return builder.build(replace(marked, text=text)).command
    declared = replace(marked, text=f"extern volatile int live_award_line;\n{marked.text}")
    flags = (*program.flags, "-w")
    link_flags = (*flags, f"{builder.include}/sampler.c")
    return builder.compile_native(declared, flags, link_flags, is_experiment=True).command
