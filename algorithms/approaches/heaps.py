"""Split the scores at the cutoff, into two heaps.

Idea: only the border between the top k and the rest matters, not the order on either side. A
min-heap of the top k shows its lowest score, which is the cutoff. A max-heap of the rest shows
who is next in line when the quota grows.

Invariant: `_top` holds exactly the quota, and nothing in `_rest` beats anything in `_top`.

Cost: at most four heap operations, so O(log p) per score, however large the scores are.
"""

from heapq import heappop, heappush, heappushpop

from algorithms import Scoreboard


class HeapsBoard(Scoreboard):
    def __init__(self, percent: int, *, max_score: int = 600) -> None:
        super().__init__(percent, max_score=max_score)
        self._top: list[int] = []
        self._rest: list[int] = []  # Negated, because `heapq` makes min-heaps.

    def insert(self, score: int) -> None:
        # The new score joins the top, and the lowest there, perhaps itself, has to leave.
        loser = heappushpop(self._top, score)
        heappush(self._rest, -loser)

    def kth_highest(self, k: int) -> int:
        if len(self._top) < k:  # The quota grew, so the best of the rest moves up.
            heappush(self._top, -heappop(self._rest))
        return self._top[0]

    def check_invariant(self) -> None:
        assert len(self._top) == self.quota, "the top holds exactly the quota"
        assert len(self._top) + len(self._rest) == len(self), "every score is kept"
        for heap in (self._top, self._rest):
            assert all(heap[(i - 1) // 2] <= heap[i] for i in range(1, len(heap))), "heap order"
        if self._rest:
            assert -self._rest[0] <= self._top[0], "nothing in the rest beats the top"
