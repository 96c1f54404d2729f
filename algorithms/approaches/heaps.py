"""Split the scores at the cutoff, into two heaps.

Idea: only the border between the top k and the rest matters, not the order on either side. Keep
the top k in a min-heap, whose root is the cutoff. Keep the rest in a max-heap, whose root is next
in line when the quota grows.

Invariant: `_top` holds k scores, where k is from the latest call of `kth_highest`. After `add`,
k is the quota. No score in `_rest` is higher than a score in `_top`.

Cost: the quota grows by at most one, so a score takes at most four heap operations. That is
O(log p), however large the scores are.
"""

from heapq import heappop, heappush, heappushpop

from algorithms import Scoreboard


class HeapsBoard(Scoreboard):
    def __init__(self, percent: int, *, max_score: int = 600) -> None:
        super().__init__(percent, max_score=max_score)
        self._top: list[int] = []
        self._rest: list[int] = []  # Negated, because `heapq` makes min-heaps.

    def insert(self, score: int) -> None:
        # The new score joins the top, and the lowest there moves down. That may be the new score.
        loser = heappushpop(self._top, score)
        heappush(self._rest, -loser)

    def kth_highest(self, k: int) -> int:
        top, rest, size = self._top, self._rest, len(self)
        if not 1 <= k <= size:
            raise IndexError("k must be from 1 to the number of scores")
        if len(top) + len(rest) < size:  # Ctrl-C can come between a pop and its push.
            raise RuntimeError("this board has lost a score; make a new one")
        while len(top) > k:  # The lowest of the top moves down.
            heappush(rest, -heappop(top))
        while len(top) < k:  # The best of the rest moves up.
            heappush(top, -heappop(rest))
        return top[0]

    def check_invariant(self) -> None:
        assert len(self._top) + len(self._rest) == len(self), "every score is kept"
        for heap in (self._top, self._rest):
            assert all(heap[(i - 1) // 2] <= heap[i] for i in range(1, len(heap))), "heap order"
        if self._rest:
            assert self._top, "the top holds the last place that was asked for"
            assert -self._rest[0] <= self._top[0], "nothing in the rest beats the top"
