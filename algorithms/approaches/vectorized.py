"""Count each score, and let NumPy find a whole block of cutoffs at once.

Idea: once there are many scores, one more block of them hardly moves the cutoff. The counts before
and after a block pin all its cutoffs to a narrow band of scores. Usually the band is one score, and
the block is done. Otherwise each score in the band is tried, for all the block's steps together.

Invariant: between blocks, `_counts[s]` is how many contestants scored exactly `s`.

Cost: O(V) per block, plus a few array passes for each score in the band. A single `add` is a
bucket scan, so this approach is fast only through `extend`.
"""

import numpy as np
from numpy.typing import NDArray

from algorithms import Scoreboard

Array = NDArray[np.int64]


class VectorizedBoard(Scoreboard):
    def __init__(self, percent: int, *, max_score: int = 600, _block: int = 1024) -> None:
        super().__init__(percent, max_score=max_score)
        self._counts = np.zeros(self._max_score + 1, np.int64)
        self._block = _block  # The fuzzer uses tiny blocks, to test their edges.

    def insert(self, score: int) -> None:
        self._counts[score] += 1

    def kth_highest(self, k: int) -> int:
        if not 1 <= k <= len(self):
            raise IndexError("k must be from 1 to the number of scores")
        return self._scan(k)

    def _scan(self, k: int) -> int:
        """Return the score at which the total from the top reaches k, or 0 if there is none."""
        return max(0, self._max_score - int(self._counts[::-1].cumsum().searchsorted(k)))

    def _add_block(self, block: Array) -> Array:
        quotas = np.maximum(1, (len(self) + np.arange(1, len(block) + 1)) * self._percent // 100)
        reached = self._counts[::-1].cumsum()[::-1]  # How many earlier scores are s or more.
        lowest = self._scan(quotas[-1])  # The fewest scores, and the largest quota.
        np.add.at(self._counts, block, 1)
        highest = self._scan(quotas[0])  # The most scores, and the smallest quota.

        cutoffs = np.full_like(block, lowest)
        for score in lowest + 1 + self._counts[lowest + 1 : highest + 1].nonzero()[0]:
            cutoffs[reached[score] + (block >= score).cumsum() >= quotas] = score
        totals = zip(block.tolist(), self._counts[block].tolist(), strict=True)
        self._record_bulk(len(block), totals, int(cutoffs[-1]))  # The base class counts winners.
        return cutoffs

    def _add_array(self, scores: Array) -> Array:  # `extend` calls this or `_add_list`.
        cutoffs, size = np.empty_like(scores), self._block
        for start in range(0, len(scores), size):
            cutoffs[start : start + size] = self._add_block(scores[start : start + size])
        return cutoffs

    def _add_list(self, scores: list[int]) -> list[int]:
        cutoffs: list[int] = self._add_array(np.array(scores, np.int64)).tolist()
        return cutoffs

    def check_invariant(self) -> None:
        assert self._counts.sum() == len(self), "every score is counted once"

    def __repr__(self) -> str:
        filled = {int(s): int(self._counts[s]) for s in self._counts.nonzero()[0][::-1]}
        return f"counts={filled}"
