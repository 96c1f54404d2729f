"""The inputs that NumPy draws: named families of large ones, and the 20 tests."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.random import RandomState
from numpy.typing import NDArray

from algorithms.contest import MAX_SCORE, TEST_SIZES
from verify.problem.cases import Case

Array = NDArray[np.int64]
Family = Callable[[RandomState, int, int], Array]

LARGEST_SEED = 2**64 - 1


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
    lead, value = 0, top  # `value` fills the next run, and trails the other end by `lead`.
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


# The family and percent of each test. Every known mistake fails at least one of the tests.
_TEST_PLAN = (
    ("uniform", 60),
    ("extremes", 30),
    ("ascending", 1),
    ("descending", 58),
    ("descending", 50),
    ("descending", 84),
    ("descending", 75),
    ("mostly-zero", 70),
    ("few-distinct", 40),
    ("zigzag", 99),
    ("uniform", 29),
    ("bell", 10),
    ("all-equal", 50),
    ("extremes", 50),
    ("descending", 70),
    ("zigzag", 1),
    ("mostly-zero", 25),
    ("uniform", 57),
    ("ascending", 90),
    ("descending", 35),
)
_OUT_OF_ORDER = 5  # Too few to change any program's speed.


@dataclass(frozen=True)
class ContestTest:
    number: int
    family: str  # Empty for a coach's own test.
    case: Case


def contest_tests(seed: int = 0) -> list[ContestTest]:
    """Return the 20 contest-sized tests. The same seed always gives the same tests."""
    tests = []
    for number, (size, (family, percent)) in enumerate(zip(TEST_SIZES, _TEST_PLAN, strict=True), 1):
        scores = generate(family, size, seed * 101 + number)
        if family in ("ascending", "descending"):
            scores = _almost_in_order(scores, RandomState(number))
        tests.append(ContestTest(number, family, Case(tuple(scores.tolist()), percent)))
    return tests


def _almost_in_order(scores: Array, random: RandomState) -> Array:
    """Move a few scores to the front, or a program that never sorts would pass."""
    moved = random.choice(len(scores), _OUT_OF_ORDER, replace=False)
    return np.concatenate([scores[moved], np.delete(scores, moved)])


def many_distinct(count: int, max_score: int, seed: int) -> Iterator[Case]:
    """Yield scores spread over the whole range: rising, falling, and shuffled with some ties."""
    rising = np.linspace(0, max_score, count).round().astype(np.int64)
    shuffled = RandomState(seed % 2**32).permutation([*rising, *rising[::4]])[:count]
    # Under these percents the cutoff of sorted scores passes through nearly all of them.
    for scores, percent in ((rising, 10), (rising[::-1], 90), (shuffled, 50)):
        yield Case(tuple(scores.tolist()), percent, max_score)


def long_tie(count: int, max_score: int) -> Case:
    """Return a tie of nearly half the scores, and then lower ones that rise.

    The cutoff goes through the whole tie, and ends among the latest scores. So a board that has
    lost count, or run out of room, gives a wrong answer.

    >>> long_tie(12, 9).scores
    (9, 8, 8, 8, 8, 8, 0, 1, 3, 4, 6, 7)
    """
    tie = [max_score - 1] * (count * 49 // 100)
    levels = np.linspace(0, max_score - 2, min(max_score - 1, MAX_SCORE)).round().astype(np.int64)
    rising = levels[np.linspace(0, len(levels) - 1, count - len(tie) - 1).round().astype(np.int64)]
    return Case((max_score, *tie, *rising.tolist()), 50, max_score)


def long_ties_at_the_ends(count: int, max_score: int) -> Iterator[Case]:
    """Yield `long_tie` with its tie moved to 0, and to `max_score`.

    >>> [case.scores for case in long_ties_at_the_ends(10, 9)]
    [(0, 0, 0, 0, 0, 9, 7, 5, 4, 2), (9, 9, 9, 9, 9, 0, 2, 4, 5, 7)]
    """
    case = long_tie(count, max_score)
    at_the_top = [max_score if score == max_score - 1 else score for score in case.scores]
    yield case.with_scores(max_score - score for score in at_the_top)
    yield case.with_scores(at_the_top)


def family_case(family: str, count: int, percent: int) -> Case:
    return Case(tuple(generate(family, count, seed=count + percent).tolist()), percent)
