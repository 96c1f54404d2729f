"""The whole problem in one call."""

from __future__ import annotations

from algorithms._contest import MAX_SCORE
from algorithms._registry import AUTO, create

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import SupportsIndex, overload

    from algorithms._arguments import AnyArray, Array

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

    >>> solve([200, 300, 400, 500], 60)
    [200, 300, 400, 400]
    """
    return create(algorithm, percent, max_score=max_score).extend(scores)
