"""What Hypothesis draws from, and how it is run."""

from collections.abc import Callable
from functools import cache

from hypothesis import HealthCheck, Phase, Verbosity, settings
from hypothesis import strategies as st
from hypothesis.errors import Flaky

from algorithms.arguments import PERCENT_LIMIT
from algorithms.contest import MAX_SCORE
from verify.fuzz.results import FoundError
from verify.problem.cases import Case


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


@st.composite
def cases(draw: st.DrawFn) -> Case:
    max_score = draw(max_scores)
    count = draw(st.integers(1, 60))  # Left to itself, `st.lists` stays short.
    drawn = draw(st.lists(scores(max_score), min_size=count, max_size=count))
    return Case(tuple(drawn), draw(percents), max_score)


def quiet_settings(examples: int) -> settings:
    """Return settings that depend on nothing in the environment and store nothing."""
    return settings(
        max_examples=examples,
        stateful_step_count=20,
        database=None,
        deadline=None,
        derandomize=False,
        phases=[Phase.generate, Phase.shrink],
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )


def run_property(test: Callable[[], None], found: list[FoundError]) -> None:
    """Run a test that logs its failures in `found`. One that does not repeat still counts."""
    try:
        test()
    except Flaky:
        if not found:
            raise
        raise found[-1] from None
