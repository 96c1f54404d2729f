"""Count each score, and keep a cursor on the cutoff.

Idea: one new score moves place k by at most one contestant. So the cutoff stays, or steps to the
next occupied score above or below. Remember where it was, and never scan.

Invariant: `_occupied` lists the distinct scores, lowest first. `_cursor` is the cutoff's index
there, `_above` scores beat it, and `_above < quota <= _above + _counts[cutoff]`.

Cost: O(1) per score, plus O(D) to make room for each of the D distinct scores.
"""

from bisect import insort

from algorithms import Scoreboard


class CursorBoard(Scoreboard):
    def __init__(self, percent: int, *, max_score: int = 600) -> None:
        super().__init__(percent, max_score=max_score)
        self._counts = [0] * (self._max_score + 1)
        self._occupied: list[int] = []
        self._cursor = 0
        self._above = 0

    def insert(self, score: int) -> None:
        cutoff = self._occupied[self._cursor] if self._occupied else score
        if self._counts[score] == 0:
            insort(self._occupied, score)
            if score < cutoff:
                self._cursor += 1  # The cutoff has just shifted along the list.
        self._counts[score] += 1
        if score > cutoff:
            self._above += 1

    def kth_highest(self, k: int) -> int:
        tied = self._counts[self._occupied[self._cursor]]
        if self._above >= k:  # Higher scores fill every place: step up.
            self._cursor += 1
            self._above -= self._counts[self._occupied[self._cursor]]
        elif self._above + tied < k:  # A place is left over: step down.
            self._above += tied
            self._cursor -= 1
        return self._occupied[self._cursor]

    def check_invariant(self) -> None:
        assert self._occupied == [score for score, tied in enumerate(self._counts) if tied]
        assert sum(self._counts) == len(self), "every score is counted once"
        if self._occupied:
            cutoff = self._occupied[self._cursor]
            assert self._above == sum(self._counts[cutoff + 1 :]), "`_above` is up to date"
            assert self._above < self.quota <= self._above + self._counts[cutoff]

    def __repr__(self) -> str:
        near = self._occupied[max(0, self._cursor - 1) : self._cursor + 2]
        counts = {score: self._counts[score] for score in reversed(near)}
        return f"above={self._above}, counts near the cursor={counts}"
