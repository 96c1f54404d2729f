"""`python -m verify bench`: one pytest-benchmark suite, and what is made of its figures."""

MOST_TIMED_SCORES = 10_000_000  # In a reader's own input. This many take about 1 GB of memory.
