"""The checks whose inputs are listed, and not drawn by Hypothesis."""

from collections.abc import Iterable
from itertools import chain

from algorithms.arguments import MAX_SCORE_LIMIT, PERCENT_LIMIT
from algorithms.contest import MAX_SCORE
from verify.fuzz.results import Effort
from verify.fuzz.trial import LONGEST_BESIDE_OTHERS, Trial
from verify.problem import families, inputs
from verify.problem.cases import SAMPLE_CASES, Case, Solver

_PAST_CAPACITY = 135_000  # More than the contest's 100,000, and than the next power of two.


def samples(effort: Effort) -> Iterable[Case]:
    return SAMPLE_CASES


def exhaustive(effort: Effort) -> Iterable[Case]:
    yield from inputs.every_sequence((0, 1, MAX_SCORE - 1, MAX_SCORE), 4, PERCENT_LIMIT)
    if effort.is_thorough:
        yield from inputs.every_ordering(5, PERCENT_LIMIT)
        yield from inputs.every_ordering(6, PERCENT_LIMIT)


def ranges(effort: Effort) -> Iterable[Case]:
    if effort.is_thorough:
        tops = {*range(1_101), *inputs.near_powers(range(2, 11), MAX_SCORE_LIMIT)}
    else:
        tops = {*range(301), *inputs.near_powers((2, 3, 10), 200_000), MAX_SCORE_LIMIT}
    return map(inputs.both_ends, sorted(tops))


def beside_others(effort: Effort) -> Iterable[Case]:
    if effort.is_thorough:
        for top in (MAX_SCORE, MAX_SCORE_LIMIT):
            scores = families.generate("uniform", LONGEST_BESIDE_OTHERS, effort.seed, top)
            yield Case(tuple(scores.tolist()), 20, top)


def floats(effort: Effort) -> Iterable[Case]:
    return inputs.staircases(MAX_SCORE, PERCENT_LIMIT)


def long(effort: Effort) -> Iterable[Case]:
    few, many = (5_000, _PAST_CAPACITY) if effort.is_thorough else (3_000, 20_000)
    # Narrow ranges come first, since even an O(V) board can finish those.
    yield from families.many_distinct(few, few - 1, effort.seed)
    yield from (families.long_tie(_PAST_CAPACITY, top) for top in (9, MAX_SCORE_LIMIT))
    if effort.is_thorough:
        yield Case((1,) * _PAST_CAPACITY, 1, max_score=2)  # Even insertion sort can finish this.
        for top in (MAX_SCORE, 10_000, MAX_SCORE_LIMIT):
            yield families.long_tie(2 * _PAST_CAPACITY, top)
        yield from families.long_ties_at_the_ends(2 * _PAST_CAPACITY, MAX_SCORE)
        yield from families.long_ties_at_the_ends(_PAST_CAPACITY, MAX_SCORE_LIMIT)
    yield from families.many_distinct(many, MAX_SCORE_LIMIT, effort.seed)


def contest(effort: Effort) -> Iterable[Case]:
    cases = [test.case for test in families.contest_tests(effort.seed)]
    return cases if effort.is_thorough else cases[:-2]  # The last two hold half of all the scores.


def is_caught(model: Solver) -> bool:
    """Run three of the checks on a deliberately wrong solver, and tell whether one fails."""
    trial = Trial([], effort := Effort(seed=0, examples=0, is_thorough=False))
    try:
        for case in chain(samples(effort), floats(effort), exhaustive(effort)):
            trial.compare("a model", case, "", ([cutoff] for cutoff in model(case)))
    except AssertionError:
        return True
    return False
