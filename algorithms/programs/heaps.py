"""Live Award with two heaps, as a whole program. Needs Python 3.8 or later."""

from __future__ import annotations

import sys
from heapq import heappop, heappush, heappushpop


def main() -> None:
    _, percent, *scores = map(int, sys.stdin.read().split())
    top: list[int] = []  # The best `quota` scores. The lowest, top[0], is the cutoff.
    rest: list[int] = []  # The others, negated, so that the highest comes first.
    cutoffs = []
    for p, score in enumerate(scores, 1):
        heappush(rest, -heappushpop(top, score))
        if len(top) < max(1, p * percent // 100):
            heappush(top, -heappop(rest))
        cutoffs.append(top[0])
    print(" ".join(map(str, cutoffs)))


if __name__ == "__main__":
    main()
