"""Count each score, and scan down from the top.

Idea: there are many contestants but few possible scores. Keep one bucket for each score. To find
place k, walk down from the highest bucket and add up the counts until they reach k.

Invariant: `_counts[s]` is how many contestants scored exactly `s`.

Cost: O(1) to insert and O(V) to scan, where V is the number of possible scores. The number of
contestants no longer matters.
"""

from algorithms import Scoreboard


class BucketBoard(Scoreboard):
    def __init__(self, percent: int, *, max_score: int = 600) -> None:
        super().__init__(percent, max_score=max_score)
        self._counts = [0] * (self._max_score + 1)  # 0 and max_score are both scores.

    def insert(self, score: int) -> None:
        self._counts[score] += 1

    def kth_highest(self, k: int) -> int:
        if not 1 <= k <= len(self):
            raise IndexError("k must be from 1 to the number of scores")
        counts = self._counts
        score = self._max_score
        reached = counts[score]  # How many scored `score` or more.
        while reached < k:
            score -= 1
            reached += counts[score]
        return score

    def check_invariant(self) -> None:
        assert sum(self._counts) == len(self), "every score is counted once"

    def __repr__(self) -> str:
        filled = [(score, count) for score, count in enumerate(self._counts) if count]
        return f"counts={dict(reversed(filled))}"
