"""`vectorized` for millions of scores: longer blocks, narrower bands, and a quicker search."""

from bisect import bisect_left
from math import isqrt

import numpy as np
from numpy.typing import NDArray

from algorithms.approaches.vectorized import Array, VectorizedBoard
from algorithms.contest import quota


class TunedVectorizedBoard(VectorizedBoard):
    def __init__(self, percent: int, *, max_score: int = 600, _block: int = 1 << 17) -> None:
        super().__init__(percent, max_score=max_score, _block=_block)

    def _add_array(self, scores: Array) -> Array:
        cutoffs, before = np.empty_like(scores), self._counts
        done = 0
        while done < len(scores):
            seen = len(self) + done
            size = min(self._block, 1024 + seen)  # Early on, a long block has a wide band.
            block = ScoreBlock(scores[done : done + size], self._counts, seen, self._percent)
            cutoffs[done : done + size] = block.cutoffs(*block.band())
            self._counts, done = block.counts_after, done + size
        if len(scores):
            changed = np.flatnonzero(self._counts != before)
            totals = zip(changed.tolist(), self._counts[changed].tolist(), strict=True)
            self._record_bulk(len(scores), totals, int(cutoffs[-1]))
        return cutoffs


class ScoreBlock:
    """Some new scores, and the counts of the `seen` scores that came before them."""

    def __init__(self, scores: Array, counts: Array, seen: int, percent: int) -> None:
        self._scores, self._counts, self._seen, self._percent = scores, counts, seen, percent
        self.counts_after = counts + np.bincount(scores, minlength=len(counts))
        # A level is an occupied score, highest first. Count the earlier scores at or above each.
        self._levels = self.counts_after.nonzero()[0][::-1]
        self._reached = counts[self._levels].cumsum()

    def band(self) -> tuple[int, int]:
        """Return the first and last of the levels that can be a cutoff in this block.

        The cutoff is the first level with at least `quota` scores at or above it. That count and
        the quota only grow, so their values at the ends of a stretch bound all the values inside.
        """
        seen, size = self._seen, len(self._scores)
        reached_after = self.counts_after[self._levels].cumsum()
        first = int(reached_after.searchsorted(quota(seen + 1, self._percent)))
        last = int(self._reached[:-1].searchsorted(quota(seen + size, self._percent)))
        if first == last:
            return first, last

        # Applying the same bounds to each short stretch gives a much narrower band.
        stride = min(isqrt(size), 128)  # A stretch's count must fit in a byte.
        compact = self._scores.astype(np.min_scalar_type(self._levels[0]))  # Quicker to compare.
        starts = np.arange(0, size, stride)
        least = quotas(seen + starts + 1, self._percent)
        most = quotas(seen + np.minimum(starts + stride, size), self._percent)

        def reached_by_stretch(level: int) -> tuple[Array, Array]:
            reaches = (compact >= int(self._levels[level])).view(np.uint8)
            gained = np.add.reduceat(reaches, starts, dtype=np.uint8)
            at_end = self._reached[level] + gained.cumsum(dtype=np.int64)
            return at_end - gained, at_end

        def may_suffice(level: int) -> bool:
            return bool((reached_by_stretch(level)[1] >= least).any())

        def must_suffice(level: int) -> bool:
            return bool((reached_by_stretch(level)[0] >= most).all())

        # Most often the cutoff stays where it is, so try that before searching.
        stay = min(max(first, int(self._reached.searchsorted(least[0]))), last)
        if stay < last and must_suffice(stay):
            last = stay
        if stay > first and not may_suffice(stay - 1):
            first = stay
        first = bisect_left(range(last), True, first, key=may_suffice)
        return first, bisect_left(range(last), True, first, key=must_suffice)

    def cutoffs(self, first: int, last: int) -> Array:
        """Return each step's cutoff, given the band. One number means that all are equal."""
        scores, band = self._scores, self._levels[first : last + 1]
        if first == last:
            return band
        places = quotas(self._seen + np.arange(1, len(scores) + 1), self._percent)
        if len(band) <= len(scores).bit_length():
            # A narrow band gets a pass for each level.
            # Each level that too few have reached moves the cutoff one level down.
            drops = np.zeros(len(scores), np.uint8)
            for level, reached in zip(band[:-1], self._reached[first:last], strict=True):
                drops += _running_count(scores >= level) < places - reached
            return band.take(drops)

        # Merge everything at or above the band's first level into place 1, and let the band's last
        # level fill any places left over. Then only the scores between the two levels matter.
        places -= _running_count(scores >= band[0]) + self._reached[first] - 1
        np.maximum(places, 1, out=places)
        inside = (scores < band[0]) & (scores > band[-1])
        earlier = self._counts[band]
        earlier[0], earlier[-1] = 1, places.max()
        arrivals = np.searchsorted(-band, -scores[inside])
        return band.take(select(earlier, arrivals, _running_count(inside), places))


