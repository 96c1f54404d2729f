import bisect, sys
n, w, *scores = map(int, sys.stdin.read().split())
ranking, cutoffs = [], []
for p, score in enumerate(scores, 1):
    bisect.insort(ranking, score)  # 插入
    cutoffs.append(ranking[-max(1, p * w // 100)])
print(*cutoffs)
