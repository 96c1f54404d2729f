"""The library's ranges, and the checks that keep bad values away from a board."""

from __future__ import annotations

import operator
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias, TypeGuard

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# In quotes, because NumPy is slow to import and most inputs do not need it.
AnyArray: TypeAlias = "NDArray[np.integer[Any]]"
Array: TypeAlias = "NDArray[np.int64]"

PERCENT_LIMIT = 100
MAX_SCORE_LIMIT = 1_000_000


def checked_int(name: str, value: SupportsIndex, low: int, high: int, hint: str = "") -> int:
    """Return `value` as a plain int, or raise TypeError or ValueError.

    >>> checked_int("percent", 0, 1, 100)
    Traceback (most recent call last):
    ValueError: percent must be from 1 to 100, not 0
    """
    try:
        # Some versions of NumPy let their booleans pass for integers.
        if isinstance(value, bool) or getattr(value, "dtype", "") == "bool":
            raise TypeError
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None
    if not low <= number <= high:
        shown = number if number.bit_length() <= 64 else "a number of 20 digits or more"
        raise ValueError(f"{name} must be from {low} to {high}, not {shown}{hint}")
    return number


def checked_score(name: str, value: SupportsIndex, max_score: int) -> int:
    return checked_int(name, value, 0, max_score, " (max_score sets the highest score)")


def checked_list(scores: Iterable[SupportsIndex], max_score: int) -> list[int]:
    """Return the scores as a new list of plain ints, or raise for the first bad one."""
    values: list[Any] = list(scores)
    if set(map(type, values)) == {int} and min(values) >= 0 and max(values) <= max_score:
        return values
    return [checked_score(f"score {p}", value, max_score) for p, value in enumerate(values, 1)]


def is_array(scores: object) -> TypeGuard[AnyArray]:
    """Check for a NumPy array without importing NumPy."""
    numpy = sys.modules.get("numpy")
    return numpy is not None and isinstance(scores, numpy.ndarray)


def checked_array(scores: AnyArray, max_score: int) -> Array:
    """Return the scores as an int64 array, or raise for the first bad one."""
    import numpy as np

    if scores.ndim != 1:
        raise TypeError(f"scores must be an array of one dimension, not {scores.ndim}")
    # Subclasses are checked one by one, because a masked array hides values from `max`.
    if type(scores) is np.ndarray and scores.dtype.kind in "iu":
        converted = scores.astype(np.int64, copy=False)
        # Read as unsigned, a negative score is huge, so one pass checks both ends of the range.
        if converted.view(np.uint64).max(initial=0) <= max_score:
            return converted
    values = scores.tolist() if scores.dtype.kind in "iu" else scores
    return np.array(checked_list(values, max_score), dtype=np.int64)
