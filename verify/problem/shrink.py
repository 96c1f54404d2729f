"""Makes a failing input as small and as plain as it can be, while it still fails.

Hypothesis shrinks only inputs that it generated. This module shrinks any input of any size, even
when each attempt starts a process.
"""

from collections.abc import Callable, Iterator

from algorithms.contest import MAX_PERCENT, MAX_SCORE
from verify.problem.cases import Case
from verify.problem.inputs import distinct_percents, staircases

# Returns an input's first wrong step, its length if the step is unknown, or None if it passes.
Fails = Callable[[Case], int | None]

_FEW = 8


def shrink(case: Case, fails: Fails, has_time: Callable[[], bool]) -> Case:
    """Return a failing input that is no more complex than `case`, which must fail.

    >>> shrink(Case((5, 9, 600, 7), 60), lambda c: len(c) if 600 in c.scores else None, lambda: 1)
    Case(scores=(600,), percent=1, max_score=600, raw=None)
    """
    tried = {case}
    steps = (
        _usual_range,
        _single_scores,
        _prefixes,
        _staircases,
        _removals,
        _plainer_scores,
        _lower_percents,
    )
    while True:
        before = case
        for propose in steps:
            candidates = propose(case)
            while (candidate := next(candidates, None)) is not None:
                if not has_time():
                    return case
                if candidate in tried or _complexity(candidate) >= _complexity(case):
                    continue
                tried.add(candidate)
                if (step := fails(candidate)) is not None:
                    # A fault may depend on n, so check that the shorter input fails too.
                    cut = candidate.first(step)
                    case = cut if len(cut) < len(candidate) and fails(cut) else candidate
                    candidates = propose(case)
        if case == before:
            return case


def _complexity(case: Case) -> tuple[int, bool, int, int]:
    return len(case), case.max_score != MAX_SCORE, sum(case.scores), case.percent


def _usual_range(case: Case) -> Iterator[Case]:
    if max(case.scores) <= MAX_SCORE:
        yield Case(case.scores, case.percent)


def _single_scores(case: Case) -> Iterator[Case]:
    """Try single scores early: they often fail, and save slow attempts that hang or crash."""
    values = sorted(set(case.scores))
    for value in values if len(values) <= _FEW else (values[0], values[-1]):
        yield Case((value,), 1, case.max_score)


def _halvings(number: int) -> Iterator[int]:
    while number := number // 2:
        yield number


def _prefixes(case: Case) -> Iterator[Case]:
    # `shrink` skips prefixes that have passed, so repeating the same cuts makes a binary search.
    count = 0
    for bit in _halvings(2 << len(case).bit_length()):
        if count + bit < len(case):
            count += bit
            yield case.first(count)


def _staircases(case: Case) -> Iterator[Case]:
    """A wrong quota may show sooner under another percent."""
    if _FEW < len(case) <= MAX_SCORE:
        yield from staircases(len(case) - 1, MAX_PERCENT)


def _removals(case: Case) -> Iterator[Case]:
    count = len(case)
    for width in _halvings(count):
        # A shorter input may need a higher percent to reach the same quota.
        same_quota = min(MAX_PERCENT, -(-case.percent * count // (count - width)))
        others = distinct_percents(count - width, MAX_PERCENT) if count <= _FEW else [same_quota]
        for start in range(0, count, width)[:_FEW]:
            scores = case.scores[:start] + case.scores[start + width :]
            for percent in (case.percent, *others):
                yield Case(scores, percent, case.max_score)


def _plainer_scores(case: Case) -> Iterator[Case]:
    values = sorted(set(case.scores))
    yield case.with_scores([0] * len(case))
    if len(values) <= _FEW**2:
        for threshold in values[1:]:
            yield case.with_scores(int(score >= threshold) for score in case.scores)
    for lowest in (0, 1):
        rank = {value: min(index, value) for index, value in enumerate(values, lowest)}
        yield case.with_scores(rank[score] for score in case.scores)
    if len(values) <= _FEW:
        for value in values:
            for lower in (0, 1, *(value - drop for drop in _halvings(value))):
                yield case.with_scores(lower if score == value else score for score in case.scores)
    if len(case) <= _FEW:
        for index in range(len(case)):
            yield case.with_scores((*case.scores[:index], 0, *case.scores[index + 1 :]))


def _lower_percents(case: Case) -> Iterator[Case]:
    for percent in distinct_percents(min(len(case), _FEW), MAX_PERCENT):
        yield Case(case.scores, percent, case.max_score)
