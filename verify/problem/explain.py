"""Puts one step of an input into words that a student can check by hand."""

from collections.abc import Sequence
from itertools import groupby

from algorithms.text.language import tr
from verify.problem import oracle
from verify.problem.cases import Case


def brief(scores: Sequence[int], limit: int = 20) -> str:
    """List the scores. If there are many, count repeats and leave out the middle.

    >>> brief([3, 1, 2]), brief([1] * 28 + [0] * 22)
    ('3 1 2', '1 (28 times) 0 (22 times)')
    """
    words: list[str] = []
    for score, run in groupby(scores):
        length = len(list(run))
        counted = length > 3 and len(scores) > limit
        words += (
            [tr("{score} ({count} times)", score=score, count=length)]
            if counted
            else [str(score)] * length
        )
    if len(words) > limit:
        words[limit // 2 : -limit // 2] = ["..."]
    return " ".join(words)


def shared_start(one: Sequence[object], other: Sequence[object]) -> int:
    """Count the items before the first place where the two differ."""
    differing = (
        at for at, (ours, theirs) in enumerate(zip(one, other, strict=False)) if ours != theirs
    )
    return next(differing, min(len(one), len(other)))


def quota_arithmetic(count: int, percent: int) -> str:
    """Show the calculation of a quota.

    >>> quota_arithmetic(9, 60)
    '9 * 60 / 100 = 5.4, rounded down to 5'
    >>> quota_arithmetic(2, 1)
    '2 * 1 / 100 = 0.02, but at least 1 wins'
    """
    whole, rest = divmod(count * percent, 100)
    working = f"{count} * {percent} / 100 = {whole}" + f".{rest:02}".rstrip(".0")
    if not whole:
        return tr("{working}, but at least 1 wins", working=working)
    return tr("{working}, rounded down to {k}", working=working, k=whole) if rest else working


def explain_step(case: Case, step: int) -> list[tuple[str, str]]:
    """Return labelled lines that lead from the first `step` scores to their cutoff."""
    ranking = sorted(case.scores[:step], reverse=True)
    k = oracle.quota(step, case.percent)
    around = [brief(ranking[: k - 1], 10), f"[{ranking[k - 1]}]", brief(ranking[k:], 10)]
    return [
        (tr("sorted so far"), " ".join(filter(None, around))),
        (tr("quota"), quota_arithmetic(step, case.percent)),
        (tr("expected"), tr("{score}, the score in place {k}", score=ranking[k - 1], k=k)),
    ]


def show_input(case: Case) -> str:
    """Return the input as it would be typed, shortened if it is long."""
    return case.text.removesuffix("\n").rpartition("\n")[0] + "\n" + brief(case.scores, 60)
