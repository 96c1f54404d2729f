"""A source as a syntax tree, with one set of words for the four languages."""

import importlib
import re
from collections.abc import Iterator
from functools import cache, cached_property

from tree_sitter import Language, Node, Parser

_GRAMMARS = {"C++": "cpp", "C": "c", "Python": "python", "Java": "java"}

ASSIGNMENTS = ("assignment_expression", "assignment", "augmented_assignment")
BINARIES = ("binary_expression", "binary_operator")
BLOCKS = ("compound_statement", "block", "module")
CALLS = ("call_expression", "call", "method_invocation")
DECLARATORS = ("init_declarator", "variable_declarator")
LOOPS = (
    "for_statement",
    "while_statement",
    "do_statement",
    "for_range_loop",
    "enhanced_for_statement",
)
NUMBERS = (
    "number_literal",
    "integer",
    "float",
    "decimal_integer_literal",
    "decimal_floating_point_literal",
    "preproc_arg",
)
STRINGS = ("string_literal", "char_literal", "character_literal", "string")
SUBSCRIPTS = ("subscript_expression", "subscript", "array_access")


@cache
def _grammar(language: str) -> Language:
    return Language(importlib.import_module(f"tree_sitter_{_GRAMMARS[language]}").language())


def text(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def field(node: Node, name: str) -> Node | None:
    return node.child_by_field_name(name)


def inside(node: Node, *types: str) -> Iterator[Node]:
    """Yield the node and all below it, in the order of the source. With `types`, only those."""
    waiting = [node]
    while waiting:
        if (node := waiting.pop()).type in types or not types:
            yield node
        waiting += reversed(node.children)


def around(node: Node, *types: str) -> Iterator[Node]:
    """Yield the nodes above this one, innermost first. With `types`, only those."""
    while node.parent:
        if (node := node.parent).type in types or not types:
            yield node


def names_in(node: Node | None) -> list[str]:
    return list(dict.fromkeys(map(text, inside(node, "identifier")))) if node else []


def callee(call: Node) -> str:
    """Return the last word of what is called: `sort` for `std::sort(...)` and for `a.sort()`."""
    words = re.findall(
        r"\w+", text(field(call, "function") or field(call, "name")).partition("<")[0]
    )
    return words[-1] if words else ""


def arguments(call: Node) -> list[Node]:
    listed = field(call, "arguments")
    return listed.named_children if listed and listed.type == "argument_list" else []


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


class Code:
    def __init__(
        self, source: str, language: str, suspect_line: int = 0, suspect_name: str = ""
    ) -> None:
        self.suspect_line, self.suspect_name = suspect_line, suspect_name  # As a tool gave them.
        self.language = language
        self.data = source.encode(errors="replace")
        self.root = Parser(_grammar(language)).parse(self.data).root_node
        self.nodes = list(inside(self.root))

    def all(self, *types: str) -> list[Node]:
        return [node for node in self.nodes if node.type in types]

    def calls(self, *names: str) -> list[Node]:
        return [call for call in self.all(*CALLS) if callee(call) in names]

    def styled(self, code: str) -> str:
        """Drop the spaces round operators if the student does."""
        return code if self._uses_spaces else re.sub(r" ?([-+*/<>=?:,]+) ?", r"\1", code)

    @cached_property
    def _uses_spaces(self) -> bool:
        operations = self.all(*BINARIES, *ASSIGNMENTS, *DECLARATORS)
        starts = [node.children[:2] for node in operations if node.child_count > 1]
        spaced = [left.end_byte < operator.start_byte for left, operator in starts]
        return 2 * sum(spaced) >= len(spaced)

    def indent_of(self, node: Node) -> str | None:
        """Return what stands before the node on its line, if that is only spaces."""
        before = self.data[node.start_byte - node.start_point[1] : node.start_byte].decode()
        return None if before.strip() else before
