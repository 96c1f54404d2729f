"""Decodes blocks of bytes into pieces of normalised text, and splits a piece into tokens."""

import codecs
import re
from collections.abc import Iterable, Iterator
from io import IncrementalNewlineDecoder

from algorithms.text.decoding import decode_input
from algorithms.text.errors import InputError, refused
from algorithms.text.language import translatable

HELD_LIMIT = 256 << 20
TOKEN_LIMIT = 256
PIECE_SIZE = 1 << 18

# A quoted cell, a word, or one punctuation character. A line end is a token too.
TOKEN = re.compile(r"""(?:"[^"\n]*"|'[^'\n]*'|[^ \t\n,;()\[\]{}])[^ \t\n,;()\[\]{}]*|[^ \t]""")

_FENCE = re.compile(r"(```+|~~~+)[ \t]*([A-Za-z][-+\w]*)?")  # A Markdown code fence.
_QUOTED_NUMBER = r""""[^"\n\d]*\d[^"\n]*"|'[^'\n\d]*\d[^'\n]*'"""
_DIGITS = b"0123456789"
_WIDE_BOMS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_SPACES = "\xa0\u1680\u180e\u202f\u205f\u2060\u3000\ufeff"
_TIDY = {
    **{code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)},  # The full-width forms.
    **dict.fromkeys([*map(ord, _SPACES), *range(0x2000, 0x2010)], ord(" ")),
    **str.maketrans("、【】“”‘’−\x85\u2028\u2029", ",[]\"\"''-\n\n\n"),
}
_TO_SHAPE = bytes.maketrans(_DIGITS + b";\t", b"0" * len(_DIGITS) + b", ")
_NOT_IN_SHAPE = bytes(range(256)).translate(None, _DIGITS + b" \t\n,;")


def pieces(blocks: Iterable[bytes], *, by_line: bool = False) -> Iterator[str]:
    r"""Yield the text in pieces, none of which ends inside a number.

    Digits and separators are yielded block by block. Anything else is buffered until the input
    ends, or with `by_line` until the line ends.

    >>> list(pieces([b"3 60\r\n20", b"0 30", "0，400".encode()]))
    ['3 60\n', '200 ', '300,400']
    """
    newlines, follows_cr = IncrementalNewlineDecoder(None, translate=True), False
    for text in filter(None, _decoded(blocks, by_line)):
        # A CR ends the line at once, so that live input need not wait to see if an LF follows.
        piece = newlines.decode(text.removeprefix("\n") if follows_cr else text, final=True)
        follows_cr = text.endswith("\r")
        yield piece.replace("\v", " ").replace("\f", " ")


def shape_of(piece: str) -> bytes:
    r"""Keep only the numbers, as zeros, and the spaces, commas and line ends around them.

    >>> shape_of('[85.0;\t"1,250"]\nabsent')
    b'000, 0\n'
    """
    if '"' in piece or "'" in piece:  # A quoted cell is one number at most.
        piece = re.sub(_QUOTED_NUMBER, "0", piece)
    return piece.encode().translate(_TO_SHAPE, _NOT_IN_SHAPE)


def check_is_text(text: str) -> None:
    """Refuse control characters, which nobody types."""
    if not text.isprintable() and (found := re.search("[\0-\b\v-\x1f\x7f]", text)):
        why = translatable(
            "found {text}, so this is a binary file or UTF-16 with no byte-order mark;"
            " save it as UTF-8 text"
        )
        raise refused(why, found[0])


def _decoded(blocks: Iterable[bytes], by_line: bool) -> Iterator[str]:
    held, is_plain = bytearray(), True
    for block in blocks:
        if is_plain and not by_line:  # Stay one block behind, so a short input is one piece.
            yield _take_whole_numbers(held)
        held += block
        is_plain = is_plain and _is_plain(block)
        # UTF-16 and UTF-32 are full of zero bytes, and cannot be cut at the byte for a line end.
        if not is_plain and not _may_have_wide_bom(held):
            if b"\0" in block:
                check_is_text("\0")
            if by_line and (end := max(held.rfind(byte, -len(block)) for byte in b"\r\n") + 1):
                yield from _tidied(decode_input(_take(held, end)))
                is_plain = _is_plain(held)
        if is_plain and by_line:
            yield _take_whole_numbers(held)
        if len(held) > HELD_LIMIT:
            raise InputError(
                f"input with more than digits and separators is limited to {HELD_LIMIT >> 20} MB"
            )
    yield from [held.decode()] if is_plain else _tidied(decode_input(_take(held, len(held))))


def _is_plain(data: bytes | bytearray) -> bool:
    return not data.translate(None, _DIGITS + b" \t\v\f\r\n,;")


def _may_have_wide_bom(start: bytearray) -> bool:
    return any(bom.startswith(start[: len(bom)]) for bom in _WIDE_BOMS)


def _take_whole_numbers(held: bytearray) -> str:
    """Leave trailing digits in the buffer, since the next block may continue that number."""
    end = len(held.rstrip(_DIGITS))
    if len(held) - end > TOKEN_LIMIT:  # Too long to be a score, so stop buffering it.
        end = len(held)
    return _take(held, end).decode()


def _take(held: bytearray, end: int) -> bytes:
    """Remove the first `end` bytes from the buffer, and return them."""
    taken = bytes(memoryview(held)[:end])
    del held[:end]
    return taken


def _tidied(text: str) -> Iterator[str]:
    """Normalise the text piece by piece, so that a large file of the wrong kind fails early."""
    if "\x1a" in text:
        text = re.sub(r"\x1a(?=\s*\Z)", " ", text)
    rest = ""
    for start in range(0, len(text), PIECE_SIZE):
        piece = rest + text[start : start + PIECE_SIZE].translate(_TIDY)
        end = len(piece)
        if start + PIECE_SIZE < len(text):
            end = next(filter(None, (piece.rfind(char) + 1 for char in "\n\r,;\t ")), end)
        piece, rest = piece[:end], piece[end:]
        yield _FENCE.sub(" ", piece) if "`" in piece or "~" in piece else piece
