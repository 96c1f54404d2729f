import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from algorithms.contest import SAMPLES
from verify.problem import oracle


@pytest.mark.parametrize(("percent", "scores", "cutoffs"), SAMPLES)
def test_the_statements_samples(percent, scores, cutoffs):
    assert oracle.cutoffs(scores, percent) == list(cutoffs)


@settings(max_examples=400)
@given(st.data(), st.integers(1, 40), st.integers(1, 100))
def test_the_fast_checker_agrees_with_the_literal_count(data, count, percent):
    scores = data.draw(st.lists(st.integers(0, 9), min_size=count, max_size=count))
    right = oracle.cutoffs(scores, percent)
    step, claim = data.draw(st.integers(1, count)), data.draw(st.integers(-1, 10))
    checker = oracle.FastChecker(scores, percent)
    assert all(checker.accepts(p, right[p - 1]) for p in range(1, step))
    assert checker.accepts(step, claim) == (claim == right[step - 1])


@pytest.mark.parametrize("count", [3, 30])
def test_missing_extra_and_non_integer_claims_are_wrong(count):
    scores = [1] * count
    assert oracle.first_wrong(scores, 50, scores) is None
    assert oracle.first_wrong(scores, 50, scores[1:]) == (count, None)
    assert oracle.first_wrong(scores, 50, [*scores, 1]) == (count + 1, "1")
    for claim in (1.0, True, "1", None):
        assert oracle.first_wrong(scores, 50, [claim]) == (1, repr(claim))
