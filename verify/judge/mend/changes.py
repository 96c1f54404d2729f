"""A change to a source, and a draft that keeps track of which original lines were changed."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from tree_sitter import Node

from verify.judge.causes.syntax import Code

Splice = tuple[int, int, str]  # Put this text in place of the bytes from here to there.
Change = list[Splice]
Changes = Iterator[Change]


def swap(node: Node, new: str) -> Change:
    return [(node.start_byte, node.end_byte, new)]


def append(node: Node, more: str) -> Change:
    return [(node.end_byte, node.end_byte, more)]


def put_before(code: Code, node: Node, statement: str) -> Change:
    return [(node.start_byte, node.start_byte, statement + _gap(code, node))]


def put_after(code: Code, node: Node, statement: str) -> Change:
    return append(node, _gap(code, node) + statement)


def _gap(code: Code, node: Node) -> str:
    """A new statement gets a line of its own if its neighbour has one."""
    if (indent := code.indent_of(node)) is not None:
        return f"\n{indent}"
    return "; " if code.language == "Python" else " "


def including(code: Code, header: str) -> Change:
    has_it = f"<{header}>".encode() in code.data or b"bits/stdc++.h" in code.data
    at = next((node.start_byte for node in code.all("preproc_include")), 0)
    return [] if has_it else [(at, at, f"#include <{header}>\n")]


def has_library(code: Code) -> bool:
    """Tell whether a C++ program has one of the large headers, which bring `max` and `greater`."""
    return bool(re.search(rb"<(bits|iostream|queue|vector|set|map)", code.data))


def including_greater(code: Code) -> Change:
    return [] if has_library(code) else including(code, "functional")


def in_std(code: Code, name: str) -> str:
    return name if b"using namespace std" in code.data else f"std::{name}"


@dataclass(frozen=True)
class Draft:
    lines: tuple[str, ...]  # One for each line of the original. It may now be empty, or several.

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    def changed(self, change: Change) -> "Draft":
        lines = [line.encode(errors="replace") for line in self.lines]
        starts = [0, *accumulate(len(line) + 1 for line in lines)]
        touched = set()
        for start, end, new in sorted(change, reverse=True):  # Earlier offsets then stay true.
            first, last = (bisect_right(starts, at) - 1 for at in (start, end))
            head, tail = lines[first][: start - starts[first]], lines[last][end - starts[last] :]
            lines[first : last + 1] = [head + new.encode() + tail, *[b""] * (last - first)]
            touched.add(first)
        for index in touched:
            lines[index] = lines[index] if lines[index].strip() else b""
        return Draft(tuple(line.decode(errors="replace") for line in lines))

    def differs_from(self, other: "Draft") -> list[int]:
        """Return the numbers of the original's lines on which the two differ."""
        pairs = enumerate(zip(self.lines, other.lines, strict=True), 1)
        return [number for number, (ours, theirs) in pairs if ours != theirs]

    def original_line(self, line: int) -> int:
        """Return the original's line from which this line of the text came."""
        ends = list(accumulate(each.count("\n") + 1 for each in self.lines))
        return min(bisect_right(ends, line - 1) + 1, len(ends))
