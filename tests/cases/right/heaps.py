import heapq
n, w = map(int, input().split())
a = list(map(int, input().split()))
win = []
lose = []
ans = []
for i in range(n):
    heapq.heappush(win, a[i])
    heapq.heappush(lose, -heapq.heappop(win))
    k = max(1, (i + 1) * w // 100)
    while len(win) < k:
        heapq.heappush(win, -heapq.heappop(lose))
    ans.append(win[0])
print(*ans)
