"""Ten buckets to a shelf, ten shelves to a wider one. Skip whole shelves: O(log V) per score."""

from algorithms import Scoreboard


class ShelfBoard(Scoreboard):
    def __init__(self, percent: int, *, max_score: int = 600) -> None:
        super().__init__(percent, max_score=max_score)
        self.counts = [0] * (max_score + 10)  # One bucket for each score, and a few spare.
        # For 600 there are two rows of shelves: each shelf sums 10 buckets, or 100.
        self.rows = [self.counts]
        while max_score := max_score // 10:
            self.rows.append([0] * (max_score + 10))

    def insert(self, score: int) -> None:
        self.counts[score] += 1
        for row in self.rows[1:]:
            score //= 10
            row[score] += 1

    def kth_highest(self, k: int) -> int:
        if not 1 <= k <= len(self):
            raise IndexError("k must be from 1 to the number of scores")
        at = 0
        for row in reversed(self.rows):
            at = 10 * at + 9  # The highest of the ten that the last shelf sums.
            while row[at] < k:
                k -= row[at]
                at -= 1
        return at

    def check_invariant(self) -> None:
        assert all(sum(row) == len(self) for row in self.rows)
