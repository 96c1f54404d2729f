"""Text to tokens (line ends, punctuation marks, fences and cells), and a cell to its number."""

import re
from collections.abc import Iterator

from algorithms.text.errors import refused
from algorithms.text.language import later

TOKEN_LIMIT = 256

SPACES = (
    " \t\v\f\xa0\u1680\u180e\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u200b\u200c\u200d\u200e\u200f\u202f\u205f\u2060\u3000\ufeff"
)
COMMAS = ",，、"
SEMICOLONS = ";；"
BRACKETS = dict(zip("[({［（｛【", "])}］）｝】", strict=True))
QUOTES = dict(zip("\"'“‘＂", "\"'”’＂", strict=True))
CTRL_Z = "\x1a"
MARKS = COMMAS + SEMICOLONS + "".join(BRACKETS) + "".join(BRACKETS.values()) + CTRL_Z

_WORD = f"[^{re.escape(SPACES + MARKS)}\n`]"
_QUOTED = "|".join(f"{left}[^{right}\n]*{right}?" for left, right in QUOTES.items())
_TOKEN = re.compile(f"`+(?:[A-Za-z][-+A-Za-z0-9]*)?|(?:{_QUOTED}|{_WORD}){_WORD}*|[^{SPACES}]")
_EMPTY_ROWS = re.compile(f"[{SPACES}{COMMAS}{SEMICOLONS}\n]*\n")
_FROM_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}


def is_fence(text: str) -> bool:
    """Tell whether this is a Markdown fence, perhaps with the name of a language.

    >>> is_fence("```"), is_fence("~~~ text"), is_fence("`5`"), is_fence("~~~5")
    (True, True, False, False)
    """
    return text.startswith(("```", "~~~")) and bool(
        re.fullmatch("(`+|~+) *([A-Za-z][-+A-Za-z0-9]*)?", text)
    )


class TokenStream:
    """A window on text that arrives in pieces. A token that a piece cuts short waits for more."""

    def __init__(self, pieces: Iterator[str]) -> None:
        self._pieces = pieces
        self._text = ""
        self._at = 0
        self.ended = False

    def refill(self) -> None:
        """Wait for the next piece, or for the end."""
        piece = next(self._pieces, None)
        if piece is None:
            self.ended = True
        else:
            self._text, self._at = self._text[self._at :] + piece, 0

    def ready(self) -> Iterator[str]:
        """Yield and consume the whole tokens that have arrived."""
        for match in _TOKEN.finditer(self._text, self._at):
            token = match[0]
            may_grow = match.end() == len(self._text) and token != "\n" and not self.ended
            if may_grow and len(token) <= TOKEN_LIMIT:
                self._at = match.start()
                return
            self._at = match.end()
            yield token[: TOKEN_LIMIT + 1]
        self._at = len(self._text)

    def next_token(self) -> str | None:
        """Wait for the next token. Return None at the end."""
        while (token := next(self.ready(), None)) is None and not self.ended:
            self.refill()
        return token

    def peek_line(self, limit: int) -> tuple[str, bool]:
        """Return up to `limit` arrived characters of this line, and whether the line ends there."""
        end = self._text.find("\n", self._at, self._at + limit)
        if end >= 0:
            return self._text[self._at : end], True
        line = self._text[self._at : self._at + limit]
        return line, self.ended and len(line) < limit

    def peek_words(self) -> str:
        """Return what has arrived, up to its last plain space."""
        end = max(self._text.rfind(space, self._at) for space in " \t\n")
        return self._text[self._at : end + 1]

    def peek_empty_rows(self) -> str:
        """Return the coming lines that have arrived and hold only spaces and separators."""
        found = _EMPTY_ROWS.match(self._text, self._at)
        return found[0] if found else ""

    def skip(self, length: int) -> None:
        """Consume text that was peeked at."""
        self._at += length


def check_is_text(text: str) -> None:
    """Refuse control characters, which nobody types."""
    if not text.isprintable() and (found := re.search("[\0-\b\x0e-\x19\x1b-\x1f\x7f]", text)):
        why = later(
            "found {text}, so this is a binary file or UTF-16 with no byte-order mark;"
            " save it as UTF-8 text"
        )
        raise refused(why, found[0])


def unwrap(cell: str) -> str:
    """Return what a cell holds, without its quotes and in ASCII digits.

    >>> unwrap('" ２００ "')
    '200'
    """
    check_is_text(cell)
    if len(cell) > TOKEN_LIMIT:
        raise refused(later("{text} is longer than {limit} characters"), cell, limit=TOKEN_LIMIT)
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
        raise refused(later("{text} is not a number"), cell)
    if fraction.strip("0") or not digits:
        raise refused(later("{text} is not a whole number"), cell)
    number = int(digits)
    if negative or number < low or (high is not None and number > high):
        if high is None:
            raise refused(later("{text} is out of range ({low} or more)"), cell, low=low)
        raise refused(later("{text} is out of range ({low} to {high})"), cell, low=low, high=high)
    if fraction == "000" and 0 < number < 1000 and high is not None and number * 1000 <= high:
        raise refused(later("{text} could mean {n} or {n}000; drop the point"), cell, n=number)
    return number
