"""Formats inputs and cutoffs as text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from algorithms.arguments import Array


class _NumberTexts(dict[int, str]):
    """Cutoffs repeat, so a cache is faster than formatting each one."""

    def __missing__(self, number: int) -> str:
        self[number] = text = f" {number}"
        return text


def format_input(scores: Sequence[int], percent: int) -> str:
    r"""Return an input in the statement's format.

    >>> format_input([200, 300], 60)
    '2 60\n200 300\n'
    """
    return f"{len(scores)} {percent}\n{' '.join(map(str, scores))}\n"


def format_cutoffs(cutoffs: list[int]) -> bytes:
    """Return the cutoffs, each with a space before it."""
    return "".join(map(_NumberTexts().__getitem__, cutoffs)).encode()


def as_line(batches: Iterable[list[int] | Array], max_score: int) -> Iterator[bytes]:
    r"""Yield the contest's one line of output, piece by piece.

    >>> b"".join(as_line([[200, 300], [400]], 600))
    b'200 300 400\n'
    """
    array_writer = None
    for index, cutoffs in enumerate(batches):
        if isinstance(cutoffs, list):
            piece = format_cutoffs(cutoffs)
        else:
            from algorithms.tuned.text import ArrayWriter

            array_writer = array_writer or ArrayWriter(max_score)
            piece = array_writer.format_cutoffs(cutoffs)
        yield piece if index else piece[1:]
    yield b"\n"
