"""Ten buckets to a shelf, ten shelves to a wider one. Skip whole shelves: O(log V) per score."""

from collections import defaultdict

from algorithms import Scoreboard


class ShelfBoard(Scoreboard):
    def __init__(self, percent: int, *, max_score: int = 600) -> None:
        super().__init__(percent, max_score=max_score)
        self.widths = [10**power for power in range(1, len(str(max_score)))]  # 10 and 100 for 600.
        self.counts: dict[int, int] = defaultdict(int)  # One bucket for each score.
        self.shelves: dict[tuple[int, int], int] = defaultdict(int)  # By width and lowest score.

    def insert(self, score: int) -> None:
        self.counts[score] += 1
        for width in self.widths:
            self.shelves[width, score - score % width] += 1

    def kth_highest(self, k: int) -> int:
        lowest = 0
        for width in reversed(self.widths):
            lowest += 9 * width  # The highest of these ten shelves.
            while self.shelves[width, lowest] < k:
                k -= self.shelves[width, lowest]
                lowest -= width
        score = lowest + 9
        while self.counts[score] < k:
            k -= self.counts[score]
            score -= 1
        return score

    def check_invariant(self) -> None:
        assert sum(self.counts.values()) == len(self)
        assert sum(self.shelves.values()) == len(self) * len(self.widths)
