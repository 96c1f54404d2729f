"""The contest's limits, test sizes and samples."""

MAX_COUNT = 100_000
MAX_PERCENT = 99
MAX_SCORE = 600

TIME_LIMIT_SECONDS = 1.0
MEMORY_LIMIT_MB = 256
INPUT_FILE = "live.in"
OUTPUT_FILE = "live.out"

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
