"""Every registered approach, against the definition. `python -m verify` goes further."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import algorithms

# Scores from both ends make ties common. The length is drawn first, or lists would stay short.
scores = st.integers(0, 600) | st.sampled_from([0, 1, 599, 600])
contests = st.integers(1, 60).flatmap(lambda n: st.lists(scores, min_size=n, max_size=n))


def by_definition(scores, percent):
    return [
        sorted(scores[:p], reverse=True)[max(1, p * percent // 100) - 1]
        for p in range(1, len(scores) + 1)
    ]


@pytest.mark.parametrize("name", algorithms.names())
@given(scores=contests, percent=st.integers(1, 100))
@example(scores=[1] * 28 + [0] * 22, percent=58)  # 50 * 0.58 is 28.999... in floating point.
def test_every_approach_gives_the_cutoffs_of_the_definition(name, scores, percent):
    expected = by_definition(scores, percent)

    board = algorithms.create(name, percent)
    for p, (score, cutoff) in enumerate(zip(scores, expected, strict=True), 1):
        assert board.add(score) == cutoff
        assert board.winners == sum(earlier >= cutoff for earlier in scores[:p])
    board.check_invariant()

    assert algorithms.solve(scores, percent, algorithm=name) == expected
