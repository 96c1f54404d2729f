"""The risky actions that a program may take, and helpers for finding them in any language."""

import re
from enum import Enum
from typing import NamedTuple

from tree_sitter import Node

from algorithms.text.language import translatable
from verify.judge.source import syntax
from verify.judge.source.syntax import Code, field, text, unquoted

NAMES = ("identifier", "field_identifier")


class ActionKind(Enum):
    REMOVES = translatable("line {line} of {file} removes or renames a file")
    STARTS = translatable("line {line} of {file} starts a command")
    WRITES = translatable("line {line} of {file} may write outside its own folder")
    NAMES_A_PATH = translatable("line {line} of {file} names a path outside its own folder")


class Action(NamedTuple):
    kind: ActionKind
    place: Node
    operands: list[Node]  # The command that it starts, or the path that it writes.


def kind_of(name: str, patterns: dict[ActionKind, str]) -> ActionKind | None:
    return next((kind for kind in patterns if re.fullmatch(patterns[kind], name)), None)


def own_functions(code: Code) -> set[str]:
    return set(map(syntax.name_of, code.all(*syntax.FUNCTIONS)))


def mentions(code: Code, pattern: str) -> bool:
    return any(re.fullmatch(pattern, text(name)) for name in code.all(*NAMES, "string_content"))


def with_definitions(code: Code, nodes: list[Node]) -> list[Node]:
    """Add the types and values that the names in these nodes are given, in any scope."""
    parts = list(nodes)
    names = {
        text(name) for node in nodes for name in syntax.inside(node, *NAMES, "type_identifier")
    }
    for name in (name for name in code.all(*NAMES) if text(name) in names):
        if syntax.is_declared(name) or text(name.next_sibling) in ("=", "+=", ":"):
            whole = next(each for each in syntax.around(name) if "declarator" not in each.type)
            parts += [part for part in whole.children if part != field(whole, "body")]
    return parts


def is_defined_with(code: Code, nodes: list[Node], pattern: str) -> bool:
    return any(re.search(pattern, text(part)) for part in with_definitions(code, nodes))


def call_of(name: Node) -> Node | None:
    """Return the call in which this is the name of the function."""
    call = next(syntax.around(name, *syntax.CALLS), None)
    function = call and field(call, "function")
    return call if function and function.end_byte == name.end_byte else None


def is_reading_mode(mode: Node) -> bool:
    return bool(re.fullmatch(r"r[bt]?|[\w:]*::in|[\w.]*O_RDONLY|0+", unquoted(mode)))
