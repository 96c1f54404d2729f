"""The one reader: blocks of bytes in, batches of checked scores out."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from algorithms.arguments import Array
from algorithms.text.errors import InputError, quoted, refused
from algorithms.text.language import later, tr
from algorithms.text.parser import NO_NAMES, Parser, check_is_text
from algorithms.text.tokens import TOKEN, pieces

TITLES_LIMIT = 20

_REMEMBERED = 4096
_LETTER = r"[^\W\d_]"


class Reader:
    r"""Reads the header when it is made, and the scores on demand. Raises `InputError`.

    >>> reader = Reader([b"3 60\n200 30", b"0, 400\n"], Parser(max_score=600))
    >>> reader.parser.percent, list(reader.batches())
    (60, [[200], [300, 400]])
    """

    def __init__(self, blocks: Iterable[bytes], parser: Parser, *, by_line: bool = False) -> None:
        self.parser = parser
        self._titles: list[tuple[int, str]] = []
        self._pieces = pieces(blocks, by_line=by_line)
        try:
            rest = self._read_header()
        except InputError as error:
            raise self._refusal(error) from None
        self._pieces = chain([rest], self._pieces)
        self._read_max_score()
        self._read_plain: Callable[[str], list[int] | Array | None]
        self._read_plain = _Lookup(parser.max_score).read

    @property
    def note(self) -> str | None:
        if not self._titles:
            return None
        lines = "1 line" if len(self._titles) == 1 else f"{len(self._titles)} lines"
        above = "header" if self.parser.count else "scores"
        shown = ", ".join(quoted(title) for _, title in self._titles)
        return f"skipped {lines} above the {above}: {shown}"

    def use_arrays(self) -> None:
        """From now on, give the scores of plain text as NumPy arrays."""
        from algorithms.tuned.text import ArrayReader

        # Once glibc has seen one large block freed, it keeps smaller ones for reuse. Otherwise it
        # gives each batch's scratch arrays back to the system, which is slow.
        bytes(1 << 24)
        self._read_plain = ArrayReader(self.parser.max_score).read

    def batches(self) -> Iterator[list[int] | Array]:
        """Yield the scores as they arrive. All that precede a fault come before its error."""
        parser = self.parser
        scores: list[int] = []
        try:
            for piece in self._pieces:
                plain = self._read_plain(piece)
                if plain is not None and parser.take_plain(piece, len(plain)):
                    yield plain
                    continue
                for token in TOKEN.findall(piece if parser.count else self._pairs_quoted(piece)):
                    if (score := parser.take(token)) is not None:
                        scores.append(score)
                if scores:
                    yield scores
                    scores = []
            parser.finish()
        except InputError as error:
            if scores:
                yield scores
            raise self._refusal(error) from None

    def _pairs_quoted(self, piece: str) -> str:
        """No count guards scores alone, so in a column `85,5` is one cell, and is refused."""
        has_rows = self.parser.scores_read or "\n" in piece.strip()
        is_column = has_rows and not re.search(",.*,", piece)
        return re.sub(r"(?m)^ *\d+, *\d+ *$", r'"\g<0>"', piece) if is_column else piece

    def _read_header(self) -> str:
        """Return what is left of the piece in which it ends."""
        parser = self.parser
        for piece in self._pieces:
            if not (piece := piece if parser.count else self._below_titles(piece)):
                continue
            if parser.percent:
                return piece
            for token in TOKEN.finditer(piece):
                parser.take(token[0])
                if parser.percent:
                    return piece[token.end() :]
        parser.finish()
        return ""

    def _read_max_score(self) -> None:
        if not self._titles:
            return
        line, title = self._titles[0]
        try:
            if self.parser.take_max_score(title):
                del self._titles[0]
        except InputError as error:
            raise InputError(f"line {line}, max_score: {error}") from None

    def _below_titles(self, piece: str) -> str:
        """A title holds a letter. Above scores alone it has no digit, as it could be a slip."""
        parser = self.parser
        for match in re.finditer(r".+\n?|\n+", piece):
            line = match[0]
            if re.search(_LETTER, line) and not (parser.percent and re.search(r"\d", line)):
                check_is_text(line)
                if len(self._titles) == TITLES_LIMIT:
                    why = later("{text} is past the limit of {limit} lines of text at the top")
                    raise refused(why, line.strip(), limit=TITLES_LIMIT)
                self._titles.append((parser.line, line.strip()))
                parser.is_below_title = True
            elif line.strip(' ,;"\n'):
                return piece[match.start() :]
            parser.line += line.count("\n")
        return ""

    def _refusal(self, error: InputError) -> InputError:
        """Say where it is. A title just above it may be a mistyped header, or a row with a name."""
        error = self.parser.located(error)
        if not self._titles or self.parser.scores_read:
            return error
        number, title = self._titles[-1]
        letter = next(at for at, char in enumerate(title) if re.match(_LETTER, char))
        shown = quoted(title if letter < 16 else f"...{title[letter - 8 :]}")
        why = tr("{why} (line {line}, {text}, holds a letter and was skipped)")
        hint = NO_NAMES if self._titles[1:] else error.hint
        return InputError(why.format(why=error, line=number, text=shown), hint)


class _Lookup(dict[bytes, int]):
    """Reads scores by looking each word up, which is quicker than `int` and checks it too.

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
