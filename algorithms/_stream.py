"""Joins a board to the reader and writer that suit it: lists for most, arrays for `vectorized`."""

from __future__ import annotations

from algorithms._text import writer
from algorithms._text.plain import PlainReader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from algorithms._array import Array
    from algorithms._scoreboard import Scoreboard
    from algorithms._text.reader import Reader


def read_batches(reader: Reader, max_score: int, *, as_arrays: bool) -> Iterator[list[int] | Array]:
    """Yield the scores. Even `as_arrays`, those from untidy text come as lists."""
    if not as_arrays:
        return reader.batches(PlainReader(max_score).read)
    from algorithms._text.arrays import ArrayReader

    # Once glibc has seen one large block freed, it keeps smaller ones for reuse. Otherwise it gives
    # each batch's scratch arrays back to the system, and faulting them in again takes up to half
    # of the time. The pages of this one are never touched.
    bytes(1 << 24)
    return reader.batches(ArrayReader(max_score).read)


def answer(board: Scoreboard, batches: Iterable[list[int] | Array]) -> Iterator[bytes]:
    """Yield the contest's output, piece by piece. The reader has already checked the scores."""

    def spellings() -> Iterator[bytes]:
        array_writer = None
        for scores in batches:
            if isinstance(scores, list):
                yield writer.spell(board._add_list(scores))
                continue
            from algorithms._text.arrays import ArrayWriter

            array_writer = array_writer or ArrayWriter(board._max_score)
            yield array_writer.spell(board._add_array(scores))

    return writer.as_line(spellings())
