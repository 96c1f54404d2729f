"""Bytes to text, in whichever encoding people saved it."""

_ENCODINGS = ["utf_8", "gb18030", "utf_16", "utf_32"]


def decode(data: bytes) -> str:
    """Follow a byte-order mark, or else read UTF-8 or GBK. Damaged bytes get replacement marks.

    >>> {decode("成绩".encode(encoding)) for encoding in ("utf-8", "gbk", "utf-16")}
    {'成绩'}
    """
    from charset_normalizer import from_bytes  # Slow to import.

    best = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False
    ).best()
    return data.decode(errors="replace") if best is None else str(best)
