n, w, *a = map(int, open(0).read().split())
seen = [0] * 601
print(*[sorted(a[:p])[-max(1, p * w // 100)] for p in range(1, n + 1)])
