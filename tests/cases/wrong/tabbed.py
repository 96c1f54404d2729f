n, w, *scores = map(int, open(0).read().split())
seen = []
for score in scores:
	seen = sorted([*seen, score])
	quota = len(seen) * w // 100
	print(seen[-quota], end=" ")
