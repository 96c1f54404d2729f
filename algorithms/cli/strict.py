"""`--strict`: the input must be, byte for byte, what we would write for its numbers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from algorithms.arguments import Array
from algorithms.text.errors import InputError, quoted
from algorithms.text.writer import format_input

_LIMIT = 1 << 20  # More than twice the longest valid input.


def recorded(blocks: Iterable[bytes], seen: bytearray) -> Iterator[bytes]:
    for block in blocks:
        seen += block
        if len(seen) > _LIMIT:
            raise InputError("--strict expects less than 1 MB")
        yield block


def compared(
    batches: Iterable[list[int] | Array], percent: int, seen: bytearray
) -> Iterator[list[int] | Array]:
    scores: list[int] = []
    for batch in batches:
        scores += map(int, batch)
        yield batch
    tidy = format_input(scores, percent).encode()
    if seen != tidy:
        at = next(at for at in range(len(seen) + 1) if seen[at : at + 1] != tidy[at : at + 1])
        line = tidy.count(b"\n", 0, at) + 1
        place = {1: "the header", 2: f"score {tidy.count(b' ', 0, at)}"}.get(line, "the end")
        raise InputError(
            f"line {line}, {place}: --strict expects {_show(tidy[at:])}, not {_show(seen[at:])}"
        )


def _show(text: bytes | bytearray) -> str:
    return quoted(text[:40].decode(errors="replace"), 8) if text else "the end of the file"
