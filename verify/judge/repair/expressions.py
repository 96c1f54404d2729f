"""Changes inside one expression: operators, numbers, names and the order of a sort."""

import re
from collections.abc import Callable
from itertools import pairwise

from tree_sitter import Node

from algorithms.contest import MAX_COUNT, MAX_SCORE
from verify.judge.repair.kind import kind
from verify.judge.repair.library import has_library, in_std, including
from verify.judge.source import syntax
from verify.judge.source.changes import Changes, Splice, append, swap, swap_all
from verify.judge.source.languages import PYTHON
from verify.judge.source.syntax import Code, arguments, around, callee, field, text

_COMPARISONS = {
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
_ORDERS = {
    "greater": "less", "less": "greater", "True": "False", "False": "True",
    "begin": "rbegin", "nsmallest": "nlargest",
}  # fmt: skip
_SORTS = ("sort", "stable_sort", "inplace_merge", "nth_element")
_SIZES = ("array_declarator", "new_declarator", "dimensions_expr", "template_argument_list")
_TERMS = ("identifier", "unary_operator", *syntax.BINARIES)
_TESTS = ("condition_clause", "parenthesized_expression")
_ROOMY = MAX_COUNT + 5
_AS_COMPARISON = (("<", 1), ("<=", -1), (">", -1), (">=", 1))


def _tokens(code: Code, swaps: dict[str, str]) -> Changes:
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
    return _tokens(code, _OPERATORS)


@kind("This is not the right type for what it has to hold.", "wrong-type size-limit ties-merged")
def types(code: Code) -> Changes:
    narrow = "short,unsigned short,char,unsigned char,bool,byte,float,double,unsigned,size_t"
    return _tokens(code, dict.fromkeys(narrow.split(","), "int") | {"set": "multiset"})


@kind(
    "The comparison is not the right one.",
    "wrong-word zero-missed top-score-missed rank-off-by-one kth-lowest too-few-numbers"
    " too-many-numbers never-ends",
)
def comparisons(code: Code) -> Changes:
    return _tokens(code, _COMPARISONS)


@kind("A single = stores a value, but a comparison is needed here.", "wrong-word")
def assignments(code: Code) -> Changes:
    for node in code.all("assignment_expression"):
        is_test = node.parent and node.parent.type in _TESTS
        if is_test and text(node.children[1]) == "=":
            yield from (swap(node.children[1], sign) for sign in ("==", ">=", "<="))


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
    for call in code.calls(*_SORTS):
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
        if callee(call) not in ("scanf", "map", "len", "int", *_SORTS):
            places += arguments(call)
    places += filter(None, (field(node, "size") for node in code.all("array_declarator")))
    for node in code.all("binary_expression", "comparison_operator"):
        if text(node.children[1]) in (*_COMPARISONS, "<<"):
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


@kind("The order is the wrong way round.", "wrong-order kth-lowest")
def sort_orders(code: Code) -> Changes:
    yield from _tokens(code, _ORDERS)
    greater = f"{in_std(code, 'greater')}<int>()"
    extra = code.language.highest_first.format(greater=greater)
    header = including(code, "functional") if extra == greater and not has_library(code) else []
    for call in code.calls(*_SORTS, "sorted", "lower_bound", "upper_bound"):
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


@kind("The order is the wrong way round.", "wrong-order kth-lowest", is_blunt=True)
def other_ends(code: Code) -> Changes:
    for node in code.all("subscript"):
        index = node.named_children[-1]
        place = re.sub(r"\s*-\s*1$", "", text(index))
        is_one_term = re.fullmatch(r"\w+(\(.*\))?", place)
        yield swap(index, f"-{place}" if is_one_term else f"-({place})")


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


@kind("Two names have changed places.", "wrong-word")
def swapped_names(code: Code) -> Changes:
    """Exchange two names that follow each other in one statement, such as n and w."""
    for statement in code.all("expression_statement"):
        for one, other in pairwise(syntax.inside(statement, "identifier")):
            if re.fullmatch(rb"[\s,&>-]+", code.data[one.end_byte : other.start_byte]):
                yield swap(one, text(other)) + swap(other, text(one))


@kind("The wrong variable is used here.", "wrong-word quota-from-n unset-value", is_blunt=True)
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
