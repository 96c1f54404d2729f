"""The steps of `cursor` as one loop over local variables, for `extend`.

Method calls cost more than the steps themselves. The fuzzer holds this loop against `add`.
"""

from bisect import insort

from algorithms import Scoreboard
from algorithms._quota import quota_gains


class BulkCursor(Scoreboard):
    _counts: list[int]
    _occupied: list[int]
    _cursor: int
    _above: int

    def _add_list(self, scores: list[int]) -> list[int]:
        if not scores:
            return []
        if not self._occupied:  # The loop needs a cutoff to start from.
            return [self.add(scores[0]), *self._add_list(scores[1:])]

        counts, occupied, cursor = self._counts, self._occupied, self._cursor
        cutoff = occupied[cursor]
        places = self.quota - self._above  # The places left for those who tie at the cutoff.
        cutoffs = []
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
