"""The whole problem in one call."""

from __future__ import annotations

from algorithms._arguments import is_array
from algorithms._contest import MAX_SCORE
from algorithms._registry import AUTO, choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import SupportsIndex, overload

    from algorithms._array import AnyArray, Array

# Where `vectorized` overtakes `cursor`. A list must also pay for importing NumPy and converting.
_LONG_ARRAY = 10_000
_LONG_LIST = 2_000_000

if TYPE_CHECKING:

    @overload
    def solve(  # type: ignore[overload-overlap]
        scores: AnyArray, percent: int, *, algorithm: str = ..., max_score: int = ...
    ) -> Array: ...
    @overload
    def solve(
        scores: Iterable[SupportsIndex], percent: int, *, algorithm: str = ..., max_score: int = ...
    ) -> list[int]: ...


def solve(
    scores: Iterable[SupportsIndex],
    percent: int,
    *,
    algorithm: str = AUTO,
    max_score: int = MAX_SCORE,
) -> list[int] | Array:
    """Return the cutoff after each score: a list, or an int64 NumPy array when given an array.

    Examples:
        >>> solve([200, 300, 400, 500], 60)
        [200, 300, 400, 400]
    """
    if is_array(scores):
        numpy_pays = scores.size >= _LONG_ARRAY
    else:
        numpy_pays = isinstance(scores, list | tuple) and len(scores) >= _LONG_LIST
    board_class = choose(algorithm, max_score, numpy_pays=numpy_pays).load()
    return board_class(percent, max_score=max_score).extend(scores)
