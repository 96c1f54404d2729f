"""Converts text to NumPy arrays and back, without making a Python integer for each score."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from algorithms.arguments import Array

_PADDING = b" " * 8  # So that looking back from the first digit stays inside the array.


class ArrayReader:
    r"""Reads blocks that hold only digits, spaces and line feeds, and declines all others.

    >>> read = ArrayReader(100_000).read
    >>> read("7 600\n0 99999 ").tolist(), read("100001 "), read("5,6 ")
    ([7, 600, 0, 99999], None, None)
    """

    def __init__(self, max_score: int) -> None:
        self._max_score = max_score

    def read(self, text: str) -> Array | None:
        """Return the scores, or None to leave the text to the parser."""
        codes = np.frombuffer(b"%s%s " % (_PADDING, text.encode()), np.uint8)
        digits = codes - np.uint8(ord("0"))
        is_digit = digits < 10
        if not (is_digit | (codes == ord(" ")) | (codes == ord("\n"))).all():
            return None
        last_digits = (is_digit[:-1] > is_digit[1:]).nonzero()[0]

        # `values[i]` is the value of up to `width` digits that end at `i`. `full[i]` is true if
        # all `width` characters are digits. Each iteration doubles the width.
        values: NDArray[np.unsignedinteger] = digits * is_digit.view(np.uint8)
        full = is_digit
        for width, holds_double in ((1, np.uint8), (2, np.uint16), (4, np.uint32)):
            if not full.any():
                break
            leading = values[:-width] * full[width:].view(np.uint8)
            values = values.astype(holds_double, copy=False)
            values[width:] += leading.astype(holds_double, copy=False) * holds_double(10**width)
            full = np.concatenate((full[:width], full[width:] & full[:-width]))
        if full.any():  # Eight digits or more.
            return None
        scores = values.take(last_digits)
        return None if scores.max(initial=0) > self._max_score else scores.astype(np.int64)


class ArrayWriter:
    """Formats cutoffs by looking them up in a table of equal-width cells.

    >>> ArrayWriter(600).format_cutoffs(np.array([0, 600, 42]))
    b' 0 600 42'
    """

    def __init__(self, max_score: int) -> None:
        width = 4 if max_score < 1000 else 8
        numbers = np.arange(max_score + 1, dtype=np.uint32)
        cells = np.zeros((len(numbers), width), np.uint8)  # Zero bytes fill the unused places.
        cells[:, 0] = ord(" ")
        for place in range(len(str(max_score))):
            lowest = 10**place if place else 0
            cells[lowest:, -1 - place] = numbers[lowest:] // 10**place % 10 + ord("0")
        self._cells = cells.view(f"u{width}").ravel()

    def format_cutoffs(self, cutoffs: Array) -> bytes:
        """Return the cutoffs, each with a space before it."""
        text = self._cells.take(cutoffs).tobytes()
        return text.translate(None, b"\0") if b"\0" in text else text
