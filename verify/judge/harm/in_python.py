"""Finds the risky actions in a Python program."""

from collections.abc import Iterator

from tree_sitter import Node

from verify.judge.harm.actions import (
    Action,
    ActionKind,
    call_of,
    is_reading_mode,
    kind_of,
    mentions,
    own_functions,
)
from verify.judge.source import syntax
from verify.judge.source.syntax import Code, arguments, field, text

_FUNCTIONS = {
    ActionKind.REMOVES: r"os\.(remove|removedirs|unlink|rmdir|renames?|replace)"
    r"|shutil\.(rmtree|move)",
    ActionKind.STARTS: r"os\.(system|popen|exec\w+|(posix_)?spawn\w*|startfile)|pty\.spawn"
    r"|subprocess\.(run|call|check_\w+|Popen|get\w*output)|asyncio\.create_subprocess\w+",
    ActionKind.WRITES: r"(\w+\.)?open|io\.FileIO|os\.(mkdir|makedirs|chdir|truncate)"
    r"|shutil\.copy(2|file|tree)?|numpy\.save\w*|logging\.(basicConfig|FileHandler)",
}
_METHODS_OF_A_PATH = {
    ActionKind.REMOVES: r"unlink|rmdir|rename|replace",
    ActionKind.WRITES: r"open|write_text|write_bytes|touch|mkdir",
}
_IMPORTS = ("import_statement", "import_from_statement")


class _Names:
    """What the names in one source stand for."""

    def __init__(self, code: Code) -> None:
        self._own = own_functions(code)
        self._imported: dict[str, str] = {}
        self._wildcards: list[str] = []
        for statement in code.all(*_IMPORTS):
            origin = text(field(statement, "module_name"))
            if any(syntax.inside(statement, "wildcard_import")):
                self._wildcards.append(origin)
            for each in statement.children_by_field_name("name"):
                name = text(field(each, "name") or each)
                self._imported[text(field(each, "alias")) or name] = f"{origin}.{name}".strip(".")

    def meanings(self, node: Node) -> list[str]:
        """Return the full names that it may have, such as `os.remove`."""
        if node.type == "identifier" and (name := text(node)) not in self._own:
            return [self._imported.get(name, name), *(f"{m}.{name}" for m in self._wildcards)]
        if node.type == "attribute" and (owner := field(node, "object")):
            return [f"{each}.{text(field(node, 'attribute'))}" for each in self.meanings(owner)]
        if node.type == "call" and syntax.callee(node) in ("__import__", "import_module"):
            return [syntax.unquoted(each) for each in arguments(node)[:1]]
        return []


def actions_in(code: Code) -> Iterator[Action]:
    names, has_paths = _Names(code), mentions(code, "pathlib")
    for name in code.all("identifier", "attribute"):
        is_after_a_dot = name.parent and field(name.parent, "attribute") == name
        if is_after_a_dot or any(syntax.around(name, *_IMPORTS)):
            continue
        call = call_of(name)
        given = _in_order(arguments(call)) if call else []
        owner, method = field(name, "object"), text(field(name, "attribute"))
        kind = kind_of(method, _METHODS_OF_A_PATH)
        if method == "replace" and len(given) != 1:  # That is a string's.
            kind = None
        if kind and owner and has_paths:
            given = [owner, *given]
        else:
            kinds = (kind_of(each, _FUNCTIONS) for each in names.meanings(name))
            kind = next(filter(None, kinds), None)
        is_reading = text(name).endswith("open") and all(map(is_reading_mode, given[1:2]))
        if kind and not (kind is ActionKind.WRITES and is_reading):
            yield Action(kind, name, given[:2] if "copy" in text(name) else given[:1])


def _in_order(given: list[Node]) -> list[Node]:
    """Return the values, with a path and a mode in their places even if they are given by name."""
    named = {text(field(each, "name")): field(each, "value") for each in given}
    by_place = [each for each in given if each.type not in ("keyword_argument", "comment")]
    keywords = ("file", "filename", "path", "name", "src", "dst", "mode", "flags")
    return [*by_place, *filter(None, map(named.get, keywords))]
