"""Changes to whole statements: one that is missing, stray, or in the wrong place."""

import re
from itertools import permutations

from tree_sitter import Node

from verify.judge.mend.kind import kind
from verify.judge.source import syntax
from verify.judge.source.drafts import Changes, Splice, append, put_after, put_before, swap
from verify.judge.source.languages import PYTHON
from verify.judge.source.syntax import Code, around, field, inside, text

_SIMPLE = ("expression_statement", "break_statement", "continue_statement", "return_statement")
_BODIES = ("body", "consequence")


def _statement(code: Code, words: str) -> str:
    return code.styled(words + code.language.statement_end)


def _bodies(code: Code) -> list[tuple[Node, Node]]:
    pairs = (
        (node, field(node, name))
        for node in code.all("if_statement", *syntax.LOOPS)
        for name in _BODIES
    )
    return [(node, body) for node, body in pairs if body]


@kind("{name} is used before it has been given a value.", "unset-value")
def starting_values(code: Code) -> Changes:
    for declaration in code.all("declaration"):
        if any(around(declaration, "function_definition")):
            for name in declaration.children_by_field_name("declarator"):
                if name.type in ("identifier", "array_declarator"):
                    yield append(
                        name, code.styled(" = 0" if name.type == "identifier" else " = {0}")
                    )


@kind(
    "A value from the last step is still there when this loop starts.",
    "misplaced-statement total-not-reset unset-value",
)
def resets(code: Code) -> Changes:
    for loop in code.all(*syntax.LOOPS):
        if any(around(loop, *syntax.LOOPS, *syntax.FUNCTIONS)):
            for name, sign in dict.fromkeys(re.findall(r"\b(\w+)\s*([-+])[-+=]", text(loop))):
                yield put_before(
                    code, loop, _statement(code, f"{name} = {0 if sign == '+' else 600}")
                )


@kind("This function promises a value, but has no return at its end.", "missing-return")
def returns(code: Code) -> Changes:
    for function in code.all("function_definition"):
        promised, body = field(function, "type"), field(function, "body")
        if promised and body and text(promised) != "void" and syntax.name_of(function) != "main":
            if not any(inside(body, "return_statement")):
                yield swap(promised, "void")
            for last in body.named_children[-1:]:
                for value in ("0", *syntax.names_in(body)[:6]):
                    yield put_after(code, last, f"return {value};")


@kind("A statement is missing here.", "misplaced-statement too-many-numbers never-ends")
def missing_statements(code: Code) -> Changes:
    for owner, body in _bodies(code):
        if owner.type == "if_statement" and any(around(owner, *syntax.LOOPS)):
            if body.type not in syntax.BLOCKS:
                yield swap(body, f"{{ {text(body)} break; }}")
            for last in body.named_children[-1:] if body.type in syntax.BLOCKS else ():
                yield put_after(code, last, _statement(code, "break"))
    for look, take in (("top", "pop"), ("peek", "poll")):
        for call in code.calls(look):
            for statement in around(call, "expression_statement", "declaration"):
                yield put_after(code, statement, f"{text(call).replace(look + '(', take + '(')};")


@kind("This semicolon ends the if or the loop too soon.", "misplaced-statement")
def stray_semicolons(code: Code) -> Changes:
    return (swap(body, "") for _, body in _bodies(code) if text(body) == ";")


@kind("Braces are missing, so only the first statement is inside.", "misplaced-statement")
def braces(code: Code) -> Changes:
    for owner, body in _bodies(code):
        if body.type not in syntax.BLOCKS and (following := owner.next_named_sibling):
            yield [Splice(body.start_byte, body.start_byte, "{ "), *append(following, " }")]


@kind(
    "This line is indented into the wrong block.",
    "misplaced-statement too-few-numbers too-many-numbers compile-error",
    only=PYTHON,
)
def indentation(code: Code) -> Changes:
    """Move a Python statement into the block above it, or out of the block that it ends."""
    for node in code.all(*_SIMPLE):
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
                [Splice(node.start_byte - len(own), node.start_byte, new)]
                for new in indents
                if new is not None
            )


@kind(
    "These steps are done in the wrong order.", "misplaced-statement one-step-late", is_blunt=True
)
def orders(code: Code) -> Changes:
    for block in code.all(*syntax.BLOCKS):
        steps = [node for node in block.named_children if node.type != "comment"]
        for moved, other in permutations(steps, 2) if any(around(block, *syntax.LOOPS)) else ():
            is_near = abs(steps.index(moved) - steps.index(other)) <= 3
            if moved.type == "expression_statement" and is_near and "\n" not in text(moved):
                put = put_before if other.start_byte < moved.start_byte else put_after
                yield swap(moved, "") + put(code, other, text(moved))


@kind(
    "This statement should not be here.",
    "misplaced-statement debug-output bad-ending too-many-numbers never-ends",
    is_blunt=True,
)
def stray_statements(code: Code) -> Changes:
    return (
        swap(node, "")
        for node in code.all(*_SIMPLE, "if_statement")
        if node.parent and node.parent.type in syntax.BLOCKS
    )
