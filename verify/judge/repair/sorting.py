"""Edits to the order of a sort, a heap or a scan."""

import re

from verify.judge.repair.expressions import swapped_tokens
from verify.judge.repair.kind import kind
from verify.judge.repair.library import has_library, in_std, including
from verify.judge.source.changes import Changes, Splice, swap
from verify.judge.source.syntax import Code, arguments, field, text

_ORDERS = {
    "greater": "less", "less": "greater", "True": "False", "False": "True",
    "begin": "rbegin", "nsmallest": "nlargest",
}  # fmt: skip
SORTS = ("sort", "stable_sort", "inplace_merge", "nth_element")


@kind("The order is the wrong way round.", "wrong-order kth-lowest")
def sort_orders(code: Code) -> Changes:
    yield from swapped_tokens(code, _ORDERS)
    greater = f"{in_std(code, 'greater')}<int>()"
    extra = code.language.highest_first.format(greater=greater)
    header = including(code, "functional") if extra == greater and not has_library(code) else []
    for call in code.calls(*SORTS, "sorted", "lower_bound", "upper_bound"):
        given, end = arguments(call), call.end_byte - 1
        if extra:
            yield [Splice(end, end, code.styled(", ") + extra if given else extra), *header]
        if len(given) > 1:
            yield [Splice(given[-2].end_byte, given[-1].end_byte, "")]
    for node in code.all("template_type"):
        if text(node.children[0]) == "priority_queue":
            lowest_first = code.styled(", ").join(
                ("<int", f"{in_std(code, 'vector')}<int>", f"{greater[:-2]} >")
            )
            yield swap(node.children[1], "<int>" if "," in text(node) else lowest_first)
        if text(node.children[0]) in ("map", "set", "multiset"):
            closing = node.children[1].children[-1]
            yield swap(closing, f"{code.styled(', ')}{greater[:-2]} >")
    for node in code.all("object_creation_expression"):
        if "PriorityQueue" in text(node) and (listed := field(node, "arguments")):
            yield swap(
                listed, "()" if listed.named_children else "(java.util.Collections.reverseOrder())"
            )
    for loop in code.all("for_statement"):
        head = code.data[loop.start_byte : (field(loop, "body") or loop).start_byte].decode()
        upwards = re.sub(
            r"(\w+)\s*=\s*0\s*;\s*\1\s*<=?\s*60[01]\s*;[^)]*",
            code.styled(r"\1 = 600; \1 >= 0; \1") + "--",
            head,
        )
        upwards = re.sub(r"range\((0,\s*)?601\)", code.styled("range(600, -1, -1)"), upwards)
        yield [Splice(loop.start_byte, loop.start_byte + len(head.encode()), upwards)]


@kind("The order is the wrong way round.", "wrong-order kth-lowest", may_work_by_luck=True)
def other_ends(code: Code) -> Changes:
    for node in code.all("subscript"):
        index = node.named_children[-1]
        place = re.sub(r"\s*-\s*1$", "", text(index))
        is_one_term = re.fullmatch(r"\w+(\(.*\))?", place)
        yield swap(index, f"-{place}" if is_one_term else f"-({place})")
