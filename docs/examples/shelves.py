"""Buckets on shelves: skip whole shelves first, then scan one. O(sqrt V) per score."""

from math import isqrt

from algorithms import Scoreboard


class ShelfBoard(Scoreboard):
    def __init__(self, percent: int, *, max_score: int = 600) -> None:
        super().__init__(percent, max_score=max_score)
        self.width = isqrt(max_score) + 1
        self.counts = [0] * self.width**2  # One bucket for each score, and a few spare.
        self.shelves = [0] * self.width  # The total of each run of `width` buckets.

    def insert(self, score: int) -> None:
        self.counts[score] += 1
        self.shelves[score // self.width] += 1

    def kth_highest(self, k: int) -> int:
        shelf = self.width - 1
        while self.shelves[shelf] < k:
            k -= self.shelves[shelf]
            shelf -= 1
        score = (shelf + 1) * self.width - 1
        while self.counts[score] < k:
            k -= self.counts[score]
            score -= 1
        return score

    def check_invariant(self) -> None:
        for shelf, total in enumerate(self.shelves):
            assert total == sum(self.counts[shelf * self.width : (shelf + 1) * self.width])
