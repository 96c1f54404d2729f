"""The three things that a program may do to a file, and what the languages share in saying them."""

import re
from enum import Enum, auto
from typing import NamedTuple

from tree_sitter import Node

from verify.judge.source import syntax
from verify.judge.source.syntax import Code, field, unquoted


class Kind(Enum):
    REMOVES = auto()
    STARTS = auto()
    WRITES = auto()


class Act(NamedTuple):
    kind: Kind
    place: Node
    operands: list[Node]  # The command that it starts, or the path that it writes.


def kind_of(name: str, patterns: dict[Kind, str]) -> Kind | None:
    return next((kind for kind in patterns if re.fullmatch(patterns[kind], name)), None)


def own_functions(code: Code) -> set[str]:
    return set(map(syntax.name_of, code.all(*syntax.FUNCTIONS)))


def call_of(name: Node) -> Node | None:
    """Return the call in which this is the name of the function."""
    call = next(syntax.around(name, *syntax.CALLS), None)
    function = call and field(call, "function")
    return call if function and function.end_byte == name.end_byte else None


def is_reading_mode(mode: Node) -> bool:
    return bool(re.fullmatch(r"r[bt]?|[\w:]*::in|[\w.]*O_RDONLY|0+", unquoted(mode)))
