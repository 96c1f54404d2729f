"""A program with another mistake, for the judge to find."""

n, w = map(int, input().split())
highest = 0
cutoffs = []
for score in map(int, input().split()):
    highest = max(highest, score)
    cutoffs.append(highest)
print(*cutoffs)
