n, w, *a = map(int, open(0).read().split())
seen = [0] * 601
import bisect, itertools
for p, x in enumerate(a, 1):
    seen[600 - x] += 1
    print(600 - bisect.bisect_left(list(itertools.accumulate(seen)), max(1, p * w // 100)), end=" ")
