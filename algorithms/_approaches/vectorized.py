"""Count each score, and let NumPy find a whole block of cutoffs at once.

Idea: once there are many scores, one more block of them hardly moves the cutoff. The counts before
and after a block pin all its cutoffs to a narrow band of scores. Usually the band is one score, and
the block is done. Otherwise every step searches the band, and all of them search together.

Invariant: between blocks, `_counts[s]` is how many contestants scored exactly `s`.

Cost: O(V) per block, plus a few array passes, plus O(log B) passes if the band holds B scores.
A single `add` is a bucket scan, so this approach pays only through `extend`.
"""

import numpy as np

from algorithms import Scoreboard
from algorithms._approaches._band import Block
from algorithms._array import Array


class VectorizedBoard(Scoreboard):
    def __init__(self, percent: int, *, max_score: int = 600, _block: int = 1 << 17) -> None:
        super().__init__(percent, max_score=max_score)
        self._counts = np.zeros(self._max_score + 1, np.int64)
        self._block = _block  # The fuzzer makes it tiny, to reach the blocks' edges.

    def insert(self, score: int) -> None:
        self._counts[score] += 1

    def kth_highest(self, k: int) -> int:
        return self._max_score - int(self._counts[::-1].cumsum().searchsorted(k))

    def check_invariant(self) -> None:
        assert self._counts.sum() == len(self), "every score is counted once"

    def _add_array(self, scores: Array) -> Array:
        cutoffs, before = np.empty_like(scores), self._counts
        done = 0
        while done < len(scores):
            seen = len(self) + done
            size = min(self._block, 1024 + seen)  # Early on, a long block has a wide band.
            block = Block(scores[done : done + size], self._counts, seen, self._percent)
            cutoffs[done : done + size] = block.cutoffs(*block.band())
            self._counts, done = block.counts_after, done + size
        if len(scores):
            changed = np.flatnonzero(self._counts != before)
            totals = zip(changed.tolist(), self._counts[changed].tolist(), strict=True)
            self._record_bulk(len(scores), totals, int(cutoffs[-1]))
        return cutoffs

    def _add_list(self, scores: list[int]) -> list[int]:
        cutoffs: list[int] = self._add_array(np.array(scores, np.int64)).tolist()
        return cutoffs
