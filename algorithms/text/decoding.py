"""Bytes to text, in whichever encoding people saved it."""

import re
from collections.abc import Iterable, Iterator

from algorithms.text.errors import InputError

HELD_LIMIT = 256 << 20
_PIECE = 1 << 18
_ENCODINGS = ["utf_8", "gb18030", "utf_16", "utf_32"]


def decode(data: bytes) -> str:
    """Follow a byte-order mark, or else read UTF-8 or GBK, whichever fits better.

    Any bytes give some text.

    >>> {decode("成绩".encode(encoding)) for encoding in ("utf-8", "gbk", "utf-16")}
    {'成绩'}
    """
    if _is_plain(data):
        return data.decode()
    from charset_normalizer import from_bytes  # Slow to import.

    best = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False
    ).best()
    return str(best) if best else data.decode(errors="replace")


def _is_plain(data: bytes) -> bool:
    return data.isascii() and b"\0" not in data


def text_pieces(blocks: Iterable[bytes], *, by_line: bool = False) -> Iterator[str]:
    r"""Yield the text piece by piece, with every kind of line end turned into "\n".

    >>> "".join(text_pieces([b"1\r", b"\n2\xa3", b"\xac3"]))
    '1\n2，3'
    """
    after_return = False
    for whole in _decoded(blocks, by_line):
        for start in range(0, len(whole), _PIECE):
            piece = whole[start : start + _PIECE]
            text = piece.removeprefix("\n") if after_return else piece
            after_return = piece.endswith("\r")
            if "\r" in text:
                text = text.replace("\r\n", "\n").replace("\r", "\n")
            yield text if text.isascii() else re.sub("[\x85\u2028\u2029]", "\n", text)


def _decoded(blocks: Iterable[bytes], by_line: bool) -> Iterator[str]:
    """Pass ASCII straight on. Hold the rest to the end of the input, or of its line if asked."""
    held = bytearray()
    # Stands for the text already passed on, so that no later bytes look like a byte-order mark.
    lead = b""
    for block in blocks:
        if not held:
            plain = block if _is_plain(block) else re.split(rb"[^\x01-\x7f]", block, maxsplit=1)[0]
            yield plain.decode()
            lead, block = b" " if plain else lead, block[len(plain) :]
        held += block
        if len(held) > HELD_LIMIT:
            raise InputError(f"input that is not plain ASCII is limited to {HELD_LIMIT >> 20} MB")
        # UTF-16 and UTF-32 hold zero bytes, and cannot be cut at the byte for a line end.
        if by_line and re.search(b"[\r\n]", block) and b"\0" not in held:
            end = max(map(held.rfind, b"\r\n")) + 1
            end = len(held) if held[end:].isascii() else end
            yield decode(lead + held[:end])[len(lead) :]
            lead, held = b" ", held[end:]
    yield decode(lead + held)[len(lead) :]
