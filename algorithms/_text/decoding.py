"""Bytes to text, in whichever encoding people saved it. Block boundaries never change the text."""

from __future__ import annotations

import codecs
import re
from itertools import chain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_LOOK_BACK = 32


def decode(blocks: Iterable[bytes]) -> Iterator[str]:
    r"""Yield the text piece by piece, with every kind of line end turned into "\n".

    >>> "".join(decode([b"1\r", b"\n2\xa3", b"\xac3"]))
    '1\n2，3'
    """
    after_return = False
    for piece in _characters(iter(blocks)):
        if not piece:
            continue
        text = piece.removeprefix("\n") if after_return else piece
        after_return = piece.endswith("\r")
        if "\r" in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        if not text.isascii():
            text = re.sub("[\x85\u2028\u2029]", "\n", text)
        yield text


def _characters(blocks: Iterator[bytes]) -> Iterator[str]:
    start = b""
    for block in blocks:
        start += block
        if not any(mark.startswith(start) for mark in _MARKS):
            break
    rest = chain([start], blocks)
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return codecs.iterdecode(rest, encoding, "replace")
    return _utf8_or_gbk(rest)


def _utf8_or_gbk(blocks: Iterator[bytes]) -> Iterator[str]:
    """Read UTF-8 for as long as the bytes allow it, and GBK from there on."""
    pending = b""
    for block in blocks:
        pending += block
        if pending.isascii():
            yield pending.decode()
            pending = b""
            continue
        try:
            text, is_utf8 = codecs.utf_8_decode(pending)[0], True
        except UnicodeDecodeError as error:
            text, is_utf8 = pending[: error.start].decode(), False
        # Many GBK characters pass for two-byte UTF-8 letters, so those wait for what follows them.
        sure = text[:-_LOOK_BACK] + re.sub(r"[\xa1-\u07ff]+\Z", "", text[-_LOOK_BACK:])
        yield sure
        pending = pending[len(sure.encode()) :]
        if not is_utf8:
            yield from codecs.iterdecode(chain([pending], blocks), "gb18030", "replace")
            return
    yield pending.decode(errors="replace")
