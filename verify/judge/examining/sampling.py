"""Profiles a program, to find the statements in which it spends its time.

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
    instrumented = replace(
        prepared.source,
        text=prepared.editable.changed(_place_statements(prepared, statements)).text,
    )
    compiler = prepared.workspace.builder.compilers[instrumented.language]
    try:
        sampled = compiler.with_sampler(instrumented, prepared.program)
    except CompileError:
        return Counter()
    files = replace(prepared.runner, program=sampled).run(case).execution.files
    return Counter(
        int(place) for place in files.get("live.samples", b"").split() if place.isdigit()
    )


def _place_statements(prepared: Prepared, statements: list[Node]) -> Change:
    change: Change = []
    for node in statements:
        statement = prepared.source.language.place_statement.format(node.start_byte)
        if node.parent and node.parent.type in syntax.BLOCKS:
            change += put_before(prepared.code, node, statement)
        else:
            change += [
                Splice(node.start_byte, node.start_byte, f"{{ {statement} "),
                *append(node, " }"),
            ]
    return change
