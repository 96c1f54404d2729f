"""How bad input is reported, and how a user's text is made safe to show."""

from algorithms.text.language import tr


class InputError(ValueError):
    """Input that is refused. The message is one line, for the person who wrote the input."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.hint = hint  # Only the solver shows the hint, which may name its flags.


class VoidCutoffsError(InputError):
    """The numbers already read were not scores after all, so any printed cutoffs are wrong."""


def refused(sentence: str, text: str, hint: str = "", **values: object) -> InputError:
    """Return an error whose sentence quotes the user's text as `{text}`."""
    return InputError(tr(sentence, text=quoted(text), **values), hint)


def printable(text: str) -> str:
    r"""Escape control characters and invisible ones, so that the text is safe on a terminal.

    >>> print(printable("红\x1b[2J"))
    红\x1b[2J
    """
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str, limit: int = 24) -> str:
    """Quote the start of a user's text for a message.

    >>> print(quoted("5O0"), quoted("1234567", limit=4))
    '5O0' '1234...'
    """
    shown = ""
    for char in text:
        if len(shown) >= limit:
            return f"'{shown}...'"
        shown += printable(char)
    return f"'{shown}'"
