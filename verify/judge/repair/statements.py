"""Edits to a whole statement that is missing, stray, or in the wrong place."""

import re
from itertools import permutations, product

from tree_sitter import Node

from algorithms.contest import MAX_SCORE
from verify.judge.repair.kind import kind
from verify.judge.source import syntax
from verify.judge.source.changes import Changes, Splice, about, append, put_after, put_before, swap
from verify.judge.source.languages import PYTHON
from verify.judge.source.syntax import Code, around, callee, field, inside, text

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


@kind("Nothing gives a starting value to {name}.", "unset-value")
def starting_values(code: Code) -> Changes:
    """Every variable that is first read, and not set, gets one. So none of those is left."""
    firsts = {}
    for declaration in code.all("declaration"):
        for name in declaration.children_by_field_name("declarator"):
            scope = next(around(declaration, *syntax.BLOCKS), None)
            if scope and name.type in ("identifier", "array_declarator"):
                uses = (
                    use for use in inside(scope, "identifier") if use.start_byte > name.end_byte
                )
                firsts[name] = next((use for use in uses if text(use) == _name(name)), None)
    used = {name: use for name, use in firsts.items() if use}
    read = [name for name in used if not _is_set(used[name])]
    for names in [read, *([*read, other] for other in used if other not in read)]:
        change = [append(name, code.styled(f" = {_start(name, used[name])}"))[0] for name in names]
        yield about(", ".join(map(_name, names)), change)


def _name(declarator: Node) -> str:
    return "".join(syntax.names_in(declarator)[:1])


def _is_set(use: Node) -> bool:
    while use.parent and use.parent.type in syntax.SUBSCRIPTS and use.parent.children[0] == use:
        use = use.parent
    if text(use.next_sibling) == "=":
        return _name(use) not in syntax.names_in(use.next_named_sibling)
    is_given = use.parent and use.parent.type == "argument_list"  # The function may set it.
    return bool(is_given) or text(use.prev_sibling) in ("&", ">>")


def _start(declarator: Node, use: Node) -> str:
    """The lowest score so far starts at the top."""
    if declarator.type == "array_declarator":
        return "{0}"
    step, name = text(next(around(use, "if_statement", "expression_statement"), None)), text(use)
    is_lowest = re.search(rf"\bmin\b|(<=?\s*{name}\b|\b{name}\s*>)[^;]*\b{name}\s*=[^=]", step)
    return str(MAX_SCORE) if is_lowest else "0"


@kind("This loop never changes {name}.", "misplaced-statement never-ends too-many-numbers")
def loop_steps(code: Code) -> Changes:
    for loop in code.all("for_statement", "while_statement"):
        body, test = field(loop, "body"), field(loop, "condition")
        if not (body and test) or field(loop, "update"):
            continue
        for name, sign in product(syntax.names_in(test)[:1], "+-"):
            step = (
                f"{name}{sign}{sign}" if code.language.declares_variables else f"{name} {sign}= 1"
            )
            if re.search(rf"\b{name}\s*([-+]=|=[^=]|\+\+|--)|(\+\+|--){name}\b", text(body)):
                continue
            if loop.type == "for_statement" and body.prev_sibling:
                yield about(name, swap(body.prev_sibling, f"{step})"))
            elif body.type in syntax.BLOCKS and body.named_children:
                yield about(name, put_after(code, body.named_children[-1], _statement(code, step)))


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


@kind("The program must end with the exit status 0.", "bad-ending")
def endings(code: Code) -> Changes:
    for node in code.all(*syntax.NUMBERS):
        if any(
            callee(above) == "exit" or above.type == "return_statement" for above in around(node)
        ):
            yield swap(node, "0")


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


@kind("This else also runs when the two sides of its if are equal.", "wrong-word")
def bare_elses(code: Code) -> Changes:
    """After `if (a < b)`, the `else` becomes `else if (a > b)`."""
    for word in code.all("else"):
        owner = next(each for each in around(word) if each.type != "else_clause")
        test = field(owner, "condition") if owner.type == "if_statement" else None
        comparison = test and next(inside(test, "binary_expression", "comparison_operator"), None)
        if comparison and not text(word.next_sibling).startswith("if"):
            left, sign, right = map(text, comparison.children[:3])
            if opposite := {"<": ">", ">": "<"}.get(sign):
                new = left + code.styled(f" {opposite} ") + right
                yield swap(word, f"elif {new}" if code.language is PYTHON else f"else if ({new})")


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
    "These steps are done in the wrong order.",
    "misplaced-statement one-step-late",
    may_work_by_luck=True,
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
    may_work_by_luck=True,
)
def stray_statements(code: Code) -> Changes:
    return (
        swap(node, "")
        for node in code.all(*_SIMPLE, "if_statement")
        if node.parent and node.parent.type in syntax.BLOCKS
    )
