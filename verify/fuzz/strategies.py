"""What Hypothesis draws from, and how it is run."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache
from typing import TypeVar

import hypothesis
from hypothesis import HealthCheck, Phase, Verbosity
from hypothesis import strategies as st
from hypothesis.errors import Flaky

from algorithms.arguments import PERCENT_LIMIT
from algorithms.contest import MAX_SCORE
from verify.fuzz.results import FoundError
from verify.problem.cases import Case
from verify.process.worker import Journal

T = TypeVar("T")

_BATCH = 500  # Examples that are kept in memory at once.


def around_powers_of_two(bits: int) -> list[int]:
    """Return the sizes at which trees and tables change shape.

    >>> around_powers_of_two(3)
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    """
    return sorted({2**bit + step for bit in range(1, bits + 1) for step in (-2, -1, 0, 1)})


percents = st.integers(1, PERCENT_LIMIT)
max_scores = st.sampled_from([MAX_SCORE, 750]) | st.sampled_from(around_powers_of_two(10))


@cache
def scores(max_score: int) -> st.SearchStrategy[int]:
    """Draw any score. Half of the time it is one of a few at the ends, so that ties are common."""
    ends = sorted({0, min(1, max_score), max_score // 2, max(0, max_score - 1), max_score})
    # One draw from a doubled range takes half the time of choosing between two strategies.
    doubled = st.integers(0, 2 * max_score + 1)
    return doubled.map(lambda drawn: drawn // 2 if drawn % 2 else ends[drawn // 2 % len(ends)])


def long_lists(items: st.SearchStrategy[T], longest: int) -> st.SearchStrategy[list[T]]:
    """Left to itself, `st.lists` stays short."""
    return st.integers(1, longest).flatmap(lambda n: st.lists(items, min_size=n, max_size=n))


@st.composite
def _cases(draw: st.DrawFn) -> Case:
    max_score = draw(max_scores)
    return Case(tuple(draw(long_lists(scores(max_score), 60))), draw(percents), max_score)


CASES = _cases()


def for_each(
    strategy: st.SearchStrategy[T],
    seed: int,
    count: int,
    test: Callable[[T], None],
    journal: Journal,
) -> None:
    """Test `count` examples. If one raises `FoundError`, raise that of the smallest that does.

    Drawing an example costs more than testing it, so a worker draws once for all its boards.
    """
    for start in range(0, count, _BATCH):
        batch = strategy, seed + start, min(_BATCH, count - start)
        try:
            for example in _drawn(*batch, journal):
                test(example)
        except FoundError as error:
            raise _shrunk(*batch, test) or error from None


@lru_cache(maxsize=2)
def _drawn(strategy: st.SearchStrategy[T], seed: int, count: int, journal: Journal) -> list[T]:
    examples: list[T] = []

    def keep(example: T) -> None:
        examples.append(example)
        journal.beat()

    _run_hypothesis(strategy, seed, count, keep)
    return examples


def _shrunk(
    strategy: st.SearchStrategy[T], seed: int, count: int, test: Callable[[T], None]
) -> FoundError | None:
    """The same seed draws the same examples, and this time Hypothesis sees one fail."""
    last = None

    def note_failure(example: T) -> None:
        nonlocal last
        try:
            test(example)
        except FoundError as error:
            last = error
            raise

    with suppress(FoundError, Flaky):  # A failure that does not repeat still counts.
        _run_hypothesis(strategy, seed, count, note_failure)
    return last


def _run_hypothesis(
    strategy: st.SearchStrategy[T], seed: int, count: int, test: Callable[[T], None]
) -> None:
    # These depend on nothing in the environment, and store nothing.
    settings = hypothesis.settings(
        max_examples=count,
        database=None,
        deadline=None,
        derandomize=False,
        phases=[Phase.generate, Phase.shrink],
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )
    hypothesis.seed(seed)(settings(hypothesis.given(strategy)(test)))()
