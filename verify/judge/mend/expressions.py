"""Changes inside one expression: operators, numbers, names and the order of a sort."""

import re
from collections.abc import Callable
from itertools import pairwise

from tree_sitter import Node

from algorithms.contest import MAX_COUNT, MAX_SCORE
from verify.judge.causes import syntax
from verify.judge.causes.syntax import Code, arguments, around, callee, field, text
from verify.judge.mend.changes import Changes, append, in_std, including_greater, swap

_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
_AS_COMPARISON = (("<", 1), ("<=", -1), (">", -1), (">=", 1))


def tokens(swaps: dict[str, str]) -> Callable[[Code], Changes]:
    """Return a finder that puts each of a token's alternatives, given with spaces, in its place."""

    def find(code: Code) -> Changes:
        for node in code.nodes:
            is_token = not node.children or node.type == "sized_type_specifier"
            is_code = node.parent and not re.search(
                "template_arg|type_arg|include|string", node.parent.type
            )
            if is_token and is_code:
                for new in swaps.get(text(node), "").split():
                    yield swap(node, new)

    return find


def comparisons(code: Code) -> Changes:
    yield from tokens(
        {"<": "<= >", "<=": "< >=", ">": ">= <", ">=": "> <=", "==": ">= <= !=", "!=": "== > <"}
    )(code)
    for node in code.all("assignment_expression"):
        if node.parent and node.parent.type in ("condition_clause", "parenthesized_expression"):
            yield swap(node.children[1], "==")


def _nudged(code: Code, node: Node, step: int) -> str:
    if re.fullmatch(r"-?\d+", old := text(node).strip()):
        return str(int(old) + step)
    opposite = re.fullmatch(rf"(?s)(.+?)\s*{'-' if step > 0 else '[+]'}\s*1", old)
    return opposite[1] if opposite else old + code.styled(" + 1" if step > 0 else " - 1")


def off_by_one(code: Code) -> Changes:
    places = [
        node.named_children[-1]
        for node in code.all(*syntax.SUBSCRIPTS, "return_statement")
        if node.named_children
    ]
    places = [
        p.named_children[0] if p.type == "subscript_argument_list" and p.named_children else p
        for p in places
    ]
    places += [
        each
        for call in code.all(*syntax.CALLS)
        if callee(call) not in ("scanf", "map", "len", "int")
        for each in arguments(call)
    ]
    places += filter(None, (field(node, "size") for node in code.all("array_declarator")))
    places += [node.children[-1] for node in code.all("assignment", "assignment_expression")]
    for node in code.all("binary_expression", "comparison_operator"):
        if text(node.children[1]) in (*_COMPARISONS, "<<"):
            places.append(node.children[-1])
    numbers = [
        node for node in code.all(*syntax.NUMBERS) if re.fullmatch(r"-?\d{1,4}", text(node).strip())
    ]
    sums = [node for node in code.all(*syntax.BINARIES) if re.search(r"[-+]\s*1$", text(node))]
    kinds = ("identifier", "unary_operator", *syntax.BINARIES, *syntax.CALLS)
    for node in [
        *numbers,
        *sums,
        *(place for place in places if place.type in kinds and text(place) != "endl"),
    ]:
        for step in (1, -1):
            is_term = node in numbers and node.parent in sums and text(node) == "1"
            # Taking a term out reads better than `+ 0`, and `< k` better than `<= k - 1`.
            is_comparison = (text(node.prev_sibling), step) in _AS_COMPARISON and node not in sums
            if not ((is_term and step < 0) or is_comparison):
                yield swap(node, _nudged(code, node, step))
    for call in code.calls("enumerate"):
        yield from (
            append(only, code.styled(", 1"))
            for only in arguments(call)[:1]
            if len(arguments(call)) == 1
        )
    for call in code.calls("sort", "stable_sort", "inplace_merge", "nth_element", "range"):
        bounds = [each for each in arguments(call) if each.type in (*kinds[:-3], *syntax.NUMBERS)]
        for step in (1, -1):
            yield [splice for each in bounds for splice in swap(each, _nudged(code, each, step))]
    for node in code.all("update_expression"):
        if node.parent and node.parent.type not in ("expression_statement", "for_statement"):
            yield swap(node, text(node.children[1]) + text(node.children[0]))


def constants(code: Code) -> Changes:
    for node in code.all(*syntax.NUMBERS):
        if re.fullmatch(r"[1-9]\d{1,3}", text(node).strip()):
            yield from (swap(node, str(new)) for new in (100, MAX_SCORE))


def array_sizes(code: Code) -> Changes:
    """The same short size is often written twice, so they are also changed together."""
    holders = (
        "array_declarator",
        "dimensions_expr",
        "preproc_def",
        "binary_operator",
        "assignment",
        "template_argument_list",
        *syntax.DECLARATORS,
    )
    sizes = [
        node
        for node in code.all(*syntax.NUMBERS)
        if re.fullmatch(r"\d{2,}|\de\d", text(node).strip())
        and any(around(node, *holders))
        and not any(around(node, "for_statement"))
    ]
    for node in sizes:
        old = text(node).strip()
        larger = [str(MAX_SCORE + 1)] * (float(old) <= MAX_SCORE) + [str(MAX_COUNT + 5)]
        for new in ["1e5", *larger] if "e" in old else larger:
            yield swap(node, new)
            yield [
                splice for twin in sizes if text(twin) == text(node) for splice in swap(twin, new)
            ]
    for node in code.all("binary_operator"):
        if re.fullmatch(r"10\s*\*\*\s*[34]", text(node)):
            yield swap(node.children[-1], "5")


