"""Reads an input for every command: blocks of bytes in, batches of checked scores out."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from algorithms.arguments import Array
from algorithms.text import hints
from algorithms.text.errors import InputError, VoidCutoffsError
from algorithms.text.layout import Layout
from algorithms.text.parser import Parser
from algorithms.text.titles import Titles
from algorithms.text.tokens import TOKEN, pieces

_REMEMBERED = 4096
_UP_TO_FIRST_SCORE = re.compile(r"[ \t\n,;(\[{]*([0-9]+)(?=[ \t\n,;])")
_AFTER_LAST_SCORE = " \t\n,;)]}"


class Reader:
    r"""Reads the header in its constructor, and the scores on demand. Raises `InputError`.

    >>> reader = Reader([b"3 60\n200 30", b"0, 400\n"], Parser(max_score=600))
    >>> reader.parser.percent, list(reader.batches())
    (60, [[200], [300, 400]])
    """

    def __init__(self, blocks: Iterable[bytes], parser: Parser, *, by_line: bool = False) -> None:
        self.parser = parser
        self._layout = Layout() if parser.percent else None
        self._titles = Titles(above_header=not parser.percent)
        self._pieces = pieces(blocks, by_line=by_line)
        self._pieces = chain([self._read_header()], self._pieces)
        if self._layout and by_line:
            self._pieces = self._layout.by_line(self._pieces)
        self._read_max_score()
        self._read_plain: Callable[[str], list[int] | Array | None]
        self._read_plain = _Lookup(parser.max_score).read

    @property
    def note(self) -> str | None:
        return self._titles.note

    def use_arrays(self) -> None:
        """From now on, give the scores of plain text as NumPy arrays."""
        from algorithms.tuned.text import ArrayReader

        # After one large block is freed, glibc keeps smaller blocks for reuse. Without this, each
        # batch's temporary arrays would go back to the system, which is slow.
        bytes(1 << 24)
        self._read_plain = ArrayReader(self.parser.max_score).read

    def batches(self) -> Iterator[list[int] | Array]:
        """Yield the scores as they arrive. A bad score raises after those before it are yielded."""
        for piece in self._pieces:
            first_line = self.parser.line
            if self._layout:
                self._layout.check(piece, first_line)
            try:
                yield from self._scores_in(piece)
            except InputError as error:
                row = piece.split("\n")[self.parser.line - first_line]
                raise self._refusal(error, row) from None
        self._finish()

    def _scores_in(self, piece: str) -> Iterator[list[int] | Array]:
        """Read the middle of the piece in bulk, and give both ends to the parser.

        The parser then sees any bracket at either end, and keeps track of its place in the row.
        """
        first = _UP_TO_FIRST_SCORE.match(piece)
        end = len(piece.rstrip(_AFTER_LAST_SCORE))
        if not first or first.end() == end:
            yield from self._token_by_token(piece)
            return
        scores = self._read_plain(_with_spaces(piece[first.start(1) : end]))
        first_score = list(self._token_by_token(first[0]))
        if scores is not None and self.parser.take_plain(piece[first.end() : end], len(scores) - 1):
            yield scores
            yield from self._token_by_token(piece[end:])
        else:
            yield from first_score
            yield from self._token_by_token(piece[first.end() :])

    def _token_by_token(self, text: str) -> Iterator[list[int]]:
        scores = []
        try:
            for token in TOKEN.findall(text):
                if (score := self.parser.take(token)) is not None:
                    scores.append(score)
        except InputError:
            if scores:
                yield scores
            raise
        if scores:
            yield scores

    def _read_header(self) -> str:
        """Read any titles and the header. Return the unread part of the last piece."""
        parser, unfinished = self.parser, ""
        for piece in self._pieces:
            try:
                if not parser.count:
                    piece, unfinished = self._below_titles(unfinished + piece), ""
                    if _is_blank(piece):  # The line may continue in the next piece.
                        unfinished = piece.strip()[:1]
                        continue
                rest = self._after_header(piece)
            except InputError as error:
                raise self._refusal(error) from None
            if parser.percent:
                return rest
        self._finish()
        return ""

    def _after_header(self, piece: str) -> str:
        """Parse tokens until the percent is known, and return the rest of the piece."""
        end = 0
        for token in TOKEN.finditer(piece):
            if self.parser.percent:
                break
            self.parser.take(token[0])
            end = token.end()
        return piece[end:]

    def _below_titles(self, piece: str) -> str:
        """Skip titles and blank lines, and return the rest."""
        for match in re.finditer(r".+\n?|\n+", piece):
            line = match[0]
            if self._titles.take(self.parser.line, line):
                self.parser.is_below_title = True
            elif not (_is_blank(line) and line.endswith("\n")):
                return piece[match.start() :]
            self.parser.line += line.count("\n")
        return ""

    def _read_max_score(self) -> None:
        if not self._titles.lines:
            return
        line, title = self._titles.lines[0]
        try:
            if self.parser.take_max_score(title):
                del self._titles.lines[0]
        except InputError as error:
            raise InputError(f"line {line}, max_score: {error}") from None

    def _finish(self) -> None:
        try:
            self.parser.finish()
        except InputError as error:
            raise self._refusal(error) from None

    def _refusal(self, error: InputError, row: str = "") -> InputError:
        """Return the error with its line number, and with the hint that fits its row."""
        parser, titles = self.parser, self._titles.lines
        error = parser.located(error)
        why = str(error)
        if titles and not parser.scores_read:
            why = self._titles.add_last_to(why)
            if len(titles) > 1 and not parser.percent:  # A table's rows look like titles.
                row = titles[-1][1]
        if not hints.has_name(row):
            return InputError(why, error.hint)
        if not self._layout:
            return InputError(why, hints.NAMES_AND_NO_HEADER)
        return (VoidCutoffsError if parser.row_has_score else InputError)(why, hints.NAMES)


def _is_blank(text: str) -> bool:
    """A spreadsheet writes an empty row as separators and quotes."""
    return not text.strip(' \t,;"\n')


def _with_spaces(text: str) -> str:
    return text.replace(",", " ").replace(";", " ").replace("\t", " ")


class _Lookup(dict[bytes, int]):
    """Reads scores through a cache of valid words, which is faster than `int` and a range check.

    >>> read = _Lookup(600).read
    >>> read("5 600 5"), read("5 601"), read("5,6")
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
        """Return the scores, or None to leave the text to the parser."""
        try:
            return list(map(self.__getitem__, text.encode().split()))
        except KeyError:
            return None
