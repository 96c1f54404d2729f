"""The one reader: blocks of bytes in, batches of checked scores out."""

from __future__ import annotations

from algorithms._text.decoding import decode
from algorithms._text.errors import InputError
from algorithms._text.header import read_header
from algorithms._text.parser import Parser
from algorithms._text.tokens import TokenStream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import TypeVar

    from algorithms._array import Array

    Batch = TypeVar("Batch", bound=list[int] | Array)


class Reader:
    r"""Reads the header when it is made, and the scores on demand. Raises `InputError`.

    >>> reader = Reader([b"3 60%\n200, 30", b"0, 400\n"], Parser(max_score=600))
    >>> reader.count, reader.percent, list(reader.batches(lambda text: None))
    (3, 60, [[200], [300, 400]])
    """

    def __init__(self, blocks: Iterable[bytes], parser: Parser, *, eager: bool = False) -> None:
        self._tokens = TokenStream(decode(blocks))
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
