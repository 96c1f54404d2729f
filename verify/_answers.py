"""Whole right answers, for inputs too large for the oracle to count out."""

from functools import lru_cache

import algorithms
from algorithms._text.writer import as_line, spell
from verify import _oracle
from verify._case import Case


@lru_cache(maxsize=512)
def right_output(case: Case) -> bytes:
    """Return the contest's output. An approach proposes it, and the oracle confirms every step."""
    cutoffs = algorithms.solve(case.scores, case.percent, max_score=case.max_score)
    if _oracle.first_wrong(case.scores, case.percent, cutoffs):
        raise AssertionError("the built-in solver disagrees with the oracle; run python -m verify")
    return b"".join(as_line([spell(cutoffs)]))
