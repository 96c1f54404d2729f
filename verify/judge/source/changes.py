"""Changes to a source, and an edited source that keeps the original's line numbers."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from tree_sitter import Node

from verify.judge.source.syntax import Code


class Splice(NamedTuple):
    """Puts new text in place of the bytes from `start` to `end`."""

    start: int
    end: int
    new: str
    name: str = ""  # The word that it is about.


Change = list[Splice]
Changes = Iterator[Change]


def swap(node: Node, new: str) -> Change:
    return [Splice(node.start_byte, node.end_byte, new)]


def swap_all(nodes: Iterable[Node], new: str) -> Change:
    return [Splice(node.start_byte, node.end_byte, new) for node in nodes]


def append(node: Node, more: str) -> Change:
    return [Splice(node.end_byte, node.end_byte, more)]


def about(name: str, change: Change) -> Change:
    """Return the change with the word that its sentence is to name."""
    return [splice._replace(name=name) for splice in change]


def put_before(code: Code, node: Node, statement: str) -> Change:
    return [Splice(node.start_byte, node.start_byte, statement + _gap(code, node))]


def put_after(code: Code, node: Node, statement: str) -> Change:
    return append(node, _gap(code, node) + statement)


def _gap(code: Code, node: Node) -> str:
    """A new statement gets a line of its own if its neighbour has one."""
    if (indent := code.indent_of(node)) is not None:
        return f"\n{indent}"
    return " " if code.language.statement_end else "; "


@dataclass(frozen=True)
class EditedSource:
    lines: tuple[str, ...]  # One for each line of the original. It may now be empty, or several.

    @classmethod
    def of(cls, text: str) -> "EditedSource":
        return cls(tuple(text.split("\n")))

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    def changed(self, change: Change) -> "EditedSource":
        lines = [line.encode(errors="replace") for line in self.lines]
        starts = [0, *accumulate(len(line) + 1 for line in lines)]
        touched = set()
        for start, end, new, _ in sorted(change, reverse=True):  # Earlier offsets stay true.
            first, last = (bisect_right(starts, at) - 1 for at in (start, end))
            head, tail = lines[first][: start - starts[first]], lines[last][end - starts[last] :]
            lines[first : last + 1] = [head + new.encode() + tail, *[b""] * (last - first)]
            touched.add(first)
        for index in touched:
            lines[index] = lines[index] if lines[index].strip() else b""
        return EditedSource(tuple(line.decode(errors="replace") for line in lines))

    def differs_from(self, other: "EditedSource") -> list[int]:
        """Return the numbers of the original's lines on which the two differ."""
        pairs = enumerate(zip(self.lines, other.lines, strict=True), 1)
        return [number for number, (ours, theirs) in pairs if ours != theirs]

    def original_line(self, line: int) -> int:
        """Return the original's line from which this line of the text came."""
        ends = list(accumulate(each.count("\n") + 1 for each in self.lines))
        return min(bisect_right(ends, line - 1) + 1, len(ends))

    def line_now(self, line: int) -> int:
        """Return the line of the text at which this line of the original starts."""
        return sum(each.count("\n") + 1 for each in self.lines[: line - 1]) + 1
