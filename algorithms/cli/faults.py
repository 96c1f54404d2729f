"""Finds the line at which a board's code failed, and names that clash with the base class's."""

import ast
import os
import sysconfig
import traceback
from types import FrameType

from algorithms.scoreboard import Scoreboard
from algorithms.text.language import tr

_OUR_BOARDS = ("algorithms.approaches.", "algorithms.tuned.")
_LIBRARY_FOLDERS = tuple(
    sysconfig.get_path(kind) + os.sep for kind in ("stdlib", "purelib", "platlib")
)
_TAKEN_NAMES = ("add", "extend", "cutoff", "quota", "winners", "__len__")


def is_board_code(frame: FrameType) -> bool:
    """Libraries, generated code and the rest of this project are not the board's code."""
    module = frame.f_globals.get("__name__", "")
    if module.partition(".")[0] in ("algorithms", "verify"):
        return bool(module.startswith(_OUR_BOARDS))
    return not frame.f_code.co_filename.startswith(("<", *_LIBRARY_FOLDERS))


def located(text: str, path: str, line: int) -> str:
    return f"{text} ({os.path.basename(path)}, line {line})"


def describe_error(error: BaseException) -> str:
    """Return one line with the exception, and the place in the board's code that raised it."""
    text = f"raised {type(error).__name__}: {error}".removesuffix(": ")[:200]
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if is_board_code(frame):
            return located(text, frame.f_code.co_filename, line)
    return text


def name_clash(board_class: type[Scoreboard], source: str | bytes) -> str:
    """Return advice if the class in this source reuses a public name of the base class."""
    assigned = _assigned_attributes(board_class, source)
    names = [
        name
        for name in _TAKEN_NAMES
        if name in assigned or getattr(board_class, name) is not getattr(Scoreboard, name)
    ]
    advice = tr(
        "{board}.{name} replaces the base class's {name}. Unless you meant that, rename it."
    )
    return " ".join(advice.format(board=board_class.__name__, name=name) for name in names)


def _assigned_attributes(board_class: type[Scoreboard], source: str | bytes) -> set[str]:
    """Read the source, since `self.winners = []` raises an error before there is a board."""
    classes = {each.__name__ for each in board_class.__mro__}
    methods = [
        method
        for definition in ast.walk(ast.parse(source))
        if isinstance(definition, ast.ClassDef) and definition.name in classes
        for method in definition.body
        if isinstance(method, ast.FunctionDef)
    ]
    return {
        node.attr
        for method in methods
        for node in ast.walk(method)
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and ast.unparse(node.value) == "self"
    }
