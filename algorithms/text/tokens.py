"""Blocks of bytes to pieces of tidy text, and a piece to its tokens."""

import codecs
import re
from collections.abc import Iterable, Iterator

from algorithms.text.decoding import decode
from algorithms.text.errors import InputError

HELD_LIMIT = 256 << 20
TOKEN_LIMIT = 256

# A quoted cell, a word, or one mark. A line end is a mark.
TOKEN = re.compile(r"""(?:"[^"\n]*"|'[^'\n]*'|[^ \n,;()\[\]{}])[^ \n,;()\[\]{}]*|[^ ]""")

_PIECE = 1 << 18
_FENCE = re.compile(r"(```+|~~~+) *([A-Za-z][-+\w]*)?")  # Markdown's.
_DIGITS = b"0123456789"
_WIDE_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_SPACES = "\xa0\u1680\u180e\u202f\u205f\u2060\u3000\ufeff"
_TIDY = {
    **{code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)},  # The full-width forms.
    **dict.fromkeys([*map(ord, _SPACES), *range(0x2000, 0x2010)], ord(" ")),
    **str.maketrans("、【】“”‘’−\x85\u2028\u2029", ",[]\"\"''-\n\n\n"),
}


def pieces(blocks: Iterable[bytes], *, by_line: bool = False) -> Iterator[str]:
    r"""Yield the text in pieces, none of which ends inside a number.

    Digits and white space are passed on as they come. Anything else is held to the end of the
    input, or of its line.

    >>> list(pieces([b"3 60\r\n20", b"0 30", "0，400".encode()]))
    ['3 60\n', '200 ', '300,400']
    """
    held, is_plain = bytearray(), True
    for block in blocks:
        held += block
        is_plain = is_plain and _is_plain(block)
        # UTF-16 and UTF-32 cannot be cut at the byte for a line end.
        if by_line and not is_plain and not held.startswith(_WIDE_MARKS):
            end = max(held.rfind(mark, -len(block)) for mark in b"\r\n") + 1
            if end:
                yield from _tidied(_take(held, end))
                is_plain = _is_plain(held)
        if is_plain:
            end = len(held.rstrip(_DIGITS))
            if len(held) - end > TOKEN_LIMIT:  # It will be refused, so it need not be whole.
                end = len(held)
            yield _with_plain_spaces(_take(held, end).decode())
        elif len(held) > HELD_LIMIT:
            raise InputError(
                f"input with more than digits and white space is limited to {HELD_LIMIT >> 20} MB"
            )
    yield from [_with_plain_spaces(held.decode())] if is_plain else _tidied(bytes(held))


def _is_plain(data: bytes | bytearray) -> bool:
    return not data.translate(None, _DIGITS + b" \t\v\f\r\n")


def _take(held: bytearray, end: int) -> bytes:
    """Cut off its start. A last CR waits, since an LF may follow it."""
    taken = bytes(held[:end]).removesuffix(b"\r")
    del held[: len(taken)]
    return taken


def _with_plain_spaces(text: str) -> str:
    if "\r" in text:  # Much quicker than replacing nothing.
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.replace("\t", " ").replace("\v", " ").replace("\f", " ")


def _tidied(data: bytes) -> Iterator[str]:
    """Tidy it piece by piece, so that a large file of the wrong kind is refused at once."""
    text, rest = re.sub(r"\x1a(?=\s*\Z)", " ", _with_plain_spaces(decode(data))), ""
    for start in range(0, len(text), _PIECE):
        piece = rest + text[start : start + _PIECE].translate(_TIDY)
        end = len(piece)
        if start + _PIECE < len(text):
            end = next(filter(None, (piece.rfind(mark) + 1 for mark in "\n,; ")), end)
        piece, rest = piece[:end], piece[end:]
        yield _FENCE.sub(" ", piece) if "`" in piece or "~" in piece else piece
