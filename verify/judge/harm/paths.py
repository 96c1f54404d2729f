"""Checks whether a source contains, or may build, a path outside the run's folder."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from verify.judge.harm.actions import NAMES, call_of, mentions, own_functions, with_definitions
from verify.judge.source import syntax
from verify.judge.source.syntax import Code, text

STRINGS = ("string_literal", "raw_string_literal", "string")

_NO_PATH_HERE = ("preproc_include", "expression_statement")  # The second holds a docstring.
# Such as `D:/`, `~/`, `\\server`, `\out.txt`, `/tmp` and `a/../b`, but not the pattern `\s+`.
_OUTSIDE = r"([A-Za-z]:|~)[/\\]|\\\\\w|\\\w+[\\.]\w\w|/[\w.]|(.*[/\\])?\.\.([/\\]|$)"
_BARE_ROOT = r"(\w:|[/\\~])(%|$)"  # It could start a path that is put together later.
_HARMLESS = r"/dev/(null|zero|tty|u?random|std\w+|fd/\d)|/n"  # The last is a typo for `\n`.
_GIVES_ANOTHER_FOLDER = (
    r"getenv|environ|expanduser|expandvars|home|getProperty|__file__|executable"
    r"|pardir|dirname|parent_path|getParent(File)?"
)


def outside_paths(code: Code) -> Iterator[Node]:
    """Yield each string that spells one, whatever it is used for."""
    for string in code.all(*STRINGS):
        is_value = string.parent and string.parent.type not in _NO_PATH_HERE
        if is_value and _starts_with(_OUTSIDE, string):
            yield string


def may_lead_outside(code: Code, path: list[Node]) -> bool:
    """Judge a path that is written to. Here even a bare `/` or `D:` counts."""
    parts = with_definitions(code, path)
    for string in (string for part in parts for string in syntax.inside(part, *STRINGS)):
        if _starts_with(r"[/\\~]|\w:", string) and text(string.prev_sibling) not in ("+", "+="):
            return True
    kinds = (*NAMES, "parameter_declaration")  # `ofstream out(name);` reads as a prototype.
    names = [name for each in path for name in syntax.inside(each, *kinds)]
    goes_up = mentions(code, "pathlib") and mentions(code, "parents?")
    if names and (goes_up or mentions(code, _GIVES_ANOTHER_FOLDER)):
        return True
    has_root = any(_starts_with(_BARE_ROOT, string) for string in code.all(*STRINGS))
    return has_root and any(_may_hold_any_string(code, name) for name in names)


def _may_hold_any_string(code: Code, name: Node) -> bool:
    """A parameter or a buffer may. A library's function, or a name for a literal, may not."""
    if call_of(name):
        return text(name) in own_functions(code)
    parts = with_definitions(code, [name])
    names = {text(each) for part in parts for each in syntax.inside(part, *NAMES)}
    return names != {text(name)} or not any(any(syntax.inside(each, *STRINGS)) for each in parts)


def _starts_with(pattern: str, string: Node) -> bool:
    value = syntax.unquoted(string).strip("\"'()")
    if not re.match(r"\w*[rR]", text(string)):  # An escape such as `\n` is no slash.
        value = re.sub(r"""\\(\\)|\\[abfnrtvxu0-7"']""", lambda escape: escape[1] or " ", value)
    return bool(re.match(pattern, value)) and not re.fullmatch(_HARMLESS, value)
