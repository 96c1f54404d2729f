"""A run's figures as rows of text. The first row is the head."""

from collections.abc import Callable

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

TextTable = list[tuple[str, ...]]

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
    """Microseconds per score. A stopped class gets none, since later scores may cost it more."""
    return figures.why_unfinished or f"{rounded(figures.microseconds)}±{figures.spread:.0%}"


def steps(figures: Figures) -> str:
    return "-" if figures.steps is None else rounded(figures.steps)


def memory(figures: Figures) -> str:
    return "-" if figures.memory is None else byte_count(figures.memory)


def byte_count(count: float) -> str:
    """Keep two digits, in the unit that suits the size.

    >>> byte_count(320), byte_count(4864), byte_count(996_000), byte_count(23_400_000)
    ('320 B', '4.9 kB', '1 MB', '23 MB')
    """
    count = significant(count, 2)
    for unit, suffix in ((10**9, "GB"), (10**6, "MB"), (10**3, "kB")):
        if count >= unit:
            return f"{rounded(count / unit)} {suffix}"
    return f"{rounded(count)} B"


_CELLS: dict[str, Callable[[Figures], str]] = {"time": time, "steps": steps, "memory": memory}


def by_input(
    results: Results, candidates: list[Candidate], columns: list[tuple[str, Workload]]
) -> TextTable:
    """Return a row for each class. A column is "time", "steps" or "memory", with its input."""
    head = [f"{what}\nn={short(work.n)}\nV={short(work.max_score)}" for what, work in columns]
    rows: TextTable = [("approach", *head)]
    for candidate in candidates:
        cells = [_CELLS[what](results[work].get(candidate, NOT_MEASURED)) for what, work in columns]
        rows.append((str(candidate), *cells))
    return rows


def by_place(work: Workload, measurement: Measurement) -> TextTable:
    """Return the classes on one input, fastest first."""
    rows: TextTable = [("place", "approach", "memory", "steps", "time", "in all")]
    for candidate, place in places(measurement).items():
        figures = measurement[candidate]
        total = f"{rounded(figures.microseconds * work.n / 1000)} ms"
        cells = memory(figures), steps(figures), time(figures), total
        rows.append((str(place), str(candidate), *cells))
    for candidate, figures in measurement.items():
        if not figures.rounds:
            rows.append(("-", str(candidate), "-", "-", figures.why_unfinished, "-"))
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
