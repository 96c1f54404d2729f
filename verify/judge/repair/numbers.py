"""Edits to a number: an index or a bound that is off by one, or a wrong constant."""

import re

from tree_sitter import Node

from algorithms.contest import MAX_SCORE
from verify.judge.repair.expressions import COMPARISONS
from verify.judge.repair.kind import kind
from verify.judge.repair.sorting import SORTS
from verify.judge.source import syntax
from verify.judge.source.changes import Changes, append, swap
from verify.judge.source.syntax import Code, arguments, callee, field, text

_TERMS = ("identifier", "unary_operator", *syntax.BINARIES)
_AS_COMPARISON = (("<", 1), ("<=", -1), (">", -1), (">=", 1))


def _nudged(code: Code, node: Node, step: int) -> str:
    if re.fullmatch(r"-?\d+", old := text(node).strip()):
        return str(int(old) + step)
    opposite = re.fullmatch(rf"(?s)(.+?)\s*{'-' if step > 0 else '[+]'}\s*1", old)
    return opposite[1] if opposite else old + code.styled(" + 1" if step > 0 else " - 1")


def _shifted(code: Code, call: Node) -> Changes:
    """Move all the bounds of a range together."""
    functions = set(map(syntax.name_of, code.all("function_definition")))
    terms = [each for each in arguments(call) if each.type in (*_TERMS, *syntax.NUMBERS)]
    bounds = [each for each in terms if text(each) not in functions]
    for step in (1, -1):
        yield [splice for each in bounds for splice in swap(each, _nudged(code, each, step))]


@kind("The sort does not cover just the scores that have been read.", "sort-range")
def sort_ranges(code: Code) -> Changes:
    for call in code.calls(*SORTS):
        yield from _shifted(code, call)
        for bound in arguments(call)[:3]:
            if bound.type != "keyword_argument":
                yield from (swap(bound, _nudged(code, bound, step)) for step in (1, -1))


def _indices_and_bounds(code: Code) -> list[Node]:
    holders = ("return_statement", "assignment", "assignment_expression", *syntax.SUBSCRIPTS)
    places = [node.named_children[-1] for node in code.all(*holders) if node.named_children]
    for listed in code.all("subscript_argument_list"):
        places += listed.named_children
    for call in code.all(*syntax.CALLS):
        if callee(call) not in ("scanf", "map", "len", "int", *SORTS):
            places += arguments(call)
    places += filter(None, (field(node, "size") for node in code.all("array_declarator")))
    for node in code.all("binary_expression", "comparison_operator"):
        if text(node.children[1]) in (*COMPARISONS, "<<"):
            places.append(node.children[-1])
    return [each for each in places if each.type in _TERMS + syntax.CALLS and text(each) != "endl"]


@kind(
    "A number or an index is off by one.",
    "off-by-one zero-missed top-score-missed rank-off-by-one count-off-by-one"
    " too-few-numbers too-many-numbers never-ends",
)
def off_by_one(code: Code) -> Changes:
    numbers = [
        node for node in code.all(*syntax.NUMBERS) if re.fullmatch(r"-?\d{1,4}", text(node).strip())
    ]
    sums = [node for node in code.all(*syntax.BINARIES) if re.search(r"[-+]\s*1$", text(node))]
    for node in [*numbers, *sums, *_indices_and_bounds(code)]:
        for step in (1, -1):
            is_term = text(node) == "1" and text(node.prev_sibling) in ("+", "-")
            # Taking a term out reads better than `+ 0`, and `< k` better than `<= k - 1`.
            is_comparison = (text(node.prev_sibling), step) in _AS_COMPARISON and node not in sums
            if not ((is_term and step < 0) or is_comparison):
                yield swap(node, _nudged(code, node, step))
    for call in code.calls("enumerate"):
        if len(given := arguments(call)) == 1:
            yield append(given[0], code.styled(", 1"))
    for call in code.calls("range"):
        yield from _shifted(code, call)
    for node in code.all("update_expression"):
        if node.parent and node.parent.type not in ("expression_statement", "for_statement"):
            yield swap(node, text(node.children[1]) + text(node.children[0]))


@kind("This number is not the right one.", "wrong-word top-score-missed")
def constants(code: Code) -> Changes:
    for node in code.all(*syntax.NUMBERS):
        if re.fullmatch(r"[1-9]\d{1,3}", text(node).strip()):
            yield from (swap(node, str(new)) for new in (100, MAX_SCORE))
