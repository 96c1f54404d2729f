"""Finds the step at which the learner's code gives each cutoff."""

import ast
import re
from bisect import bisect_left
from collections import defaultdict
from types import FrameType

from docs._browser.your_turn.attempt import Attempt, RunResult
from docs._browser.your_turn.streams import STDOUT

# Steps in order, each with an amount that never falls.
Amounts = list[tuple[int, int]]


def _first_steps(amounts: Amounts, targets: list[int] | range, otherwise: int) -> list[int]:
    """Return the step at which the amount reaches each target."""
    found = (bisect_left(amounts, target, key=lambda each: each[1]) for target in targets)
    return [amounts[index][0] if index < len(amounts) else otherwise for index in found]


class ClassProgress:
    """A class gives a cutoff in its last step for that score."""

    def __init__(self, result: RunResult) -> None:
        self._result = result
        self._given: Amounts = []

    def on_step(self, step: int, frame: FrameType, line: int, event: str) -> None:
        # Each score starts with a call, so the step before a call may have given a cutoff.
        if event == "call":
            self._given.append((step - 1, len(self._result.claims)))

    def steps(self, last: int) -> list[int]:
        return _first_steps(self._given, range(1, len(self._result.claims) + 1), last)


class ProgramProgress:
    """A program gives a cutoff when it appends it to the list that it prints, or else prints it."""

    def __init__(self, result: RunResult, attempt: Attempt) -> None:
        self._result, self._streams = result, attempt.streams
        tree = ast.parse(attempt.source)
        prints = _calls(tree, "print", "write", "writelines")
        printed = {
            each.id for call in prints for each in ast.walk(call) if isinstance(each, ast.Name)
        }
        self._list_names = {
            line: name
            for call in _calls(tree, "append")
            if (name := ast.unparse(call.func).removesuffix(".append")) in printed
            for line in _lines_of(call)
        }
        self._watched_lines = set(self._list_names).union(*map(_lines_of, prints))
        self._lists: dict[str, list[object]] = {}
        self._lengths: defaultdict[str, Amounts] = defaultdict(list)
        self._bytes_printed: Amounts = []

    def on_step(self, step: int, frame: FrameType, line: int, event: str) -> None:
        if line not in self._watched_lines:
            return
        self._streams.flush()
        self._bytes_printed.append((step, self._streams.size(STDOUT)))
        name = self._list_names.get(line, "")
        if isinstance(items := frame.f_locals.get(name, frame.f_globals.get(name)), list):
            self._lists[name] = items
            self._lengths[name].append((step, len(items)))

    def steps(self, last: int) -> list[int]:
        words = self._result.output.split()
        for name, items in self._lists.items():
            is_plain = all(isinstance(item, int | float | str | None) for item in items)
            if is_plain and [str(item).strip() for item in items] == words:
                return _first_steps(self._lengths[name], range(1, len(words) + 1), last)
        ends = [word.end() for word in re.finditer(rb"\S+", self._result.output.encode())]
        return _first_steps(self._bytes_printed, ends, last)


def _calls(tree: ast.AST, *names: str) -> list[ast.Call]:
    """Return the calls of functions or methods with these names."""
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [call for call in calls if ast.unparse(call.func).rpartition(".")[2] in names]


def _lines_of(node: ast.Call) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)
