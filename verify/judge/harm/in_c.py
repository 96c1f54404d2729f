"""Finds the risky actions in a C or C++ program."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from verify.judge.harm.actions import (
    Action,
    ActionKind,
    call_of,
    is_defined_with,
    is_reading_mode,
    kind_of,
    own_functions,
)
from verify.judge.source import syntax
from verify.judge.source.syntax import Code, arguments, field, text

_FUNCTIONS = {
    ActionKind.REMOVES: r"_?w?(remove(_all)?|unlink(at)?|rmdir|rename(at2?)?)"
    r"|((Delete|Move|Replace)File(Ex)?|RemoveDirectory|SHFileOperation)[AW]?",
    ActionKind.STARTS: r"_?w?(system|popen|exec[lv]p?e?|spawn[lv]p?e?)|posix_spawnp?"
    r"|(CreateProcess|ShellExecute(Ex)?|WinExec)[AW]?",
    ActionKind.WRITES: r"_?w?(f?open|freopen|fsopen|openat|creat|truncate|mkdir|chdir)(_s|64)?"
    r"|copy|copy_file|resize_file|create_director(y|ies)|current_path"
    r"|((Create|Copy)File|(Create|SetCurrent)Directory)[AW]?",
}
_MAKES_AN_OBJECT = (
    "declaration",
    "call_expression",
    "new_expression",
    "compound_literal_expression",
)


def actions_in(code: Code) -> Iterator[Action]:
    for name in code.all("identifier", "field_identifier", "type_identifier"):
        if re.fullmatch(r"w?o?fstream", text(name)):
            yield from _output_streams(name)
        elif kind := kind_of(text(name), _FUNCTIONS):
            call = call_of(name)
            if _is_such_a_call(code, kind, name, call) if call else _is_passed_on(code, kind, name):
                given = arguments(call) if call else []
                has_path_first = kind is ActionKind.WRITES and text(name).endswith("open")
                yield Action(kind, name, given[:1] if has_path_first else given)


def _output_streams(type_name: Node) -> Iterator[Action]:
    if made := next(syntax.around(type_name, *_MAKES_AN_OBJECT), None):
        # `ofstream out(name);` reads as the prototype of a function.
        for listed in syntax.inside(made, "argument_list", "initializer_list", "parameter_list"):
            if not any(map(is_reading_mode, listed.named_children[1:2])):
                yield Action(ActionKind.WRITES, type_name, listed.named_children[:1])


def _is_such_a_call(code: Code, kind: ActionKind, name: Node, call: Node) -> bool:
    word, given = text(name), arguments(call)
    if "open" in word and kind is ActionKind.WRITES:
        is_input = name.type == "field_identifier" and _is_an_input_stream(code, call)
        mode = given[2:3] if word.endswith("_s") else given[1:2]
        return not (is_input or any(map(is_reading_mode, mode)))
    if name.type == "field_identifier":  # Such as `list.remove(x)`.
        return False
    is_on_a_range = len(given) == 3 or "ranges::" in text(call)
    if word in ("remove", "copy") and is_on_a_range:
        return False
    # Many a tree has a `remove` of its own. A prototype alone may still be the library's.
    is_variable = any(each.type != "function_declarator" for each in _declarations(code, name))
    if is_variable or word in own_functions(code):
        is_recursive = word in map(syntax.name_of, syntax.around(call, *syntax.FUNCTIONS))
        return not is_recursive and is_defined_with(code, given[:1], 'char|string|path|"')
    return True


def _is_passed_on(code: Code, kind: ActionKind, name: Node) -> bool:
    """Tell whether it is the library's function, as in `auto gone = remove;`."""
    if kind is ActionKind.WRITES or name.type != "identifier":
        return False
    return not (any(_declarations(code, name)) or any(syntax.around(name, "using_declaration")))


def _is_an_input_stream(code: Code, call: Node) -> bool:
    stream = code.declared("".join(syntax.names_in(call)[:1]))
    declaration = stream and next(syntax.around(stream, "declaration"), None)
    return bool(declaration and "ifstream" in text(field(declaration, "type")))


def _declarations(code: Code, name: Node) -> Iterator[Node]:
    same = (node for node in code.all("identifier", "field_identifier") if node.text == name.text)
    return (node.parent for node in same if node.parent and syntax.is_declared(node))
