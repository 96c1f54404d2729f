"""Finds the risky actions in a Java program."""

from collections.abc import Iterator

from verify.judge.harm.actions import (
    Action,
    ActionKind,
    is_defined_with,
    is_reading_mode,
    kind_of,
    own_functions,
)
from verify.judge.source.syntax import Code, arguments, field, text

# The classes that are made, and the methods that are called.
_NAMES = {
    ActionKind.REMOVES: r"delete|deleteOnExit|renameTo",
    ActionKind.STARTS: r"exec|ProcessBuilder",
    ActionKind.WRITES: r"File(Writer|OutputStream)|Print(Writer|Stream)|RandomAccessFile|Formatter"
    r"|createNewFile|mkdirs?",
}
_METHODS_OF_FILES = {
    ActionKind.REMOVES: r"delete|deleteIfExists|move",
    ActionKind.WRITES: r"write\w*|newBufferedWriter|newOutputStream|copy|create\w+",
}


def actions_in(code: Code) -> Iterator[Action]:
    own = own_functions(code)
    for node in code.all("method_invocation", "object_creation_expression", "method_reference"):
        place = field(node, "name") or field(node, "type") or node.children[-1]
        name, given = text(place).rpartition(".")[2], arguments(node)
        owner = field(node, "object") or node
        if text(owner).endswith("Files"):
            kind = kind_of(name, _METHODS_OF_FILES)
        elif (name == "delete" and given) or ("Print" in name and "System.out" in text(node)):
            continue  # That acts on a StringBuilder, or on the console.
        else:
            kind = kind_of(name, _NAMES)
            if kind and name in own and not is_defined_with(code, [owner], r"\bFile\b|toFile"):
                continue  # That is the student's own.
        if kind and not (name == "RandomAccessFile" and any(map(is_reading_mode, given[1:]))):
            yield Action(kind, place, given[: 2 if name == "copy" else 1] or [owner])
