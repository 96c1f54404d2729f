"""Inputs that are not random: every tiny one, both ends of a range, and falling staircases.

These need no NumPy, so they can also be made in a browser.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from algorithms.contest import MAX_PERCENT, MAX_SCORE
from verify.problem import oracle
from verify.problem.cases import Case

# The percents at which a floating-point quota fails soonest, so that a search meets them first.
FLOAT_PERCENTS = (58, 60, 40, 50, 70, 84, 75)


def distinct_percents(count: int, max_percent: int) -> list[int]:
    """Return the lowest percent for each different sequence of quotas over `count` scores.

    >>> distinct_percents(3, 100)
    [1, 67, 100]
    """
    lowest: dict[tuple[int, ...], int] = {}
    for percent in range(1, max_percent + 1):
        lowest.setdefault(tuple(oracle.quota(p, percent) for p in range(1, count + 1)), percent)
    return list(lowest.values())


def every_sequence(values: Sequence[int], longest: int, max_percent: int) -> Iterator[Case]:
    """Yield every sequence of these values under every percent that matters, shortest first."""
    for count in range(1, longest + 1):
        for percent in distinct_percents(count, max_percent):
            for scores in product(values, repeat=count):
                yield Case(scores, percent)


def orderings(count: int) -> list[tuple[int, ...]]:
    """Return every order in which `count` scores can come, ties included, as ranks from 0.

    >>> orderings(2), len(orderings(6))
    ([(0, 0), (0, 1), (1, 0)], 4683)
    """
    sequences = product(range(count), repeat=count)
    return [ranks for ranks in sequences if len(set(ranks)) == max(ranks) + 1]


def every_ordering(count: int, max_percent: int) -> Iterator[Case]:
    """Yield every ordering under every percent that matters."""
    for ranks, percent in product(orderings(count), distinct_percents(count, max_percent)):
        # Use high scores, which a bucket scan reaches quickly.
        yield Case(tuple(MAX_SCORE - rank for rank in ranks), percent)


def near_powers(bases: Iterable[int], limit: int) -> list[int]:
    """Return the ranges at which a tree gains a level, or a logarithm may round the wrong way.

    >>> near_powers([10], 100)
    [8, 9, 10, 11, 98, 99, 100]
    """
    powers = (base**exponent for base in bases for exponent in range(1, limit.bit_length() + 1))
    near = {power + step for power in powers for step in (-2, -1, 0, 1)}
    return sorted(top for top in near if top <= limit)


def both_ends(top: int) -> Case:
    """Return a short input with cutoffs at both ends of this range, and in its middle."""
    return Case((0, top, max(0, top - 1), top // 2, min(1, top), 0), MAX_PERCENT, top)


def staircase(count: int, percent: int) -> Case:
    """Return the scores 600, 599, 598, ..., on which a wrong quota always changes the answer."""
    return Case(tuple(range(MAX_SCORE, -1, -1)[:count]), percent)


def staircases(count: int, max_percent: int) -> Iterator[Case]:
    """Yield a staircase for every percent: together they probe each (p, w) up to `count`."""
    for percent in dict.fromkeys([*FLOAT_PERCENTS, *range(1, max_percent + 1)]):
        yield staircase(count, percent)
