"""A run's figures as rows of text. The first row is the head."""

from verify.bench.plan import Candidate, Workload
from verify.bench.results import (
    Figures,
    Measurement,
    Results,
    fastest,
    fastest_without_numpy,
    places,
    significant,
)
from verify.bench.timing import CLOCK_NAME, MOST_SECONDS

TextTable = list[tuple[str, ...]]

KEY = f"""\
Times are {CLOCK_NAME}, without loading NumPy. ± is the rounds' spread.
A step is a line of Python or a comparison of scores. It misses work inside C.
too slow: its pace would need over {MOST_SECONDS} s. tuned: the class that -a runs."""

NOT_MEASURED = Figures(why_unfinished="-")


def rounded(value: float) -> str:
    """Keep two digits.

    >>> rounded(0.0594), rounded(27.4), rounded(1_480_000)
    ('0.059', '27', '1,500,000')
    """
    return f"{significant(value, 2):,.9g}"


def short(count: int) -> str:
    for unit, suffix in ((1_000_000, "M"), (1_000, "k")):
        if count >= unit:
            return rounded(count / unit) + suffix
    return str(count)


def time(figures: Figures) -> str:
    """Microseconds per score. The pace of a class that was stopped would flatter it."""
    return figures.why_unfinished or f"{rounded(figures.microseconds)} ±{figures.spread:.0%}"


def steps(figures: Figures) -> str:
    return "-" if figures.steps is None else rounded(figures.steps)


def by_input(
    results: Results, candidates: list[Candidate], columns: dict[str, Workload], most_counted: int
) -> TextTable:
    """Return a row for each class: its time on each input, and then its steps."""
    counted = {title: work for title, work in columns.items() if work.n <= most_counted}
    head = [f"time\n{title}" for title in columns] + [f"steps\n{title}" for title in counted]
    rows: TextTable = [("approach", *head)]
    for candidate in candidates:
        own = {work: results[work].get(candidate, NOT_MEASURED) for work in columns.values()}
        times = [time(own[work]) for work in columns.values()]
        counts = [steps(own[work]) for work in counted.values()]
        rows.append((str(candidate), *times, *counts))
    return rows


def by_place(work: Workload, measurement: Measurement) -> TextTable:
    """Return the classes on one input, fastest first."""
    rows: TextTable = [("place", "approach", "steps per score", "microseconds each", "in all")]
    for candidate, place in places(measurement).items():
        figures = measurement[candidate]
        total = f"{rounded(figures.microseconds * work.n / 1000)} ms"
        rows.append((str(place), str(candidate), steps(figures), time(figures), total))
    for candidate, figures in measurement.items():
        if not figures.rounds:
            rows.append(("-", str(candidate), "-", figures.why_unfinished, "-"))
    return rows


def pick(measurement: Measurement) -> str:
    """Say which class to pick for one input."""
    if not (best := fastest(measurement)):
        return "none finished"
    words = " or ".join(map(str, best))
    if len(places(measurement)) == 1:
        words += ", the only one that finished"
    if len(best) > 1:
        words += " (a tie)"
    if others := fastest_without_numpy(measurement):
        words += f"; without NumPy, {' or '.join(map(str, others))}"
    return words
