"""Advice for a slow or wrong program. A cause is named only if the slow line shows it."""

import re
import textwrap
from dataclasses import replace
from importlib.resources import files

from tree_sitter import Node

from algorithms.text.language import tr, translatable
from verify.judge.advice.programs import OPENINGS, opening_of, tested_program
from verify.judge.conclusions.findings import Finding, Role
from verify.judge.examining.examination import Prepared
from verify.judge.source import syntax
from verify.judge.source.languages import CPP, JAVA, PYTHON, C
from verify.judge.source.syntax import Code, field, text

IDEAS = {
    "bucket": translatable(
        "Scores only run from 0 to 600, so count how many have each score. After each new one,"
        " add up the counts from 600 down until they reach the quota."
    ),
    "heaps": translatable(
        "Keep the winners in a heap from heapq, whose first item is the lowest: that is the"
        " cutoff. Keep the rest in a second heap, negated, so that their highest comes first. Add"
        " each new score to the winners, and move the lowest winner to the rest. Then, if the"
        " winners are fewer than the quota, move the highest of the rest back."
    ),
    "cursor": translatable(
        "Count how many have each score. Keep the cutoff from one score to the next, and also how"
        " many scores are above it. After each new score, move the cutoff up while those above it"
        " fill the quota. Then move it down while those at or above it are fewer than the quota."
    ),
}
_QUICK_STREAMS = {
    **dict.fromkeys(
        (CPP, C),
        translatable(
            'Include <stdio.h>. Read each number x with scanf("%d", &x), and print each cutoff s'
            ' at once with printf("%d ", s), with no flush.'
        ),
    ),
    PYTHON: translatable(
        "Start with out = [], add each cutoff s with out.append(s), and end with {ending}."
    ),
    JAVA: translatable(
        "Paste the class Fast at the end of your file, and delete any Scanner. Read every number"
        ' with Fast.nextInt(), add each cutoff s with Fast.out.append(s + " "), and end main with'
        " System.out.println(Fast.out)."
    ),
}
_KEEP_FILES = translatable(
    'If main does not do so yet, start it with freopen("live.in", "r", stdin); and'
    ' freopen("live.out", "w", stdout);'
)


def new_idea(student: Prepared) -> Finding:
    """Return the advice for a wrong program that no edit fixes."""
    lead = tr("If the failing input does not show you the fault, start again from this idea.")
    finding = _approach(student, student.source.language.usual_approach, lead)
    return replace(finding, topic=tr("No small change was found, so a new idea may be needed"))


def remedy(student: Prepared, place: Node | None, growth: float | None) -> tuple[str, Finding]:
    """Return why the time goes to this place, if that is known, and the advice.

    `growth` is how many times as long twice the scores take, where that was clearly steep.
    """
    code, lead = student.code, tr("Here is a quicker way.")
    usual = _approach(student, code.language.usual_approach, lead)
    if not place:
        return "", usual
    is_one_line = not any(syntax.inside(place, *syntax.LOOPS))
    # A loop does more than its calls, so those explain only a single statement.
    called = set(map(syntax.callee, syntax.inside(place, *syntax.CALLS))) if is_one_line else set()
    is_nested = any(map(code.is_inner, [*syntax.inside(place), *syntax.around(place)]))
    if is_one_line and _copies_to_append(code, place):
        return tr("The whole answer is copied to add one cutoff."), _quick_streams(student)
    if called & {"sort", "sorted", "stable_sort", "qsort"}:
        return tr("The scores are sorted again after every new one."), usual
    if called & {"insert", "insort", "insort_left", "insort_right"} and not _has_links(code):
        return tr("The earlier scores are moved to make room."), usual
    doubt = tr("If this line can do less work, change only it. If not, here is a quicker way.")
    line_first = _approach(student, code.language.usual_approach, doubt)
    if growth:
        return tr("The work grows with every new score."), usual if is_nested else line_first
    # In Python, a call inside print(...) can cost far more than the printing.
    is_plain = is_one_line and (code.language is not PYTHON or len(called) == 1)
    if is_plain and re.search(r"\b(nextInt|print|printf|write|flush|cin|cout)\b", text(place)):
        return tr("Each number is read or printed in a slow way."), _quick_streams(student)
    if is_nested:
        cursor = _approach(student, "cursor", lead)
        return tr("An inner loop runs many times for every score."), cursor
    return "", line_first


def _has_links(code: Code) -> bool:
    """Tell whether it uses a container in which an insertion moves nothing."""
    linked = ("list", "set", "multiset", "map", "multimap")
    return any(text(node) in linked for node in code.all("type_identifier"))


def _copies_to_append(code: Code, place: Node) -> bool:
    """Tell whether it is `out = out + ...`, or Java's `out += ...` with a text."""
    for node in syntax.inside(place, *syntax.ASSIGNMENTS):
        target, value = field(node, "left"), text(field(node, "right"))
        is_sum = re.match(rf"{re.escape(text(target))}\s*\+", value)
        is_java_sum = code.language is JAVA and text(field(node, "operator")) == "+="
        if (is_sum or is_java_sum) and re.search(r"""["']|\+\s*\[""", value):
            return True
    return False


def _quick_streams(student: Prepared) -> Finding:
    """A program that uses live.in and live.out must still do so after following this."""
    language, uses_files = student.source.language, student.runner.io == "files"
    ending = 'print(*out, file=open("live.out", "w"))' if uses_files else "print(*out)"
    only = tr("Change only the lines that read and print, and keep the rest.")
    sentence = f"{only} {tr(_QUICK_STREAMS[language], ending=ending)}"
    pasted = (files(__package__) / "Fast.java").read_text("utf-8") if language is JAVA else ""
    if uses_files and language is JAVA:
        opening = textwrap.indent(OPENINGS[JAVA], " " * 8)
        pasted = pasted.replace("{\n", f"{{\n    static {{\n{opening}\n    }}\n", 1)
        sentence += " " + tr("This Fast opens live.in and live.out for you.")
    elif uses_files and language.is_native:
        sentence += " " + tr(_KEEP_FILES)
    return Finding(Role.IDEA, sentence=sentence, code=pasted)


def _approach(student: Prepared, approach: str, lead: str) -> Finding:
    program = tested_program(approach, student.source.language, opening_of(student))
    return Finding(Role.IDEA, sentence=f"{lead} {tr(IDEAS[approach])}", code=program)
