"""The contest's rule for how many places win."""

from __future__ import annotations

from itertools import chain, cycle

TYPE_CHECKING = False  # Importing `typing` would slow the solver's start.
if TYPE_CHECKING:
    from collections.abc import Iterator

    from algorithms._array import Array


def quota(count: int, percent: int) -> int:
    """Return the number of winning places among `count` scores.

    Multiply first and stay in integers: `50 * (58 / 100)` is 28.999999999999996.

    >>> quota(50, 58), quota(1, 60), quota(0, 60)
    (29, 1, 0)
    """
    return max(1, count * percent // 100) if count else 0


def quotas(counts: Array, percent: int) -> Array:
    """Return `quota` for each of a NumPy array of counts, none of them 0."""
    places = counts * percent // 100
    places[places == 0] = 1
    return places


def quota_gains(count: int, percent: int) -> Iterator[int]:
    """Yield what each score after the first `count` adds to the quota: 0 or 1, without end.

    >>> gains = quota_gains(0, 60)
    >>> [next(gains) for _ in range(10)]
    [1, 0, 0, 1, 1, 0, 1, 0, 1, 1]
    """

    def hundred_gains(start: int) -> Iterator[int]:
        return (quota(p + 1, percent) - quota(p, percent) for p in range(start, start + 100))

    # Past 100 scores the minimum of one no longer matters, and the gains repeat.
    return chain(hundred_gains(count), cycle(hundred_gains(count + 100)))
