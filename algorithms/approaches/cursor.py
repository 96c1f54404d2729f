"""Count each score, and keep a cursor on the cutoff.

Idea: one new score moves place k by at most one contestant. So the cutoff stays, or steps to the
next occupied score above or below. Remember where the cutoff was, and never scan.

Invariant: `_occupied` lists the distinct scores, lowest first. `_occupied[_cursor]` is the score
that `kth_highest` returned last, and `_above` counts the scores above it. `add` asks for the
quota's place, so after `add` the cursor is on the cutoff.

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
        current = self._occupied[self._cursor] if self._occupied else score
        if self._counts[score] == 0:
            insort(self._occupied, score)
            if score < current:
                self._cursor += 1  # The new score has pushed the current one to the right.
        self._counts[score] += 1
        if score > current:
            self._above += 1

    def kth_highest(self, k: int) -> int:
        if not 1 <= k <= len(self):
            raise IndexError("k must be from 1 to the number of scores")
        counts, occupied = self._counts, self._occupied
        cursor, above = self._cursor, self._above
        while above >= k:  # Higher scores fill every place: step up.
            cursor += 1
            above -= counts[occupied[cursor]]
        while above + counts[occupied[cursor]] < k:  # A place is left over: step down.
            above += counts[occupied[cursor]]
            cursor -= 1
        self._cursor, self._above = cursor, above
        return occupied[cursor]

    def check_invariant(self) -> None:
        assert self._occupied == [score for score, tied in enumerate(self._counts) if tied]
        assert sum(self._counts) == len(self), "every score is counted once"
        if self._occupied:
            assert 0 <= self._cursor < len(self._occupied), "the cursor is on a score"
            current = self._occupied[self._cursor]
            assert self._above == sum(self._counts[current + 1 :]), "`_above` is up to date"

    def __repr__(self) -> str:
        near = self._occupied[max(0, self._cursor - 1) : self._cursor + 2]
        counts = {score: self._counts[score] for score in reversed(near)}
        return f"above={self._above}, counts near the cursor={counts}"
