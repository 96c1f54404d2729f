"""A source as a syntax tree, with helpers that work alike for all four languages."""

import importlib
import re
from collections.abc import Iterator
from functools import cache, cached_property
from typing import NamedTuple

import tree_sitter
from tree_sitter import Node, Parser

from algorithms.contest import MAX_COUNT
from verify.judge.source.languages import Language

_NO_STEPS = ("compound_statement", "case_statement")
_FEWEST_MEANT_FOR_SCORES = 2_000  # A smaller array is more likely to hold counts.

ASSIGNMENTS = ("assignment_expression", "assignment", "augmented_assignment")
BINARIES = ("binary_expression", "binary_operator")
BLOCKS = ("compound_statement", "block", "module")
CALLS = ("call_expression", "call", "method_invocation")
COMPREHENSIONS = ("list_comprehension", "generator_expression")
DECLARATORS = ("init_declarator", "variable_declarator")
FUNCTIONS = ("function_definition", "method_declaration", "lambda_expression")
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
def _grammar(name: str) -> tree_sitter.Language:
    return tree_sitter.Language(importlib.import_module(f"tree_sitter_{name}").language())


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


def is_declared(name: Node) -> bool:
    parent = name.parent or name
    in_java = parent.type in ("variable_declarator", "formal_parameter")
    return name in parent.children_by_field_name("name" if in_java else "declarator")


def is_statement(node: Node) -> bool:
    """Tell whether it is one step of a block, or the whole body of an `if` or a loop."""
    if node.type.endswith("declaration"):
        return bool(node.parent and node.parent.type in BLOCKS)
    return node.type.endswith(("_statement", "_loop")) and node.type not in _NO_STEPS


def name_of(function: Node) -> str:
    title = text(field(function, "name") or field(function, "declarator")).partition("(")[0]
    return "".join(re.findall(r"\w+", title)[-1:])


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def unquoted(string: Node | None) -> str:
    return re.sub(r"""^\w*["']|["']$""", "", text(string))


class Opening(NamedTuple):
    """A place where a file is opened by a name in quotes."""

    name: Node
    mode: Node | None
    is_for_writing: bool


class Directive(NamedTuple):
    """A line for the preprocessor, as far as its first argument: `#include <a>`, `#define N`."""

    word: str
    argument: str
    line: int
    start: int
    end: int

    @property
    def is_switch(self) -> bool:
        return self.word.startswith(("if", "el", "endif"))


class Code:
    def __init__(
        self, source: str, language: Language, suspect_line: int = 0, suspect_name: str = ""
    ) -> None:
        self.suspect_line, self.suspect_name = suspect_line, suspect_name  # As a tool gave them.
        self.language = language
        self.data = source.encode(errors="replace")
        self.root = Parser(_grammar(language.grammar)).parse(self.data).root_node
        self.nodes = list(inside(self.root))

    def all(self, *types: str) -> list[Node]:
        return [node for node in self.nodes if node.type in types]

    def calls(self, *names: str) -> list[Node]:
        return [call for call in self.all(*CALLS) if callee(call) in names]

    def on_line(self, line: int, *types: str) -> list[Node]:
        return [node for node in self.all(*types) if line_of(node) == line]

    def declared(self, name: str) -> Node | None:
        """Return the first place where this name is declared."""
        uses = (node for node in self.all("identifier") if text(node) == name)
        return next((node for node in uses if is_declared(node)), None)

    def is_inner(self, node: Node) -> bool:
        """Tell whether it is a loop inside a loop, perhaps by way of a call."""
        names = map(name_of, around(node, *FUNCTIONS))
        places = (node, *self.calls(*names)) if node.type in LOOPS else ()
        return any(any(around(place, *LOOPS, *COMPREHENSIONS)) for place in places)

    @cached_property
    def directives(self) -> list[Directive]:
        """Go by the tokens, since one in the middle of a statement gets no node of its own."""
        found = []
        for token in self.nodes:
            if token.type.startswith(("#", "preproc_directive")) and not token.is_missing:
                argument = token.next_sibling
                if not argument or line_of(argument) != line_of(token) or argument.is_extra:
                    argument = token
                word = text(token).removeprefix("#").strip()
                span = token.start_byte, argument.end_byte
                found.append(Directive(word, text(argument).strip(), line_of(token), *span))
        return found

    @property
    def openings(self) -> list[Opening]:
        openings = []
        for listed in self.all("argument_list"):
            name, mode, *_ = *listed.named_children, None, None
            if name and name.type in STRINGS and (owner := listed.parent):
                # For `ifstream in("live.in")`, the type says what is done.
                head = text(owner.parent if owner.type in DECLARATORS else owner).partition("(")[0]
                if re.search(r"open|fstream|File|Print[SW]", head):
                    is_output = re.search("ofstream|Output|Print|Writer", head)
                    is_output = is_output or re.match("[wa]|.*out", unquoted(mode))
                    openings.append(Opening(name, mode, bool(is_output)))
        return openings

    @property
    def short_sizes(self) -> list[Node]:
        """The numbers that may be the size of an array with too little room for the scores."""
        return [
            node
            for node in self.all(*NUMBERS)
            if re.fullmatch(r"\d+|1e\d", text(node).strip())
            and _FEWEST_MEANT_FOR_SCORES < float(text(node)) <= MAX_COUNT
            and text(node.next_sibling) != "+"
        ]

    @property
    def stray_characters(self) -> list[re.Match[bytes]]:
        """The backslashes and the foreign characters that are outside quotes and comments."""
        quoted = self.all("comment", "line_comment", "block_comment", *STRINGS)
        return [
            match
            for match in re.finditer(rb"[\xc0-\xff][\x80-\xbf]*|`|\\(?!\s*\n)\w?", self.data)
            if not any(node.start_byte < match.start() < node.end_byte for node in quoted)
            and not match[0].decode().isalnum()
        ]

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
