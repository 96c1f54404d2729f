"""Sort everything again after each score.

Idea: do just what the statement says. Sort from high to low and read off place k.

Invariant: `_ranking` holds every score so far, highest first.

Cost: a general sort takes O(p log p) per score. Python's Timsort notices that all but the last
score are in order, and needs only O(p). Either way, n scores take quadratic time or worse.
"""

from itertools import pairwise

from algorithms import Scoreboard


class ResortBoard(Scoreboard):
    def __init__(self, percent: int, *, max_score: int = 600) -> None:
        super().__init__(percent, max_score=max_score)
        self._ranking: list[int] = []

    def insert(self, score: int) -> None:
        self._ranking.append(score)
        self._ranking.sort(reverse=True)

    def kth_highest(self, k: int) -> int:
        if not 1 <= k <= len(self):
            raise IndexError("k must be from 1 to the number of scores")
        return self._ranking[k - 1]  # Places count from 1, and lists from 0.

    def check_invariant(self) -> None:
        assert len(self._ranking) == len(self), "every score is kept"
        assert all(a >= b for a, b in pairwise(self._ranking)), "highest first"
