from bisect import insort
n, w = map(int, input().split())
a = list(map(int, input().split()))
b = []
for p in range(1, n + 1):
    insort(b, a[p - 1])
    k = max(1, p * w // 100)
    print(b[-k], end=" ")
