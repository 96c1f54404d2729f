"""The one reader: blocks of bytes in, batches of checked scores out."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import count
from typing import TypeVar

from algorithms.arguments import Array
from algorithms.contest import MAX_COUNT, MAX_PERCENT, MAX_SCORE
from algorithms.text.decoding import text_pieces
from algorithms.text.errors import InputError, quoted
from algorithms.text.header import read_header
from algorithms.text.parser import Parser
from algorithms.text.tokens import TokenStream
from algorithms.text.writer import format_input

Batch = TypeVar("Batch", bound="list[int] | Array")

_REMEMBERED = 4096
_LONGEST = len(f"{MAX_COUNT} {MAX_PERCENT}\n") + MAX_COUNT * len(f"{MAX_SCORE} ")


class Reader:
    r"""Reads the header when it is made, and the scores on demand. Raises `InputError`.

    An `eager` one never waits for input that a person or a broadcast has not sent yet.

    >>> reader = Reader([b"3 60%\n200, 30", b"0, 400\n"], Parser(max_score=600))
    >>> reader.count, reader.percent, list(reader.batches(lambda text: None))
    (3, 60, [[200], [300, 400]])
    """

    def __init__(self, blocks: Iterable[bytes], parser: Parser, *, eager: bool = False) -> None:
        self._tokens = TokenStream(text_pieces(blocks, by_line=eager))
        self._parser = parser
        self.note = read_header(self._tokens, parser, eager=eager)
        self.count = parser.count
        self.percent = parser.percent

    def batches(self, read_plain: Callable[[str], Batch | None]) -> Iterator[Batch | list[int]]:
        """Yield the scores as they arrive. All that precede a fault come before its error.

        `read_plain` is offered each block first. It returns None for one that it cannot vouch for.
        """
        tokens, parser = self._tokens, self._parser
        while True:
            words = tokens.peek_words()
            plain = read_plain(words)
            if plain is not None and parser.take_plain(words, len(plain)):
                tokens.skip(len(words))
                if len(plain):
                    yield plain
            yield from self._token_by_token()
            if tokens.ended:
                break
            tokens.refill()
        parser.finish()

    def _token_by_token(self) -> Iterator[list[int]]:
        scores = []
        refusal = None
        try:
            for token in self._tokens.ready():
                if (score := self._parser.take(token)) is not None:
                    scores.append(score)
        except InputError as error:
            refusal = error
        if scores:
            yield scores
        if refusal:
            raise refusal


class PlainReader(dict[bytes, int]):
    """Reads scores by looking each word up, which is quicker than `int` and checks it too.

    >>> read = PlainReader(600).read
    >>> read("5 600 5 "), read("5 601 "), read("5,6 ")
    ([5, 600, 5], None, None)
    """

    def __init__(self, max_score: int) -> None:
        self._max_score = max_score

    def __missing__(self, word: bytes) -> int:
        if len(word) > 7 or not word.isdigit() or (score := int(word)) > self._max_score:
            raise KeyError(word)
        if len(self) < _REMEMBERED:
            self[word] = score
        return score

    def read(self, text: str) -> list[int] | None:
        """Return the scores, or None to leave the text to the general reader."""
        try:
            return list(map(self.__getitem__, text.encode().split()))
        except KeyError:
            return None


class StrictReader(Reader):
    """Reads as usual, then writes the numbers out cleanly and demands the same bytes."""

    def __init__(self, blocks: Iterable[bytes], parser: Parser, *, eager: bool = False) -> None:
        self._seen = bytearray()
        self._scores: list[int] = []
        super().__init__(self._record(blocks), parser, eager=eager)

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
