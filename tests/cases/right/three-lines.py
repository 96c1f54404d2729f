n, w = map(int, input().split())
scores = list(map(int, input().split()))
print(*(sorted(scores[:p])[-max(1, p * w // 100)] for p in range(1, n + 1)))