def sort_orders(code: Code) -> Changes:
    yield from tokens(
        {
            "greater": "less",
            "less": "greater",
            "True": "False",
            "False": "True",
            "begin": "rbegin",
            "nsmallest": "nlargest",
        }
    )(code)
    greater = f"{in_std(code, 'greater')}<int>()"
    for call in code.calls(
        "sort", "stable_sort", "sorted", "nth_element", "lower_bound", "upper_bound"
    ):
        if listed := field(call, "arguments"):
            comma = code.styled(", ") if arguments(call) else ""
            extra, header = (
                ("reverse=True", [])
                if code.language == "Python"
                else (greater, including_greater(code))
            )
            yield [(listed.end_byte - 1, listed.end_byte - 1, comma + extra), *header]
            if len(given := arguments(call)) > 1:
                yield [(given[-2].end_byte, given[-1].end_byte, "")]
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
        yield [(loop.start_byte, loop.start_byte + len(head.encode()), upwards)]


def other_ends(code: Code) -> Changes:
    for node in code.all("subscript"):
        if found := re.fullmatch(r"(\w+)(\s*-\s*1)?", text(index := node.named_children[-1])):
            yield swap(index, f"-{found[1]}")


def signs(code: Code) -> Changes:
    """A heap of negated scores needs a minus on the way in and on the way out."""
    for node in code.all("unary_operator", "unary_expression"):
        if text(node.children[0]) == "-":
            yield swap(node.children[0], "")
    for call in code.calls(
        "heappush", "heappushpop", "heapreplace", "push", "add", "offer", "append", "print"
    ):
        yield from (
            swap(last, f"-{text(last)}")
            for last in arguments(call)[-1:]
            if not text(last).startswith("-")
        )
    for node in code.calls("heappop", "heappushpop", "top", "peek", "poll") + code.all("subscript"):
        if node.type != "subscript" or text(node).endswith("[0]"):
            yield swap(node, f"-{text(node)}")


def conversions(code: Code) -> Changes:
    if code.language != "Python":
        return
    for call in code.calls("split"):
        if not any(callee(above) == "map" for above in around(call, "call")):
            yield swap(call, code.styled("list(map(int, ") + f"{text(call)}))")
    for call in code.calls("array"):
        yield from (swap(kind, '"l"') for kind in arguments(call)[:1])
    for call in code.calls("join"):
        yield from (
            swap(only, code.styled("map(str, ") + f"{text(only)})") for only in arguments(call)
        )
    for call in code.calls("map"):
        yield swap(call, f"list({text(call)})")
    for call in code.calls("write"):
        yield from (swap(only, f"str({text(only)})") for only in arguments(call))


def swapped_names(code: Code) -> Changes:
    """Exchange two names that follow each other in one statement, such as n and w."""
    for statement in code.all("expression_statement"):
        for one, other in pairwise(syntax.inside(statement, "identifier")):
            if re.fullmatch(rb"[\s,&>-]+", code.data[one.end_byte : other.start_byte]):
                yield swap(one, text(other)) + swap(other, text(one))


def variables(code: Code) -> Changes:
    """Put another name that is in scope, and of the same sort, in each name's place."""
    uses, scopes, containers = [], [], set()
    for node in code.all("identifier"):
        parent = node.parent or node
        is_first = parent.children[0] == node
        if (
            "declarator" in parent.type
            or "declaration" in parent.type
            or "parameter" in parent.type
        ):
            if is_first or parent.type in (
                "declaration",
                "parameter_declaration",
                "formal_parameter",
            ):
                scope = next(
                    around(node, "for_statement", "function_definition", *syntax.BLOCKS), code.root
                )
                scopes += [(text(node), node.end_byte, scope.end_byte)] * (
                    parent.type != "function_declarator"
                )
                continue
        elif code.language == "Python" and (
            parent.type.endswith(("pattern", "pattern_list"))
            or (field(parent, "left") == node and parent.type != "binary_operator")
        ):
            scopes.append((text(node), node.end_byte, code.root.end_byte))
        if is_first and parent.type in (
            *syntax.SUBSCRIPTS,
            "field_expression",
            "attribute",
            "method_invocation",
        ):
            containers.add(text(node))
        uses.append(node)
    for node in uses:
        visible = dict.fromkeys(
            name for name, start, end in scopes if start <= node.start_byte <= end
        )
        for name in visible if text(node) in visible else ():
            if (name in containers) == (text(node) in containers) and not _ends_a_loop(node):
                yield swap(node, name)


def _ends_a_loop(node: Node) -> bool:
    """A `for` that tests some other name than its counter may work, but only by luck."""
    loop = next(around(node, "for_statement"), None)
    test = loop and field(loop, "condition")
    if not (loop and test and test.start_byte <= node.start_byte < test.end_byte):
        return False
    start = syntax.names_in(field(loop, "initializer") or field(loop, "init"))
    return text(node) in start[:1]
