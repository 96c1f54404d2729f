"""Changes to whole statements: one that is missing, stray, or in the wrong place."""

import re
from itertools import permutations

from tree_sitter import Node

from verify.judge.causes import syntax
from verify.judge.causes.syntax import Code, around, field, inside, text
from verify.judge.mend.changes import (
    Changes,
    append,
    in_std,
    including,
    including_greater,
    put_after,
    put_before,
    swap,
)

_SIMPLE = ("expression_statement", "break_statement", "continue_statement", "return_statement")
_BODIES = ("body", "consequence")


def _statement(code: Code, words: str) -> str:
    return code.styled(words) + ";" * (code.language != "Python")


def _bodies(code: Code) -> list[tuple[Node, Node]]:
    pairs = (
        (node, field(node, name))
        for node in code.all("if_statement", *syntax.LOOPS)
        for name in _BODIES
    )
    return [(node, body) for node, body in pairs if body]


def starting_values(code: Code) -> Changes:
    for declaration in code.all("declaration"):
        if any(around(declaration, "function_definition")):
            for name in declaration.children_by_field_name("declarator"):
                if name.type in ("identifier", "array_declarator"):
                    yield append(
                        name, code.styled(" = 0" if name.type == "identifier" else " = {0}")
                    )


def resets(code: Code) -> Changes:
    for loop in code.all(*syntax.LOOPS):
        if any(around(loop, *syntax.LOOPS, "function_definition", "method_declaration")):
            for name, sign in dict.fromkeys(re.findall(r"\b(\w+)\s*([-+])[-+=]", text(loop))):
                yield put_before(
                    code, loop, _statement(code, f"{name} = {0 if sign == '+' else 600}")
                )


def returns(code: Code) -> Changes:
    for function in code.all("function_definition"):
        kind, body = field(function, "type"), field(function, "body")
        if (
            kind
            and body
            and text(kind) != "void"
            and not text(field(function, "declarator")).startswith("main")
        ):
            if not any(inside(body, "return_statement")):
                yield swap(kind, "void")
            for last in body.named_children[-1:]:
                for value in ("0", *syntax.names_in(body)[:6]):
                    yield put_after(code, last, f"return {value};")


def missing(code: Code) -> Changes:
    for owner, body in _bodies(code):
        if owner.type == "if_statement" and any(around(owner, *syntax.LOOPS)):
            if body.type not in syntax.BLOCKS:
                yield swap(body, f"{{ {text(body)} break; }}")
            for last in body.named_children[-1:] if body.type in syntax.BLOCKS else ():
                yield put_after(code, last, _statement(code, "break"))
    for statement in code.all("expression_statement", "declaration"):
        if not any(around(statement, *syntax.LOOPS)):
            continue
        for heap, look in re.findall(r"(\w+)\.(top|peek)\(\)", text(statement)):
            yield put_after(code, statement, f"{heap}.{'pop' if look == 'top' else 'poll'}();")
        for name in (
            re.findall(r"(\w+)\.append\(", text(statement)) if code.language == "Python" else ()
        ):
            yield put_after(code, statement, f"{name}.sort(reverse=True)")
        if code.language == "C++" and not code.calls("sort", "stable_sort", "nth_element"):
            yield from _sorts_after(code, statement)


def _sorts_after(code: Code, statement: Node) -> Changes:
    read = re.search(r"(?:scanf.*?,\s*&?|>>\s*)(\w+)\s*[\[+]\s*(\w+)", text(statement))
    for start in (" + 1", "") if read else ():
        assert read
        bounds = code.styled(f"{read[1]}{start}, {read[1]} + {read[2]} + 1, ")
        call = f"{in_std(code, 'sort')}({bounds}{in_std(code, 'greater')}<int>());"
        yield (
            put_after(code, statement, call)
            + including(code, "algorithm")
            + including_greater(code)
        )


def stray_semicolons(code: Code) -> Changes:
    return (swap(body, "") for _, body in _bodies(code) if text(body) == ";")


def braces(code: Code) -> Changes:
    for owner, body in _bodies(code):
        if body.type not in syntax.BLOCKS and (following := owner.next_named_sibling):
            yield [(body.start_byte, body.start_byte, "{ "), *append(following, " }")]


def indentation(code: Code) -> Changes:
    """Move a Python statement into the block above it, or out of the block that it ends."""
    for node in code.all(*_SIMPLE) if code.language == "Python" else ():
        neighbours = [
            above.parent for above in around(node, "block") if above.end_byte <= node.end_byte
        ]
        if before := node.prev_named_sibling:
            blocks = [
                block for block in inside(before, "block") if block.end_byte == before.end_byte
            ]
            neighbours += [block.named_children[-1] for block in blocks if block.named_children]
        indents = [code.indent_of(each) for each in neighbours if each]
        if (own := code.indent_of(node)) is not None:
            yield from (
                [(node.start_byte - len(own), node.start_byte, new)]
                for new in indents
                if new is not None
            )


def orders(code: Code) -> Changes:
    for block in code.all(*syntax.BLOCKS):
        steps = [node for node in block.named_children if node.type != "comment"]
        for moved, other in permutations(steps, 2) if any(around(block, *syntax.LOOPS)) else ():
            is_near = abs(steps.index(moved) - steps.index(other)) <= 3
            if moved.type == "expression_statement" and is_near and "\n" not in text(moved):
                put = put_before if other.start_byte < moved.start_byte else put_after
                yield swap(moved, "") + put(code, other, text(moved))


def strays(code: Code) -> Changes:
    return (
        swap(node, "")
        for node in code.all(*_SIMPLE, "if_statement")
        if node.parent and node.parent.type in syntax.BLOCKS
    )
