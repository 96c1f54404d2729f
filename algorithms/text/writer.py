"""Numbers to text."""

from collections.abc import Iterable, Iterator, Sequence


class _Spellings(dict[int, str]):
    """Cutoffs repeat, so looking one up is quicker than spelling it again."""

    def __missing__(self, number: int) -> str:
        self[number] = spelling = f" {number}"
        return spelling


def format_input(scores: Sequence[int], percent: int, count: int | None = None) -> str:
    r"""Return an input in the statement's format.

    >>> format_input([200, 300], 60)
    '2 60\n200 300\n'
    """
    return f"{len(scores) if count is None else count} {percent}\n{' '.join(map(str, scores))}\n"


def spell(cutoffs: list[int]) -> bytes:
    """Return the cutoffs, each with a space before it."""
    return "".join(map(_Spellings().__getitem__, cutoffs)).encode()


def as_line(spellings: Iterable[bytes]) -> Iterator[bytes]:
    r"""Yield the contest's one line of output, piece by piece.

    >>> b"".join(as_line([spell([200, 300]), spell([400])]))
    b'200 300 400\n'
    """
    for index, piece in enumerate(spellings):
        yield piece if index else piece[1:]
    yield b"\n"
