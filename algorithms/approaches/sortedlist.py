"""Keep the ranking in a `SortedList`, and index it by rank.

Idea: inserting into one long list moves too much. `SortedList` cuts the ranking into sublists of
about L = 1000 scores, so an insertion moves only part of one. A sublist that grows past 2L splits
in two, and a tree of the sublists' lengths finds any rank.

Invariant: the sublists, end to end, hold every score so far, lowest first.

Cost: O(log p) to search, O(L) to make room, and O(p / L) to rebuild the tree after a split, which
comes once in L scores. That averages O(log p + L + p / L^2) per score. It behaves like O(log p)
because moving L items is one quick memory copy, and p / L^2 is below 1 up to a million scores.
"""

import reprlib

from sortedcontainers import SortedList

from algorithms import Scoreboard


class SortedListBoard(Scoreboard):
    def __init__(self, percent: int, *, max_score: int = 600, _load: int = 1000) -> None:
        super().__init__(percent, max_score=max_score)
        self._scores: SortedList[int] = SortedList()
        self._scores._reset(_load)  # Sets L. The fuzzer uses a tiny L, to test the splits.

    def insert(self, score: int) -> None:
        self._scores.add(score)

    def kth_highest(self, k: int) -> int:
        if not 1 <= k <= len(self):
            raise IndexError("k must be from 1 to the number of scores")
        return self._scores[-int(k)]  # Lowest first, so count from the end.

    def check_invariant(self) -> None:
        assert len(self._scores) == len(self), "every score is kept"
        # `SortedList` can check its own order, sublist sizes and tree.
        self._scores._check()  # type: ignore[attr-defined]

    def __repr__(self) -> str:
        return f"sublists={reprlib.repr(self._scores._lists)}"  # type: ignore[attr-defined]
