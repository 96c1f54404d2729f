"""One cell to one whole number."""

import re

from algorithms._text.errors import InputError, quoted
from algorithms._text.tokens import QUOTES, SPACES, TOKEN_LIMIT

_FROM_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}


def check_is_text(text: str) -> None:
    """Refuse control characters, which nobody types."""
    if not text.isprintable() and (found := re.search("[\0-\b\x0e-\x19\x1b-\x1f\x7f]", text)):
        raise InputError(
            f"found {quoted(found[0])}, so this is a binary file or UTF-16 with no byte-order mark;"
            " save it as UTF-8 text"
        )


def unwrap(cell: str) -> str:
    """Return what a cell holds, without its quotes and in ASCII digits.

    >>> unwrap('" ２００ "')
    '200'
    """
    check_is_text(cell)
    if len(cell) > TOKEN_LIMIT:
        raise InputError(f"{quoted(cell)} is longer than {TOKEN_LIMIT} characters")
    if "\ufffd" in cell:
        raise InputError(f"{quoted(cell)} is not UTF-8, UTF-16 or GBK text")
    if len(cell) > 1 and QUOTES.get(cell[0]) == cell[-1]:
        cell = cell[1:-1].strip(SPACES)
    return cell.translate(_FROM_FULL_WIDTH)


def whole_number(text: str, cell: str, low: int, high: int | None) -> int:
    """Return the number that `text` spells. Messages quote `cell`, which is what the user wrote.

    >>> whole_number("+007.0", "+007.0", 0, 600)
    7
    """
    negative = text.startswith(("-", "−"))
    digits, _, fraction = (text[1:] if negative else text.removeprefix("+")).partition(".")
    if not ((digits + fraction).isascii() and (digits + fraction).isdigit()):
        raise InputError(f"{quoted(cell)} is not a number")
    if fraction.strip("0") or not digits:
        raise InputError(f"{quoted(cell)} is not a whole number")
    number = int(digits)
    if negative or number < low or (high is not None and number > high):
        allowed = f"{low} or more" if high is None else f"{low} to {high}"
        raise InputError(f"{quoted(cell)} is out of range ({allowed})")
    if fraction == "000" and 0 < number < 1000 and high is not None and number * 1000 <= high:
        raise InputError(f"{quoted(cell)} could mean {number} or {number * 1000}; drop the point")
    return number
