"""Whether a path in a source may lead out of the run's own folder."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from verify.judge.source import syntax
from verify.judge.source.syntax import Code, field, text

STRINGS = ("string_literal", "raw_string_literal", "string")

_NAMES = ("identifier", "type_identifier", "field_identifier")
_BINDINGS = (*syntax.ASSIGNMENTS, *syntax.DECLARATORS, "default_parameter", "named_expression")
_PYTHON_LOOPS = ("for_statement", "for_in_clause")
_FILLS_ITS_FIRST_ARGUMENT = ("sprintf", "snprintf", "strcpy", "strncpy", "strcat")
_GIVES_ANOTHER_FOLDER = (
    r"getenv|environ|expanduser|expandvars|home|getProperty|__file__|executable"
    r"|pardir|dirname|parents?|parent_path|getParent(File)?"
)
_DEVICE = r"/dev/(null|tty|std\w+|fd/\d)"


def leads_outside(code: Code, path: list[Node]) -> bool:
    return any(
        _is_outside(node)
        if node.type in STRINGS
        else re.fullmatch(_GIVES_ANOTHER_FOLDER, text(node))
        for node in flowing_into(code, path)
    )


def _is_outside(string: Node) -> bool:
    path = syntax.unquoted(string).strip("\"'()")
    if ".." in re.split(r"[/\\]", path):
        return True
    is_appended = text(string.prev_sibling) in ("+", "+=")
    return not (is_appended or re.fullmatch(_DEVICE, path)) and bool(re.match(r"[/\\~]|\w:", path))


def flowing_into(code: Code, expressions: list[Node]) -> Iterator[Node]:
    """Yield the strings and names in these, and in all that their names get a value from.

    A name is one thing throughout the source, whatever its scope.
    """
    waiting, followed = list(expressions), set()
    while waiting:
        for node in syntax.inside(waiting.pop(), *STRINGS, *_NAMES):
            yield node
            if node.type in _NAMES and text(node) not in followed:
                followed.add(text(node))
                waiting += filter(None, _values_of(code, text(node)))


def _values_of(code: Code, name: str) -> Iterator[Node | None]:
    def is_in(node: Node | None) -> bool:
        return bool(node and name in map(text, syntax.inside(node, *_NAMES)))

    for binding in code.all(*_BINDINGS, *_PYTHON_LOOPS, "enhanced_for_statement"):
        if is_in(field(binding, "left") or field(binding, "declarator") or field(binding, "name")):
            yield field(binding, "right") or field(binding, "value")
    for call in code.calls(*_FILLS_ITS_FIRST_ARGUMENT):
        if any(map(is_in, syntax.arguments(call)[:1])):
            yield call
    for function in code.all(*syntax.FUNCTIONS):
        if syntax.name_of(function) == name:
            yield from syntax.inside(function, "return_statement")
        elif is_in(field(function, "parameters") or field(function, "declarator")):
            yield from (field(call, "arguments") for call in code.calls(syntax.name_of(function)))
