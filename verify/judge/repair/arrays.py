"""Edits to the size of an array."""

import re
from collections.abc import Callable

from tree_sitter import Node

from algorithms.contest import MAX_COUNT, MAX_SCORE
from verify.judge.repair.kind import kind
from verify.judge.source import syntax
from verify.judge.source.changes import Changes, swap, swap_all
from verify.judge.source.syntax import Code, around, callee, text

_SIZES = ("array_declarator", "new_declarator", "dimensions_expr", "template_argument_list")
_ROOMY = MAX_COUNT + 5


def _is_size(node: Node) -> bool:
    """Tell whether it is a part of what gives an array its length, as in `[0] * n` or `v(n)`."""
    return not syntax.is_declared(node) and any(
        above.type in (*_SIZES, "list_comprehension")
        or (above.type == "binary_operator" and above.children[0].type in ("list", "call"))
        or (above.type in syntax.DECLARATORS and above.children[-1].type == "argument_list")
        or callee(above) in ("malloc", "calloc", "resize")
        for above in around(node)
    )


def _resized(code: Code, choose: Callable[[float], list[int]]) -> Changes:
    """The same wrong size is often written twice, so they are also changed together."""
    names = {text(node) for node in code.all("identifier", "type_identifier") if _is_size(node)}
    sizes = []
    for node in code.all(*syntax.NUMBERS):
        holder = next(around(node, "preproc_def", "assignment", *syntax.DECLARATORS), None)
        is_size = _is_size(node) or not names.isdisjoint(syntax.names_in(holder)[:1])
        if is_size and re.fullmatch(r"\d{2,}|\de\d", text(node).strip()):
            sizes.append(node)
    for node in sizes:
        spellings = ["1e5"] if "e" in text(node) and choose(float(text(node))) else []
        for new in [*spellings, *map(str, choose(float(text(node))))]:
            yield swap(node, new)
            yield swap_all((twin for twin in sizes if text(twin) == text(node)), new)


@kind("This array is far too large.", "array-too-large")
def huge_arrays(code: Code) -> Changes:
    return _resized(code, lambda old: [_ROOMY] if old > _ROOMY else [])


@kind("This array is too small.", "outside-array size-limit top-score-missed")
def array_sizes(code: Code) -> Changes:
    yield from _resized(code, lambda old: [new for new in (MAX_SCORE + 1, _ROOMY) if new > old])
    for node in code.all("binary_operator"):
        if re.fullmatch(r"10\s*\*\*\s*[34]", text(node)):
            yield swap(node.children[-1], "5")
