"""Keep the counts in a Fenwick tree, and find place k by descending it.

Idea: the bucket scan adds one bucket at a time. Store sums of 1, 2, 4, 8, ... buckets instead, and
the scan can jump. Buckets are numbered from the top: bucket 1 counts `max_score`, and the last
bucket counts 0.

Invariant: `_tree[i]` is the sum of the `lowbit(i)` buckets that end at bucket `i`. So cell 6
covers buckets 5 and 6, and cell 8 covers buckets 1 to 8. Cell 0 is not used.

Cost: O(log V) per score. Both loops handle each bit of a bucket's number at most once.
"""

from algorithms import Scoreboard


def lowbit(i: int) -> int:
    """Return the largest power of two that divides `i`.

    >>> [lowbit(i) for i in range(1, 9)]
    [1, 2, 1, 4, 1, 2, 1, 8]
    """
    return i & -i


class FenwickBoard(Scoreboard):
    def __init__(self, percent: int, *, max_score: int = 600) -> None:
        super().__init__(percent, max_score=max_score)
        self._buckets = self._max_score + 1
        self._tree = [0] * (self._buckets + 1)

    def insert(self, score: int) -> None:
        cell = self._buckets - score
        while cell <= self._buckets:
            self._tree[cell] += 1
            cell += lowbit(cell)  # The next larger cell that covers this one.

    def kth_highest(self, k: int) -> int:
        if not 1 <= k <= len(self):
            raise IndexError("k must be from 1 to the number of scores")
        # Skip as many buckets as possible without reaching place k, which is then in the next one.
        passed = 0
        jump = 1 << (self._buckets.bit_length() - 1)
        while jump > 0:
            cell = passed + jump  # This cell covers exactly the next `jump` buckets.
            if cell <= self._buckets and self._tree[cell] < k:
                k -= self._tree[cell]
                passed = cell
            jump //= 2
        return self._max_score - passed

    def check_invariant(self) -> None:
        counts = self._tree.copy()  # Take each cell out of its parent, to get the buckets back.
        for cell in range(1, self._buckets + 1):
            if cell + lowbit(cell) <= self._buckets:
                counts[cell + lowbit(cell)] -= self._tree[cell]
        assert min(counts) >= 0, "a cell holds at least what the cells under it hold"
        assert sum(counts) == len(self), "every score is counted once"

    def __repr__(self) -> str:
        filled = {cell: total for cell, total in enumerate(self._tree) if total}
        return f"tree={filled}"
