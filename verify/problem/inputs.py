"""The fixed sets of inputs: every tiny one, the floating-point probes and the 20 tests."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from algorithms.contest import MAX_SCORE, TEST_SIZES
from verify.problem import oracle
from verify.problem.cases import Case
from verify.problem.families import generate

# The percents at which a floating-point quota fails soonest, so that a search meets them first.
FLOAT_PERCENTS = (58, 60, 40, 50, 70, 84, 75)

# The family and percent of each test. Between them they cost every known mistake some points.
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


@dataclass(frozen=True)
class ContestTest:
    number: int
    family: str
    case: Case


def contest_tests(seed: int = 0) -> list[ContestTest]:
    """Return the 20 contest-sized tests. The same seed always gives the same tests."""
    tests = []
    for number, (size, (family, percent)) in enumerate(zip(TEST_SIZES, _TEST_PLAN, strict=True), 1):
        scores = generate(family, size, seed * 101 + number)
        tests.append(ContestTest(number, family, Case(tuple(scores.tolist()), percent)))
    return tests


def distinct_percents(count: int, max_percent: int) -> list[int]:
    """Return the lowest percent for each different run of quotas over `count` scores.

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


def staircase(count: int, percent: int) -> Case:
    """Return the scores 600, 599, 598, ..., on which a wrong quota always changes the answer."""
    return Case(tuple(range(MAX_SCORE, -1, -1)[:count]), percent)


def staircases(count: int, max_percent: int) -> Iterator[Case]:
    """Yield a staircase for every percent: together they probe each (p, w) up to `count`."""
    for percent in dict.fromkeys([*FLOAT_PERCENTS, *range(1, max_percent + 1)]):
        yield staircase(count, percent)
