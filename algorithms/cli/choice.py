"""`-a NAME|FILE.py:CLASS`, which means the same in the solver, the fuzzer and the benchmarks."""

import os
import sys
from argparse import ArgumentParser
from typing import Any

from algorithms import registry
from algorithms.cli.program import UsageError
from algorithms.registry import Approach
from algorithms.scoreboard import Scoreboard


class OwnApproach(Approach):
    """A reader's class, in a file of their own."""

    def __init__(self, text: str) -> None:
        self.path, _, class_name = text.rpartition(":")
        super().__init__(text, class_name)

    def lesson(self) -> type[Scoreboard]:
        """Run the file afresh, and return the class."""
        import runpy

        if not os.path.isfile(self.path):
            raise UsageError(f"{self.path}: no such file")
        if (folder := os.path.dirname(os.path.abspath(self.path))) not in sys.path:
            sys.path.append(folder)  # Last, so that no file there stands in for a library.
        sys.dont_write_bytecode = True  # Its own imports must leave nothing in the reader's folder.
        try:
            board_class = runpy.run_path(self.path).get(self.class_name)
        except (Exception, SystemExit) as error:
            raise UsageError(f"loading {self.path} {describe_error(error)}") from None
        if not (isinstance(board_class, type) and issubclass(board_class, Scoreboard)):
            raise UsageError(
                f"{self.path} has no subclass of algorithms.Scoreboard named {self.class_name!r}"
            )
        if missing := board_class.__abstractmethods__:
            raise UsageError(f"{self.class_name} must define {' and '.join(sorted(missing))}")
        return board_class


def add_flag(parser: ArgumentParser, **options: Any) -> None:
    parser.add_argument("-a", "--algorithm", metavar="NAME|FILE.py:CLASS", **options)


def named(text: str, *also_valid: str) -> Approach:
    """Return the approach that `-a` names. A reader's file is not run yet."""
    if ":" in text:
        return OwnApproach(text)
    try:
        return registry.find(text)
    except ValueError:
        choices = ", ".join([*also_valid, *registry.names()])
        raise UsageError(
            f"unknown approach {text!r}; choose from {choices}, or give FILE.py:CLASS"
        ) from None


def all_named(texts: list[str] | None) -> list[str]:
    """Return one name for each approach that was asked for, or for every registered one."""
    return list(dict.fromkeys(named(text).name for text in texts or registry.names()))


def describe_error(error: BaseException) -> str:
    """Say in one line what a board raised, and where in its own file."""
    import traceback

    text = f"raised {type(error).__name__}: {error}".removesuffix(": ")[:200]
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.name in ("insert", "kth_highest", "check_invariant")]
    frame = (own or frames)[-1]
    return f"{text} ({os.path.basename(frame.filename)}, line {frame.lineno})"
