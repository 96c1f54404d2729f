"""A short cut for text that is nothing but scores and whitespace."""

from __future__ import annotations

_REMEMBERED = 4096


class PlainReader(dict[bytes, int]):
    """Reads scores by looking each word up, which is quicker than `int` and checks it too.

    >>> read = PlainReader(600).read
    >>> read("5 600 5 "), read("5 601 "), read("5,6 ")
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
        """Return the scores, or None to leave the text to the general reader."""
        try:
            return list(map(self.__getitem__, text.encode().split()))
        except KeyError:
            return None