def _running_count(flags: NDArray[np.bool_]) -> Array:
    return flags.astype(np.int64).cumsum()  # Quicker than letting `cumsum` convert.


def quotas(counts: Array, percent: int) -> Array:
    """Return the quota for each count. The counts must be positive."""
    return np.maximum(counts * percent // 100, 1)


def select(earlier: Array, arrivals: Array, arrived: Array, ranks: Array) -> Array:
    """Return, for each query `i`, the `ranks[i]`-th smallest of a growing collection.

    Query `i` sees `earlier[v]` copies of each value `v`, and the first `arrived[i]` arrivals.

    >>> select(*map(np.array, ([1, 0, 1], [1, 0], [0, 1, 2], [2, 2, 2]))).tolist()
    [2, 1, 0]
    """
    table_is_small = (len(arrivals) + 1) * len(earlier) <= 2 * len(ranks)
    return (_by_table if table_is_small else _by_wavelet)(earlier, arrivals, arrived, ranks)


def _by_table(earlier: Array, arrivals: Array, arrived: Array, ranks: Array) -> Array:
    """Write out the counts after each arrival, and search one running total of them all."""
    width = len(earlier)
    counts = np.zeros((len(arrivals) + 1, width), np.int64)
    counts[0] = earlier
    counts[np.arange(1, len(counts)), arrivals] = 1
    totals = counts.cumsum(axis=0).cumsum()
    before_row = totals[::width] - counts[:, 0].cumsum()
    cells: Array = totals.searchsorted(before_row.take(arrived) + ranks)
    return cells - arrived * width


def _by_wavelet(earlier: Array, arrivals: Array, arrived: Array, ranks: Array) -> Array:
    """Descend a wavelet matrix.

    Each round settles one more bit of every answer, from the top. The values that share the settled
    bits form a group. A stable partition by each bit keeps a group's arrivals together and in
    order, so those that a query sees run from the group's start to the query's own `end`.
    """
    bits = (len(earlier) - 1).bit_length()
    earlier = np.pad(earlier, (0, (1 << bits) - len(earlier)))
    starts = np.zeros(1, np.int64)  # By group.
    group, end = np.zeros_like(ranks), arrived
    for bit in reversed(range(bits)):
        is_low = arrivals & (1 << bit) == 0
        lows_before = np.concatenate(([0], is_low.cumsum()))
        # Where each position lands after the partition, if it follows the lows or the highs.
        lands = np.empty((len(lows_before), 2), np.int64)
        lands[:, 0] = lows_before
        lands[:, 1] = lows_before[-1] + np.arange(len(lows_before)) - lows_before

        earlier_lows = earlier.reshape(-1, 2, 1 << bit)[:, 0].sum(axis=1)
        lows = lows_before.take(end) + (earlier_lows - lows_before[starts]).take(group)
        is_high = (lows < ranks).astype(np.int64)
        ranks = ranks - lows * is_high
        group = 2 * group + is_high
        end = lands.take(2 * end + is_high)

        starts = lands[starts].ravel()
        arrivals = np.concatenate((arrivals[is_low], arrivals[~is_low]))
    return group
