"""Slide each new score into a list that is already sorted.

Idea: only the new score is out of place, so do one step of insertion sort. Open a gap at the end,
move each lower score one place back, and drop the new score into the gap.

Invariant: `_ranking` holds every score so far, highest first.

Cost: one move for each lower score, so O(p) per score. Falling scores move nothing, and rising
scores move everything.
"""

from itertools import pairwise

from algorithms import Scoreboard


class InsertionBoard(Scoreboard):
    def __init__(self, percent: int, *, max_score: int = 600) -> None:
        super().__init__(percent, max_score=max_score)
        self._ranking: list[int] = []

    def insert(self, score: int) -> None:
        ranking = self._ranking
        gap = len(ranking)
        ranking.append(score)
        while gap > 0 and ranking[gap - 1] < score:
            ranking[gap] = ranking[gap - 1]
            gap -= 1
        ranking[gap] = score

    def kth_highest(self, k: int) -> int:
        if not 1 <= k <= len(self):
            raise IndexError("k must be from 1 to the number of scores")
        return self._ranking[k - 1]

    def check_invariant(self) -> None:
        assert len(self._ranking) == len(self), "every score is kept"
        assert all(a >= b for a, b in pairwise(self._ranking)), "highest first"
