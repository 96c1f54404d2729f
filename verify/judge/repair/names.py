"""Edits that use another variable."""

import re
from itertools import pairwise

from tree_sitter import Node

from verify.judge.repair.kind import kind
from verify.judge.source import syntax
from verify.judge.source.changes import Changes, swap
from verify.judge.source.syntax import Code, around, field, text


@kind("Two names have changed places.", "wrong-word")
def swapped_names(code: Code) -> Changes:
    """Exchange two names that follow each other in one statement, such as n and w."""
    for statement in code.all("expression_statement"):
        for one, other in pairwise(syntax.inside(statement, "identifier")):
            if re.fullmatch(rb"[\s,&>-]+", code.data[one.end_byte : other.start_byte]):
                yield swap(one, text(other)) + swap(other, text(one))


@kind(
    "The wrong variable is used here.", "wrong-word quota-from-n unset-value", may_work_by_luck=True
)
def variables(code: Code) -> Changes:
    """Put another name that is in scope, and of the same sort, in each name's place."""
    names = code.all("identifier")
    scopes = [(text(node), node.end_byte, end) for node in names if (end := _scope_end(code, node))]
    holders = code.all(*syntax.SUBSCRIPTS, "field_expression", "attribute", "method_invocation")
    containers = {text(node.children[0]) for node in holders}
    for node in names:
        visible = dict.fromkeys(name for name, a, b in scopes if a <= node.start_byte <= b)
        if text(node) in visible and not (syntax.is_declared(node) or _ends_a_loop(node)):
            for name in visible:
                if (name in containers) == (text(node) in containers):
                    yield swap(node, name)


def _scope_end(code: Code, name: Node) -> int | None:
    """If a variable is set up here, return where it stops being known."""
    parent = name.parent or name
    if not code.language.declares_variables:
        is_set = field(parent, "left") == name and parent.type != "binary_operator"
        is_set |= parent.type.endswith(("pattern", "pattern_list", "parameters"))
        return code.root.end_byte if is_set else None
    if not syntax.is_declared(name) or parent.type == "function_declarator":
        return None
    scopes = around(name, *syntax.LOOPS, *syntax.FUNCTIONS, *syntax.BLOCKS)
    return next(scopes, code.root).end_byte


def _ends_a_loop(node: Node) -> bool:
    """A `for` that tests some other name than its counter may work, but only by luck."""
    loop = next(around(node, "for_statement"), None)
    test = loop and field(loop, "condition")
    if not (loop and test and test.start_byte <= node.start_byte < test.end_byte):
        return False
    start = syntax.names_in(field(loop, "initializer") or field(loop, "init"))
    return text(node) in start[:1]
