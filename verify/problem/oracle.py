"""What the right answer is, from the definition and with no algorithm:

    c is the cutoff exactly when count(scores > c) < quota <= count(scores >= c).

Nothing here comes from `algorithms`. A shared bug, such as a wrong quota, would go unnoticed.
"""

from collections.abc import Iterable, Sequence
from numbers import Integral
from typing import TypeGuard

_LITERAL_LIMIT = 12


def quota(count: int, percent: int) -> int:
    """Count the whole hundreds in `count * percent`, and allow at least one winner.

    >>> quota(9, 60), quota(1, 1)
    (5, 1)
    """
    return len(range(100, count * percent + 1, 100)) or 1


def winners(scores: Sequence[int], cutoff: int) -> int:
    return len([score for score in scores if score >= cutoff])


def is_cutoff(claim: int, scores: Sequence[int], percent: int) -> bool:
    return winners(scores, claim + 1) < quota(len(scores), percent) <= winners(scores, claim)


def cutoff(scores: Sequence[int], percent: int) -> int:
    """Try every score against the definition. For small inputs.

    >>> cutoff([200, 300, 400, 500, 600, 600, 0, 300, 200], 60)
    300
    """
    [only] = [score for score in set(scores) if is_cutoff(score, scores, percent)]
    return only


def cutoffs(scores: Sequence[int], percent: int) -> list[int]:
    return [cutoff(scores[:count], percent) for count in range(1, len(scores) + 1)]


class LiteralChecker:
    """Checks one claimed cutoff after another by counting afresh."""

    def __init__(self, scores: Sequence[int], percent: int) -> None:
        self._scores, self._percent = scores, percent

    def accepts(self, step: int, claim: int) -> bool:
        return is_cutoff(claim, self._scores[:step], self._percent)


class FastChecker:
    """Checks claims for steps 1, 2, 3, ... by carrying the counts from one claim to the next."""

    def __init__(self, scores: Sequence[int], percent: int) -> None:
        self._scores, self._percent = scores, percent
        self._values = sorted(set(scores))
        self._index = {value: index for index, value in enumerate(self._values)}
        self._seen = dict.fromkeys(self._values, 0)
        self._at = 0
        self._at_least = 0  # How many scores so far are at least `_values[_at]`.

    def accepts(self, step: int, claim: int) -> bool:
        values, seen = self._values, self._seen
        score = self._scores[step - 1]
        seen[score] += 1
        self._at_least += score >= values[self._at]
        if claim not in self._index:
            return False
        while values[self._at] < claim:
            self._at_least -= seen[values[self._at]]
            self._at += 1
        while values[self._at] > claim:
            self._at -= 1
            self._at_least += seen[values[self._at]]
        return self._at_least - seen[claim] < quota(step, self._percent) <= self._at_least


def is_integer(claim: object) -> TypeGuard[int]:
    """`300.0` and `True` compare equal to integers, but do not print as them."""
    return type(claim) is int or (isinstance(claim, Integral) and not isinstance(claim, bool))


def first_wrong(
    scores: Sequence[int], percent: int, claims: Iterable[object]
) -> tuple[int, str | None] | None:
    """Return the first wrong step, from 1, and what was claimed there; None if all are right.

    A missing claim is None, and a claim too many is wrong at step n + 1.

    >>> first_wrong([1, 2], 50, [1, 2]), first_wrong([1, 2], 50, [1, 1])
    (None, (2, '1'))
    """
    checker = (LiteralChecker if len(scores) <= _LITERAL_LIMIT else FastChecker)(scores, percent)
    step = 0
    for step, claim in enumerate(claims, 1):
        if step > len(scores) or not is_integer(claim):
            return step, repr(claim)
        if not checker.accepts(step, int(claim)):
            return step, str(claim)
    return None if step == len(scores) else (step + 1, None)
