"""The speed targets. A run reports on those that it has the figures for, and fails on none."""

from algorithms.contest import MAX_COUNT, TIME_LIMIT_SECONDS
from verify.problem.families import FAMILIES

LARGE = 10_000_000
WITHIN_A_SECOND = ("sortedlist", "fenwick", "heaps", "cursor")
# What stands before, between and after the scores, as Python or a spreadsheet writes them.
COMMA_FORMS = {
    "a Python list": (b"[", b", ", b"]\n"),
    "a CSV row": (b"", b",", b"\r\n"),
    "a CSV column": (b"", b",\r\n", b",\r\n"),
}

# What was timed, what it is divided by, and the most that the ratio may be.
RATIOS = [
    (("solver", MAX_COUNT, "uniform"), ("heaps.py", MAX_COUNT, "uniform"), 0.8),
    (("solver", LARGE, "uniform"), ("tuned.cpp", LARGE, "uniform"), 4),
    *(
        (("solver", LARGE, each), ("textbook.cpp", LARGE, each), 0.15 if each == "uniform" else 0.6)
        for each in FAMILIES
    ),
    *(((form, LARGE, "uniform"), ("spaces", LARGE, "uniform"), 4) for form in COMMA_FORMS),
    (("solve", 1_000_000, "uniform"), ("polars", 1_000_000, "uniform"), 1 / 3),
    (("solve", LARGE, "uniform"), ("polars", LARGE, "uniform"), 1 / 10),
    (("pipe", 10 * LARGE, "uniform"), ("pipe", LARGE, "uniform"), 11),
]
MOST_MB = 80


def report(seconds, peak_mb):
    """Yield a line for each target. `seconds` goes by name, n and family."""
    for ours, theirs, most in RATIOS:
        if ours in seconds and theirs in seconds:
            text = "{} on {:,} {} scores, over {} on {:,}".format(*ours, *theirs)
            yield _line(text, seconds[ours] / seconds[theirs], most)
    for name in WITHIN_A_SECOND:
        if times := [seconds[key] for key in seconds if key[0] == name]:
            yield _line(f"seconds of -a {name} on its worst family", max(times), TIME_LIMIT_SECONDS)
    if peak_mb:
        yield _line("MB of the solver on a pipe", max(peak_mb), MOST_MB)


def _line(text, value, most):
    return f"{text}: {value:.3g} (at most {most:.3g}: {'met' if value <= most else 'MISSED'})"
