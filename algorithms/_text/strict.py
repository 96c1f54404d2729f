"""`--strict`: the input must be, byte for byte, what the statement describes."""

from __future__ import annotations

from itertools import count

from algorithms._contest import MAX_COUNT, MAX_PERCENT, MAX_SCORE
from algorithms._text.errors import InputError, quoted
from algorithms._text.reader import Reader
from algorithms._text.writer import format_input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from algorithms._text.parser import Parser
    from algorithms._text.reader import Batch

_LONGEST = len(f"{MAX_COUNT} {MAX_PERCENT}\n") + MAX_COUNT * len(f"{MAX_SCORE} ")


class StrictReader(Reader):
    """Reads as usual, then writes the numbers out cleanly and demands the same bytes."""

    def __init__(self, blocks: Iterable[bytes], parser: Parser) -> None:
        self._seen = bytearray()
        self._scores: list[int] = []
        super().__init__(self._record(blocks), parser)

    def batches(self, read_plain: Callable[[str], Batch | None]) -> Iterator[Batch | list[int]]:
        for batch in super().batches(read_plain):
            self._scores += map(int, batch)
            yield batch
        self._compare()

    def _record(self, blocks: Iterable[bytes]) -> Iterator[bytes]:
        for block in blocks:
            self._seen += block
            yield block
            if len(self._seen) > _LONGEST:
                self._compare()  # No clean input is this long, so it raises.

    def _compare(self) -> None:
        seen = bytes(self._seen)
        clean = format_input(self._scores, self._parser.percent, self._parser.count).encode()
        if seen == clean:
            return
        at = next(at for at in count() if seen[at : at + 1] != clean[at : at + 1])
        line = clean.count(b"\n", 0, at) + 1
        place = {1: "the header", 2: f"score {clean.count(b' ', 0, at)}"}.get(line, "the end")
        raise InputError(
            f"line {line}, {place}: --strict expects {_show(clean[at:])}, not {_show(seen[at:])}"
        )


def _show(text: bytes) -> str:
    return quoted(text[:40].decode(errors="replace"), 8) if text else "the end of the file"
