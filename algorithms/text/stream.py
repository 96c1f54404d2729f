"""Joins a board to the reader and writer that suit it: lists for most, arrays for `vectorized`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from algorithms.arguments import Array
from algorithms.scoreboard import Scoreboard
from algorithms.text import writer
from algorithms.text.parser import Parser
from algorithms.text.reader import PlainReader, Reader


def open_reader(blocks: Iterable[bytes], max_score: int, *, contest_limits: bool = False) -> Reader:
    """Read the header."""
    return Reader(blocks, Parser(max_score, contest_limits=contest_limits))


def read_all(
    blocks: Iterable[bytes], max_score: int, *, contest_limits: bool
) -> tuple[list[int], int]:
    """Return the scores and the percent."""
    reader = open_reader(blocks, max_score, contest_limits=contest_limits)
    batches = reader.batches(PlainReader(max_score).read)
    return [score for batch in batches for score in batch], reader.percent


def read_batches(reader: Reader, max_score: int, *, as_arrays: bool) -> Iterator[list[int] | Array]:
    """Yield the scores. Even `as_arrays`, those from untidy text come as lists."""
    if not as_arrays:
        return reader.batches(PlainReader(max_score).read)
    from algorithms.tuned.text import ArrayReader

    # Once glibc has seen one large block freed, it keeps smaller ones for reuse. Otherwise it gives
    # each batch's scratch arrays back to the system, and ten million scores miss their target.
    bytes(1 << 24)
    return reader.batches(ArrayReader(max_score).read)


def answer(
    board: Scoreboard, batches: Iterable[list[int] | Array], max_score: int
) -> Iterator[bytes]:
    """Yield the contest's output, piece by piece."""

    def spellings() -> Iterator[bytes]:
        array_writer = None
        for scores in batches:
            if isinstance(scores, list):
                yield writer.spell(board.extend(scores))
                continue
            from algorithms.tuned.text import ArrayWriter

            array_writer = array_writer or ArrayWriter(max_score)
            yield array_writer.spell(board.extend(scores))

    return writer.as_line(spellings())


def answer_by_arrays(board: Scoreboard, blocks: Iterable[bytes], max_score: int) -> bytes:
    """Go from bytes to bytes as the solver does on a large input."""
    batches = read_batches(open_reader(blocks, max_score), max_score, as_arrays=True)
    return b"".join(answer(board, batches, max_score))
