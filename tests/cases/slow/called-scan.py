n, w, *a = map(int, open(0).read().split())
seen = [0] * 601
def cutoff(x, k):
    seen[x] += 1
    for s in range(600, -1, -1):
        k -= seen[s]
        if k <= 0:
            return s
print(*[cutoff(x, max(1, p * w // 100)) for p, x in enumerate(a, 1)])
