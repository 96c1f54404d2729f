"""Models of mistakes: each gives the cutoffs that a program with that mistake would print."""

import struct
from bisect import insort
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from heapq import heappush, heappushpop

from sortedcontainers import SortedList

from verify.problem.cases import Case, Solver
from verify.problem.oracle import quota

# A program that reads a place that does not exist may print anything, or nothing.
ANYTHING = -1

Quota = Callable[[int, int], int]

_FLOAT = struct.Struct("f")


def _rankings(case: Case) -> Iterator[tuple[int, SortedList[int]]]:
    """Yield each step's number, with the scores so far, lowest first."""
    ranking: SortedList[int] = SortedList()
    for p, score in enumerate(case.scores, 1):
        ranking.add(score)
        yield p, ranking


def _place(ranking: SortedList[int] | list[int], k: int) -> int:
    return ranking[-k] if 1 <= k <= len(ranking) else ANYTHING


def with_rank(rank: Quota) -> Solver:
    """Return a model that reads the ranking at place `rank(p, w)`."""
    return lambda case: (_place(ranking, rank(p, case.percent)) for p, ranking in _rankings(case))


def with_quota(wrong_quota: Quota) -> Solver:
    """Return a model whose only fault is the number inside `max(1, ...)`."""
    return with_rank(lambda p, w: max(1, wrong_quota(p, w)))


def with_cutoff_changed(change: Callable[[int, Case], int]) -> Solver:
    return lambda case: (change(cutoff, case) for cutoff in with_rank(quota)(case))


def quota_from_n(case: Case) -> Iterator[int]:
    k = quota(len(case), case.percent)
    return (_place(ranking, k) for _, ranking in _rankings(case))


def quota_from_n_clamped(case: Case) -> Iterator[int]:
    k = quota(len(case), case.percent)
    return (_place(ranking, min(k, p)) for p, ranking in _rankings(case))


def kth_lowest(case: Case) -> Iterator[int]:
    return (ranking[quota(p, case.percent) - 1] for p, ranking in _rankings(case))


def compared_as_text(case: Case) -> Iterator[int]:
    ranking: SortedList[str] = SortedList()
    for p, score in enumerate(case.scores, 1):
        ranking.add(str(score))
        yield int(ranking[-quota(p, case.percent)])


def total_not_reset(case: Case) -> Iterator[int]:
    counts: Counter[int] = Counter()
    total = 0
    for p, score in enumerate(case.scores, 1):
        counts[score] += 1
        k = quota(p, case.percent)
        for cutoff in range(case.max_score, -1, -1):
            total += counts[cutoff]
            if total >= k:
                yield cutoff
                break


def ties_merged(*, clamped: bool) -> Solver:
    def model(case: Case) -> Iterator[int]:
        seen: set[int] = set()
        distinct: list[int] = []
        for p, score in enumerate(case.scores, 1):
            if score not in seen:
                seen.add(score)
                insort(distinct, score)
            k = quota(p, case.percent)
            yield _place(distinct, min(k, len(distinct)) if clamped else k)

    return model


def top_score_missed(case: Case) -> Iterable[int]:
    # Such scores are never counted, which ranks them below everything else.
    lost = (ANYTHING if score == case.max_score else score for score in case.scores)
    return with_rank(quota)(case.with_scores(lost))


def one_step_late(case: Case) -> Iterator[int]:
    yield ANYTHING
    for p, ranking in _rankings(case.first(len(case) - 1)):
        yield _place(ranking, quota(p + 1, case.percent))


def never_sorted(case: Case) -> Iterator[int]:
    return (case.scores[quota(p, case.percent) - 1] for p in range(1, len(case) + 1))


def heap_not_refilled(case: Case) -> Iterator[int]:
    top: list[int] = []
    for p, score in enumerate(case.scores, 1):
        (heappush if len(top) < quota(p, case.percent) else heappushpop)(top, score)
        yield top[0]


def sorted_in_advance(case: Case) -> Iterator[int]:
    ranking = sorted(case.scores)
    return (_place(ranking, quota(p, case.percent)) for p in range(1, len(case) + 1))


def _single(value: float) -> float:
    """Round to a C `float`. A double is wide enough that rounding twice does no harm."""
    rounded: float = _FLOAT.unpack(_FLOAT.pack(value))[0]
    return rounded


def _extended(value: Fraction) -> Fraction:
    """Round to the 64 bits that an x87 register holds, on any processor."""
    exponent = value.numerator.bit_length() - value.denominator.bit_length()
    exponent += value >= Fraction(2) ** exponent
    unit = Fraction(2) ** (exponent - 64)
    return round(value / unit) * unit


