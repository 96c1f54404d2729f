"""Bytes to text, in the encodings that people's files use."""

_ENCODINGS = ["utf_8", "gb18030", "utf_16", "utf_32"]


def decode_input(data: bytes) -> str:
    r"""Follow a byte-order mark, or else take the first encoding in which the bytes are valid.

    Numbers give no clue to a language, so a guess would take some UTF-8 for GBK.

    >>> decode_input(b"96\xc2\xa0531"), decode_input("成绩".encode("gbk"))
    ('96\xa0531', '成绩')
    """
    import logging

    from bs4 import UnicodeDammit  # Slow to import.

    logging.getLogger("bs4.dammit").disabled = True  # It logs a false warning on an empty file.
    return UnicodeDammit(data, user_encodings=["utf-8", "gb18030", "cp1252"]).unicode_markup or ""


def decode(data: bytes, errors: str = "replace") -> str:
    """Follow a byte-order mark, or else read UTF-8 or GBK, whichever gives the likelier text.

    A short comment or name in GBK is often valid UTF-8 too. Invalid bytes become U+FFFD.

    >>> {decode("成绩".encode(encoding)) for encoding in ("utf-8", "gbk", "utf-16")}
    {'成绩'}
    """
    from charset_normalizer import from_bytes  # Slow to import.

    best = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False
    ).best()
    return data.decode(errors=errors) if best is None else str(best)


def decode_name(data: bytes) -> str:
    r"""Escape invalid bytes, so that two different file names stay different.

    >>> decode_name(b"Zo\xeb"), decode_name(b"Zo\xe9")
    ('Zo%eb', 'Zo%e9')
    """
    return decode(data, "backslashreplace").replace("\\x", "%")
