"""Measures in which statements a program spends its time.

Before each statement goes one that stores its place in the source, and a sampler reads that number
every few milliseconds. So time inside a library counts for the statement that called it, with any
compiler and on any system.
"""

from collections import Counter
from dataclasses import replace

from verify.judge.building.builder import INCLUDE, PYTHON, Builder, Program
from verify.judge.examining.runs import Runner
from verify.judge.source.files import CompileError, Source
from verify.problem.cases import Case

MARKS = {
    "C++": "live_award_place = {};",
    "C": "live_award_place = {};",
    "Java": "LiveAward.place = {};",
    "Python": "live_award_place({})",
}


def sampled_places(
    builder: Builder, marked: Source, program: Program, runner: Runner, case: Case
) -> Counter[int]:
    """Run a source that holds `MARKS`, and count how often each place was the one at work."""
    try:
        sampled = _with_sampler(builder, marked, program)
    except CompileError:
        return Counter()
    samples = replace(runner, program=sampled).run(case).execution.files.get("live.samples", b"")
    return Counter(int(place) for place in samples.split() if place.isdigit())


def _with_sampler(builder: Builder, marked: Source, program: Program) -> Program:
    if marked.language == "Python":
        built = builder.build(marked)
        sampler = str(INCLUDE / "sampler.py")
        command = [*PYTHON, sampler, built.command[-1]]
        return replace(built, command=command, readable=(*built.readable, sampler))
    if marked.language == "Java":
        text = marked.text + (INCLUDE / "Sampler.java").read_text()
        return builder.build(replace(marked, text=text))
    declared = replace(marked, text=f"extern volatile int live_award_place;\n{marked.text}")
    flags = (*program.flags, "-w")
    link_flags = (*flags, f"{builder.include}/sampler.c")
    return builder.compile_native(declared, flags, link_flags, is_experiment=True)
