"""The correct programs that students are shown: those of the lessons, ready to submit."""

import re
import textwrap
from importlib.resources import files

from algorithms.contest import CONTEST_FILES
from algorithms.text.language import tr
from verify.judge.examining.examination import Prepared
from verify.judge.source.languages import CPP, JAVA, PYTHON, C, Language
from verify.judge.source.syntax import Code, arguments, around, line_of, text, unquoted

OPENINGS = {
    **dict.fromkeys((CPP, C), 'freopen("live.in", "r", stdin);\nfreopen("live.out", "w", stdout);'),
    PYTHON: 'import sys\nsys.stdin = open("live.in")\nsys.stdout = open("live.out", "w")',
    JAVA: """try {
    System.setIn(new java.io.FileInputStream("live.in"));
    System.setOut(new java.io.PrintStream("live.out"));
} catch (java.io.IOException error) {
    throw new RuntimeException(error);
}""",
}
COMMENT = re.compile(r'(?m)(^// |  // |  # |^""")(.+?)(?=(?:""")?$)')


def lesson_program(approach: str, language: Language) -> str:
    name = approach + language.suffixes[0]
    return (files("algorithms") / "programs" / name).read_text("utf-8")


def tested_program(approach: str, language: Language, opening: str) -> str:
    """Return it with its comments in the student's language, and these lines first in `main`."""
    program = COMMENT.sub(lambda said: said[1] + tr(said[2]), lesson_program(approach, language))
    if opening and (main := re.search(r"(?m)^( *).*\bmain\(.*[{:]\n", program)):
        opening = opening.removeprefix("import sys\n")  # The program has it already.
        lines = textwrap.indent(opening, main[1] + "    ", lambda line: not line.startswith("#"))
        return program.replace(main[0], f"{main[0]}{lines}\n")
    return program


def opening_of(student: Prepared) -> str:
    """Return the lines that make a program use files wherever the student's does."""
    uses_files = student.runner.io == "files"
    calls = student.code.calls("freopen")
    opened = {unquoted(name) for call in calls for name in arguments(call)[:1]}
    is_sound = opened == (CONTEST_FILES if uses_files else set())
    if is_sound and (guarded := _guarded_openings(student.source.code)):
        return guarded
    return OPENINGS[student.source.language] if uses_files else ""


def _guarded_openings(code: Code) -> str:
    """Keep each `freopen` inside its `#if`, unless the source itself settles that `#if`."""
    calls = code.calls("freopen")
    guards = [each for call in calls for each in around(call, "preproc_if", "preproc_ifdef")]
    lines = code.data.decode().split("\n")
    kept = {
        each.line: lines[each.line - 1].strip()
        for each in code.directives
        if each.is_switch and any(at.start_byte <= each.start < at.end_byte for at in guards)
    }
    defined = {each.argument for each in code.directives if each.word == "define"}
    if not kept or defined.intersection(re.findall(r"\w+", " ".join(kept.values()))):
        return ""
    steps = [*kept.items(), *((line_of(call), f"{text(call)};") for call in calls)]
    return "\n".join(step for _, step in sorted(steps))
