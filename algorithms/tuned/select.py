"""Many order statistics at once."""

import numpy as np

from algorithms.arguments import Array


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
