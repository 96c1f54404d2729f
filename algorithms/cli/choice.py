"""`-a NAME|FILE.py[:CLASS]`, which means the same in every command."""

import os
import sys
from argparse import ArgumentParser
from typing import Any

from algorithms import registry
from algorithms.cli.program import UsageError
from algorithms.registry import Approach
from algorithms.scoreboard import Scoreboard


class OwnApproach(Approach):
    """A user's class, in a file of their own."""

    def __init__(self, text: str) -> None:
        self.path, _, class_name = (text, "", "") if _is_file(text) else text.rpartition(":")
        super().__init__(text, class_name)

    def lesson(self) -> type[Scoreboard]:
        """Run the file afresh, and return the class."""
        import runpy
        from pathlib import Path

        from algorithms.cli.faults import describe_error, name_clash

        if not os.path.isfile(self.path):
            raise UsageError(f"{self.path}: no such file")
        if (folder := os.path.dirname(os.path.abspath(self.path))) not in sys.path:
            sys.path.append(folder)  # Last, so that the user's files cannot shadow a library.
        sys.dont_write_bytecode = True  # Leave no __pycache__ in the user's folder.
        try:
            defined = runpy.run_path(self.path)
        except (Exception, SystemExit) as error:
            raise UsageError(f"loading {self.path} {describe_error(error)}") from None
        self.class_name = self.class_name or self._only_name(defined)
        if not (board_class := _boards(defined).get(self.class_name)):
            raise UsageError(
                f"{self.path} has no subclass of algorithms.Scoreboard named {self.class_name!r}"
            )
        if missing := board_class.__abstractmethods__:
            raise UsageError(f"{self.class_name} must define {' and '.join(sorted(missing))}")
        self.hint = name_clash(board_class, Path(self.path).read_bytes())
        return board_class

    def _only_name(self, defined: dict[str, Any]) -> str:
        names = own_boards(defined)
        if not names:
            raise UsageError(f"{self.path} defines no subclass of algorithms.Scoreboard")
        if len(names) > 1:
            raise UsageError(
                f"{self.path} has several boards: {', '.join(names)}."
                f" Choose one, as in -a {self.path}:{names[0]}"
            )
        return names[0]


def _boards(defined: dict[str, Any]) -> dict[str, type[Scoreboard]]:
    return {
        name: value
        for name, value in defined.items()
        if isinstance(value, type) and issubclass(value, Scoreboard)
    }


def own_boards(defined: dict[str, Any]) -> list[str]:
    """Return the names of the boards among a file's globals.

    Imported classes do not count. Abstract classes count only if there is no other.
    """
    own: dict[type[Scoreboard], str] = {}
    for name, board in _boards(defined).items():
        if board.__module__ == defined["__name__"]:
            own.setdefault(board, name)  # A later name is only an alias.
    return [own[board] for board in own if not board.__abstractmethods__] or [*own.values()]


def _is_file(text: str) -> bool:
    return text.lower().endswith(".py")


def add_flag(parser: ArgumentParser, **options: Any) -> None:
    parser.add_argument("-a", "--algorithm", metavar="NAME|FILE.py[:CLASS]", **options)


def named(text: str, *also_valid: str) -> Approach:
    """Return the approach that `-a` names. A user's file is not run yet."""
    if ":" in text or _is_file(text):
        return OwnApproach(text)
    try:
        return registry.find(text)
    except ValueError:
        choices = ", ".join([*also_valid, *registry.names()])
        raise UsageError(
            f"unknown approach {text!r}; choose from {choices}, or give FILE.py"
        ) from None


def all_named(texts: list[str] | None) -> list[str]:
    """Return one name for each approach that was asked for, or for every registered one."""
    return list(dict.fromkeys(named(text).name for text in texts or registry.names()))
