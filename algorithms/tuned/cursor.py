"""The steps of `cursor` as one loop over local variables, for `extend`.

Method calls cost more than the steps themselves. `tests/proofs` proves this loop too.
"""

from bisect import insort
from collections.abc import Iterator
from itertools import chain, cycle

from algorithms.approaches.cursor import CursorBoard
from algorithms.contest import quota


def quota_gains(count: int, percent: int) -> Iterator[int]:
    """For each score after the first `count`, yield the quota's growth: 0 or 1. Never ends.

    >>> gains = quota_gains(0, 60)
    >>> [next(gains) for _ in range(10)]
    [1, 0, 0, 1, 1, 0, 1, 0, 1, 1]
    """

    def hundred_gains(start: int) -> Iterator[int]:
        return (quota(p + 1, percent) - quota(p, percent) for p in range(start, start + 100))

    # Past 100 scores the minimum of one no longer matters, and the gains repeat.
    return chain(hundred_gains(count), cycle(hundred_gains(count + 100)))


class TunedCursorBoard(CursorBoard):
    def _add_list(self, scores: list[int]) -> list[int]:
        if not scores:
            return []
        cutoffs = []
        if not self._occupied:  # The loop needs a cutoff to start from.
            cutoffs.append(self.add(scores[0]))
            scores = scores[1:]

        cutoff = self.kth_highest(self.quota)  # A caller may have left the cursor on another place.
        counts, occupied, cursor = self._counts, self._occupied, self._cursor
        places = self.quota - self._above  # The places left for those who tie at the cutoff.
        for score, gain in zip(scores, quota_gains(len(self), self._percent), strict=False):
            if not counts[score]:
                insort(occupied, score)
                if score < cutoff:
                    cursor += 1
            counts[score] += 1
            if score > cutoff:
                if not gain:
                    places -= 1
                    if not places:
                        cursor += 1
                        cutoff = occupied[cursor]
                        places = counts[cutoff]
            elif gain:
                places += 1
                if places > counts[cutoff]:
                    cursor -= 1
                    cutoff = occupied[cursor]
                    places = 1
            cutoffs.append(cutoff)

        self._record_bulk(len(scores), ((score, counts[score]) for score in set(scores)), cutoff)
        self._cursor, self._above = cursor, self.quota - places
        return cutoffs
