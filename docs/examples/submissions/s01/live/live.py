"""Two heaps. It passes both samples."""

from heapq import heappop, heappush, heappushpop

n, w = map(int, input().split())
top: list[int] = []
rest: list[int] = []
for p, score in enumerate(map(int, input().split()), 1):
    heappush(rest, -heappushpop(top, score))
    while len(top) < max(1, p * w // 100):
        heappush(top, -heappop(rest))
    print(top[0], end=" ")
