"""A run's figures as rows of text, for the terminal and the site. The first row is the head."""

from algorithms import _registry
from verify._bench.plan import SOLVER
from verify._bench.results import Measurement, Results
from verify._bench.targets import targets

Rows = list[tuple[str, ...]]


def _short(count: int) -> str:
    for unit, suffix in ((1_000_000, "M"), (1_000, "k")):
        if count >= unit:
            return f"{count // unit}{suffix}"
    return str(count)


def per_score(measurement: Measurement) -> str:
    if measurement.cut_off_after:
        return "cut off"
    return f"{float(f'{measurement.microseconds_per_score:.2g}'):g}"


def by_size(results: Results) -> Rows:
    """Microseconds per score."""
    sizes = dict.fromkeys(each.n for each in results.where("size"))
    return [
        ("approach", *(f"n={_short(n)}" for n in sizes)),
        *(
            (name, *map(per_score, results.where("size", name=name)))
            for name in results.names("size")
        ),
    ]


def summary(results: Results) -> Rows:
    rows: Rows = [("approach", "stated cost per score", "total time", "peak MB", "points")]
    for name in results.names("size"):
        exponent, contest = results.exponent(name), results.one("points", name=name)
        rows.append(
            (
                name,
                _registry.find(name).time,
                "-" if exponent is None else f"n^{exponent:.2f}",
                f"{contest.peak_mb:.0f}" if contest and contest.peak_mb else "-",
                str(contest.points) if contest else "-",
            )
        )
    return rows


def peers(results: Results) -> Rows:
    rows: Rows = [("program", "run as", "n", "seconds")]
    for group, how in (("process", "a process"), ("array", "a call")):
        for each in results.where(group, family="uniform"):
            name = "python -m algorithms" if each.name == SOLVER else each.name
            rows.append((name, how, f"{each.n:,}", f"{each.seconds:.3f}"))
    return rows


def target_rows(results: Results) -> Rows:
    return [("work", "measured", "target", "outcome"), *(each.cells for each in targets(results))]
