"""Measures in which statements a program spends its time.

Before each statement goes one that stores its place in the source, and a sampler reads that number
every few milliseconds. So time inside a library counts for the statement that called it, with any
compiler and on any system.
"""

from collections import Counter
from dataclasses import replace

from tree_sitter import Node

from verify.judge.examining.examination import Prepared
from verify.judge.source import syntax
from verify.judge.source.changes import Change, Splice, append, put_before
from verify.judge.source.files import CompileError
from verify.problem.cases import Case


def sampled_places(prepared: Prepared, statements: list[Node], case: Case) -> Counter[int]:
    """Count how often each statement was the one at work, by the byte at which it starts."""
    if not statements:
        return Counter()
    marked = replace(
        prepared.source, text=prepared.draft.changed(_marks(prepared, statements)).text
    )
    compiler = prepared.lab.builder.compilers[marked.language]
    try:
        sampled = compiler.with_sampler(marked, prepared.program)
    except CompileError:
        return Counter()
    files = replace(prepared.runner, program=sampled).run(case).execution.files
    return Counter(
        int(place) for place in files.get("live.samples", b"").split() if place.isdigit()
    )


def _marks(prepared: Prepared, statements: list[Node]) -> Change:
    change: Change = []
    for node in statements:
        mark = prepared.source.language.place_mark.format(node.start_byte)
        if node.parent and node.parent.type in syntax.BLOCKS:
            change += put_before(prepared.code, node, mark)
        else:
            change += [Splice(node.start_byte, node.start_byte, f"{{ {mark} "), *append(node, " }")]
    return change
