"""Edits to one operator, type, sign or conversion."""

import re

from verify.judge.repair.kind import kind
from verify.judge.source.changes import Changes, swap
from verify.judge.source.languages import PYTHON
from verify.judge.source.syntax import Code, arguments, around, callee, text

COMPARISONS = {
    "<": "<= >",
    "<=": "< >=",
    ">": ">= <",
    ">=": "> <=",
    "==": ">= <= !=",
    "!=": "== > <",
}
_OPERATORS = {
    "+": "-", "-": "+", "*": "/ +", "/": "* //", "%": "/", "++": "--", "--": "++",
    "+=": "= -=", "-=": "+= =", "=": "+=", "==": "=",
    "&&": "||", "||": "&&", "and": "or", "or": "and", "min": "max", "max": "min",
    "if": "while", "while": "if", "break": "continue", "continue": "break",
    "front": "back", "back": "front", "first": "second", "second": "first",
    "peek": "poll", "poll": "peek", "heapreplace": "heappushpop",
}  # fmt: skip
_TESTS = ("condition_clause", "parenthesized_expression")


def swapped_tokens(code: Code, swaps: dict[str, str]) -> Changes:
    """Put each of a token's alternatives, which are given with spaces, in its place."""
    for node in code.nodes:
        is_token = not node.children or node.type == "sized_type_specifier"
        place = node.parent.type if node.parent else ""
        if is_token and not re.search("template_arg|type_arg|include|string", place):
            yield from (swap(node, new) for new in swaps.get(text(node), "").split())


@kind(
    "This is not the right operator or word.", "wrong-word ties-merged percent-ignored never-ends"
)
def operators(code: Code) -> Changes:
    return swapped_tokens(code, _OPERATORS)


@kind("This is not the right type for what it has to hold.", "wrong-type size-limit ties-merged")
def types(code: Code) -> Changes:
    narrow = "short,unsigned short,char,unsigned char,bool,byte,float,double,unsigned,size_t"
    return swapped_tokens(code, dict.fromkeys(narrow.split(","), "int") | {"set": "multiset"})


@kind(
    "The comparison is not the right one.",
    "wrong-word zero-missed top-score-missed rank-off-by-one kth-lowest too-few-numbers"
    " too-many-numbers never-ends",
)
def comparisons(code: Code) -> Changes:
    return swapped_tokens(code, COMPARISONS)


@kind("A single = stores a value, but a comparison is needed here.", "wrong-word")
def assignments(code: Code) -> Changes:
    for node in code.all("assignment_expression"):
        is_test = node.parent and node.parent.type in _TESTS
        if is_test and text(node.children[1]) == "=":
            yield from (swap(node.children[1], sign) for sign in ("==", ">=", "<="))


@kind("A minus sign is missing, or is one too many.", "wrong-word")
def signs(code: Code) -> Changes:
    """A heap of negated scores needs a minus on the way in and on the way out."""
    for node in code.all("unary_operator", "unary_expression"):
        if text(node.children[0]) == "-":
            yield swap(node.children[0], "")
    for call in code.calls("heappush", "heappushpop", "heapreplace", "push", "add", "offer"):
        yield from (swap(last, f"-{text(last)}") for last in arguments(call)[-1:])
    for node in code.calls("heappop", "heappushpop", "top", "peek", "poll") + code.all("subscript"):
        if node.type != "subscript" or text(node).endswith("[0]"):
            yield swap(node, f"-{text(node)}")


@kind(
    "This value has to be converted first.", "wrong-type compared-as-text size-limit", only=PYTHON
)
def conversions(code: Code) -> Changes:
    for call in code.calls("split"):
        if not any(callee(above) == "map" for above in around(call, "call")):
            yield swap(call, code.styled("list(map(int, ") + f"{text(call)}))")
    for call in code.calls("array"):
        yield from (swap(letter, '"l"') for letter in arguments(call)[:1])
    for call in code.calls("join"):
        yield from (
            swap(only, code.styled("map(str, ") + f"{text(only)})") for only in arguments(call)
        )
    for call in code.calls("map"):
        yield swap(call, f"list({text(call)})")
    for call in code.calls("write"):
        yield from (swap(only, f"str({text(only)})") for only in arguments(call))
