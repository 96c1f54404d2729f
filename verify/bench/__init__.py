"""`python -m verify bench`: times classes side by side, and counts their steps."""

MOST_TIMED_SCORES = 10_000_000  # In a reader's own input. This many take over 1 GB of memory.
