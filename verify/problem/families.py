"""The named shapes that large inputs come in."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.random import RandomState
from numpy.typing import NDArray

from algorithms.contest import MAX_SCORE

Array = NDArray[np.int64]
Family = Callable[[RandomState, int, int], Array]


def _uniform(random: RandomState, count: int, top: int) -> Array:
    return random.randint(0, top + 1, count, dtype=np.int64)


def _bell(random: RandomState, count: int, top: int) -> Array:
    return random.normal(top / 2, top / 6, count).round().clip(0, top).astype(np.int64)


def _few_distinct(random: RandomState, count: int, top: int) -> Array:
    return _uniform(random, 5, top)[_uniform(random, count, 4)]


def _all_equal(random: RandomState, count: int, top: int) -> Array:
    return _uniform(random, 1, top).repeat(count)


def _ascending(random: RandomState, count: int, top: int) -> Array:
    return np.sort(_uniform(random, count, top))


def _descending(random: RandomState, count: int, top: int) -> Array:
    return _ascending(random, count, top)[::-1].copy()


def _extremes(random: RandomState, count: int, top: int) -> Array:
    return _uniform(random, count, 1) * top


def _mostly_zero(random: RandomState, count: int, top: int) -> Array:
    scores = _uniform(random, count, top)
    scores[_uniform(random, count, 3) > 0] = 0
    return scores


def _zigzag(random: RandomState, count: int, top: int) -> Array:
    scores = _ascending(random, count, top) // 2
    scores[::2] = top - scores[::2]
    return scores


def _sweeping(random: RandomState, count: int, top: int, sprinkle: float = 0) -> Array:
    """A few of each score, then runs of `top` and 0 that drag a 50% cutoff from end to end."""
    scores = np.empty(count, np.int64)
    start = min(count // 4, 3 * top)
    scores[:start] = random.permutation(np.linspace(0, top, start).round().astype(np.int64))
    lead, value = 0, top  # How far this run's value is behind, and what it is.
    between = start
    while start < count:
        length = min(int((lead + between) / (1 - 2 * sprinkle)) + 2, count - start)
        run = scores[start : start + length]
        run[:] = value
        sprinkled = np.flatnonzero(random.random_sample(length) < sprinkle)
        run[sprinkled] = _uniform(random, len(sprinkled), top)
        between += len(sprinkled)
        lead, value, start = length - len(sprinkled) - lead, top - value, start + length
    return scores


FAMILIES: dict[str, Family] = {
    "uniform": _uniform,
    "bell": _bell,
    "few-distinct": _few_distinct,
    "all-equal": _all_equal,
    "ascending": _ascending,
    "descending": _descending,
    "extremes": _extremes,
    "mostly-zero": _mostly_zero,
    "zigzag": _zigzag,
    "sweeping": _sweeping,
    "sweeping-sprinkled": partial(_sweeping, sprinkle=0.002),
}


def generate(family: str, count: int, seed: int = 0, max_score: int = MAX_SCORE) -> Array:
    """Return `count` scores of this family.

    `RandomState` is the NumPy generator whose stream never changes, so neither do the tests.

    >>> generate("extremes", 6).tolist()
    [0, 600, 600, 0, 600, 600]
    """
    return FAMILIES[family](RandomState(seed % 2**32), count, max_score)
