import heapq
n, w, *scores = map(int, open(0).read().split())
won, rest, out = [], [], []
for p, x in enumerate(scores, 1):
    heapq.heappush(rest, -heapq.heappushpop(won, x))
    if len(won) < max(1, p * w // 100):
        heapq.heappush(won, -heapq.heappop(rest))
    out = out + [won[0]]
print(*out)