def _on_x87(product: Callable[[int, int], Fraction]) -> Quota:
    # Fractions are slow, and an error this small only shows when the exact result is whole.
    return lambda p, w: p * w // 100 if p * w % 100 else int(_extended(product(p, w)))


# Each way to compute the quota in floating point that gives a wrong one.
FLOAT_QUOTAS: dict[str, Quota] = {
    "p*(w/100.0) in double": lambda p, w: int(p * (w / 100.0)),
    "p*(w*0.01) in double": lambda p, w: int(p * (w * 0.01)),
    "p*0.01*w in double": lambda p, w: int(p * 0.01 * w),
    "p/100.0*w in double": lambda p, w: int(p / 100.0 * w),
    "p*(w/100.0) in float": lambda p, w: int(_single(p * _single(w / 100))),
    "p*(w*0.01) in float": lambda p, w: int(_single(p * _single(w * _single(0.01)))),
    "p*0.01*w in float": lambda p, w: int(_single(_single(p * _single(0.01)) * w)),
    "p/100.0*w in float": lambda p, w: int(_single(_single(p / 100) * w)),
    "a float w/100.0 times a double p": lambda p, w: int(p * _single(w / 100)),
    "p*(w/100.0) on x87": _on_x87(lambda p, w: p * Fraction(w / 100.0)),
    "p*(w*0.01) on x87": _on_x87(lambda p, w: p * Fraction(w * 0.01)),
    "p/100.0*w on x87": _on_x87(lambda p, w: _extended(Fraction(p, 100)) * w),
}


# By the mistake's slug, and then by the form that it takes.
MODELS_BY_MISTAKE: dict[str, dict[str, Solver]] = {
    "float-quota": {form: with_quota(wrong) for form, wrong in FLOAT_QUOTAS.items()},
    "no-minimum-winner": {
        "reads place 0": with_rank(lambda p, w: p * w // 100),
        "repeats the first score": lambda case: (
            cutoff if p * case.percent >= 100 else case.scores[0]
            for p, cutoff in enumerate(with_rank(quota)(case), 1)
        ),
    },
    "ceiling-quota": {"ceil": with_quota(lambda p, w: -(-p * w // 100))},
    "rounded-quota": {
        "halves go up": with_quota(lambda p, w: (p * w + 50) // 100),
        "halves go to the even number": with_quota(lambda p, w: round(p * w / 100)),
    },
    "divides-first": {"p / 100 * w": with_quota(lambda p, w: p // 100 * w)},
    "percent-ignored": {"always the highest": with_rank(lambda p, w: 1)},
    "quota-from-n": {"reads past the end": quota_from_n, "stops at p": quota_from_n_clamped},
    "count-off-by-one": {
        "p - 1": with_quota(lambda p, w: (p - 1) * w // 100),
        "p + 1": with_quota(lambda p, w: (p + 1) * w // 100),
    },
    "rank-off-by-one": {
        "place k + 1": with_rank(lambda p, w: quota(p, w) + 1),
        "place k + 1, at most p": with_rank(lambda p, w: min(p, quota(p, w) + 1)),
        "index p * w / 100": with_rank(lambda p, w: p * w // 100 + 1),
        "place k - 1": with_rank(lambda p, w: quota(p, w) - 1),
        "place k - 1, at least 1": with_quota(lambda p, w: quota(p, w) - 1),
    },
    "kth-lowest": {"k-th lowest": kth_lowest},
    "compared-as-text": {"sorts strings": compared_as_text},
    "total-not-reset": {"declared outside the loop": total_not_reset},
    "ties-merged": {
        "reads past the end": ties_merged(clamped=False),
        "stops at the lowest": ties_merged(clamped=True),
    },
    "zero-missed": {
        "the scan stops at 1": with_cutoff_changed(lambda cutoff, case: cutoff or ANYTHING),
    },
    "top-score-missed": {
        "never counted": top_score_missed,
        "counted as 599": with_cutoff_changed(lambda c, case: min(c, case.max_score - 1)),
    },
    "one-step-late": {"prints, then adds": one_step_late},
    "sorted-in-advance": {"sorts once": sorted_in_advance},
    "never-sorted": {"k-th to arrive": never_sorted},
    "heap-not-refilled": {"takes the newest": heap_not_refilled},
}
# Every model, under a name such as "float-quota: p*(w/100.0) in double".
MODELS = {
    f"{slug}: {form}": model
    for slug, forms in MODELS_BY_MISTAKE.items()
    for form, model in forms.items()
}
