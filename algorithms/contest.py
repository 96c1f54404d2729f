"""The contest's limits, test sizes and samples, and its rule for how many places win."""

MAX_COUNT = 100_000
MAX_PERCENT = 99
MAX_SCORE = 600

TIME_LIMIT_SECONDS = 1.0
MEMORY_LIMIT_MB = 256
INPUT_FILE = "live.in"
OUTPUT_FILE = "live.out"
CONTEST_FILES = frozenset({INPUT_FILE, OUTPUT_FILE})

TEST_SIZES = (10,) * 3 + (500,) * 3 + (2_000,) * 4 + (10_000,) * 7 + (MAX_COUNT,) * 3

# Each is a percent, the scores, and the cutoffs that the statement prints.
SAMPLES = (
    (
        60,
        (200, 300, 400, 500, 600, 600, 0, 300, 200, 100),
        (200, 300, 400, 400, 400, 500, 400, 400, 300, 300),
    ),
    (
        30,
        (100, 100, 600, 100, 100, 100, 100, 100, 100, 100),
        (100, 100, 600, 600, 600, 600, 100, 100, 100, 100),
    ),
)


def quota(count: int, percent: int) -> int:
    """Return the number of winning places among `count` scores.

    Multiply first and stay in integers: `50 * (58 / 100)` is 28.999999999999996.

    >>> quota(50, 58), quota(1, 60), quota(0, 60)
    (29, 1, 0)
    """
    if count == 0:
        return 0
    return count * percent // 100 or 1  # At least one wins. `or` is faster than `max`.
