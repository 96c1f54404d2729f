"""The small examples that come before the lessons' players. The real code works each one out."""

# The approaches that count scores share one example, with eight buckets.
MAX_SCORE = 7
SCORES = [7, 5, 5, 4, 3, 2, 2, 2, 0]
