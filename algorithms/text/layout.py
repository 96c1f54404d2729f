"""Scores alone must be one row or one column. Without n, an extra number would go unnoticed."""

import re
from collections.abc import Iterable, Iterator

from algorithms.text import hints
from algorithms.text.errors import InputError, VoidCutoffsError
from algorithms.text.tokens import PIECE_SIZE, shape_of

_KEPT = 200  # Characters of the first row, for the hint.


class Layout:
    r"""Checks each piece of text before it is parsed, wherever the pieces happen to be cut.

    >>> layout = Layout()
    >>> layout.check("950\n1 ", line=1)
    >>> layout.check("250\n", line=2)
    Traceback (most recent call last):
    algorithms.text.errors.InputError: line 2 holds two numbers, but scores alone must be ...
    """

    def __init__(self) -> None:
        self._first_row, self._first_line = "", 0
        self._first_row_has_ended = False
        self._separators: set[str] = set()  # Those that stand between numbers in the first row.
        self._last_number = b""  # The end of the unfinished line, in the form of `shape_of`.

    def check(self, piece: str, line: int) -> None:
        """Raise `InputError` if the piece breaks the rule. `line` is where the piece starts."""
        is_column = self._first_row_has_ended and not self._separators
        if is_column and not self._last_number and _is_whole_lines_of_one_cell(piece):
            return  # The usual case skips `shape_of`, for speed.
        shape = self._last_number + shape_of(piece)
        self._last_number = _from_last_number(shape)
        start = 0 if self._first_row_has_ended else self._check_first_row(piece, shape, line)
        if (fault := self._find_fault(shape, start)) >= 0:
            index = shape.count(b"\n", 0, fault)
            width = _width(shape.split(b"\n")[index])
            raise self._refusal(piece.split("\n")[index], line + index, width)

    def by_line(self, pieces: Iterable[str]) -> Iterator[str]:
        """Yield the first row as it arrives, and each later line only when it is complete."""
        held = ""
        for piece in pieces:
            held += piece
            while held and not self._first_row_has_ended:
                part, line_end, held = held.partition("\n")
                yield part + line_end
            end = held.rfind("\n") + 1
            if len(held) - end > PIECE_SIZE:  # Do not buffer an endless line.
                end = len(held)
            lines, held = held[:end], held[end:]
            if self._find_fault(shape_of(lines)) < 0:
                yield lines
            else:  # The lines above the fault are answered first.
                yield from lines.splitlines(keepends=True)
        yield held

    def _find_fault(self, shape: bytes, start: int = 0) -> int:
        """Return where the rows below the first break the rule, or -1."""
        if self._separators:
            return shape.find(b"0", start)
        return _find_two_numbers(shape.replace(b",", b" "), start)

    def _check_first_row(self, piece: str, shape: bytes, line: int) -> int:
        """Return where the first row ends in the shape."""
        if (start := shape.find(b"0")) < 0:
            return len(shape)
        index = shape.count(b"\n", 0, start)
        row, line_end, _ = shape[start:].partition(b"\n")
        self._first_row_has_ended = bool(line_end)
        self._first_line = line + index
        if len(self._first_row) < _KEPT:
            self._first_row += piece.split("\n", index + 1)[index][:_KEPT]
        self._separators |= _separators_in(row)
        if len(self._separators) > 1:
            why = f"line {self._first_line} separates its numbers with both commas and spaces"
            raise VoidCutoffsError(why, hints.ONE_SEPARATOR)
        return start + len(row)

    def _refusal(self, row: str, line: int, width: int) -> InputError:
        """Blame the first row if it has several numbers, and otherwise this row."""
        if not self._separators:
            return InputError(_too_many(line, width), hints.for_row_in_column(row))
        first_width = _width(shape_of(self._first_row))
        hint = hints.for_first_row(self._first_row, first_width, next_width=width)
        return VoidCutoffsError(_too_many(self._first_line, first_width), hint)


def check_typed(line: str) -> None:
    """At a keyboard each line may hold several scores, unless it looks pasted from a table."""
    if "\t" in line.strip():
        raise InputError("it has a tab between its cells, as a row of a table has")
    if hints.has_name(line):
        raise InputError("it has a word beside a number, as a heading or a row of a table has")
    if len(_separators_in(shape_of(line))) > 1:
        raise InputError("it separates its numbers with both commas and spaces")


def _too_many(line: int, width: int) -> str:
    count = "two" if width == 2 else "several"
    return f"line {line} holds {count} numbers, but scores alone must be one row or one column"


def _is_whole_lines_of_one_cell(piece: str) -> bool:
    return piece.endswith("\n") and not any(separator in piece for separator in " \t,;")


def _width(row: bytes) -> int:
    return len(row.replace(b",", b" ").split())


def _separators_in(row: bytes) -> set[str]:
    """Spaces beside a comma do not count, and nor does a comma at either end of the row."""
    separators = set()
    if b"," in row.strip(b" ,\n"):
        separators.add("commas")
    if _find_two_numbers(row) >= 0:
        separators.add("spaces")
    return separators


def _find_two_numbers(shape: bytes, start: int = 0) -> int:
    """Return where two numbers have only spaces between them, or -1."""
    may_have = b" " in shape and (b"0 0" in shape or b"0  " in shape)  # Quicker than the pattern.
    found = may_have and re.compile(b"0 +0").search(shape, start)
    return found.start() if found else -1


def _from_last_number(shape: bytes) -> bytes:
    """Return the unfinished line's last number and separator, to carry into the next piece."""
    number = shape.rfind(b"0")
    if number < 0 or b"\n" in shape[number:]:
        return b""
    return b"0," if b"," in shape[number:] else b"0 "
