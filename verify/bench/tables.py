"""A run's figures as rows of text, for the terminal and the site. The first row is the head."""

from algorithms.cli import choice
from verify.bench.plan import SOLVER, Measurement
from verify.bench.results import Results
from verify.bench.targets import targets

Rows = list[tuple[str, ...]]


def _short(count: int) -> str:
    for unit, suffix in ((1_000_000, "M"), (1_000, "k")):
        if count >= unit:
            return f"{count // unit}{suffix}"
    return str(count)


def per_score(measurement: Measurement | None) -> str:
    if measurement is None:
        return "-"
    if measurement.cut_off_after:
        return "cut off"
    return f"{float(f'{measurement.microseconds_per_score:.2g}'):g}"


def by_size(results: Results) -> Rows:
    """Microseconds per score."""
    sizes = sorted({each.n for each in results.where("size")})
    return [
        ("approach", *(f"n={_short(n)}" for n in sizes)),
        *(
            (label, *(per_score(results.one("size", label=label, n=n)) for n in sizes))
            for label in results.labels("size")
        ),
    ]


def summary(results: Results) -> Rows:
    rows: Rows = [("approach", "stated cost per score", "total time", "peak MB", "points")]
    for name in dict.fromkeys(each.name for each in results.where("size", tuned=False)):
        exponent, contest = results.exponent(name), results.one("points", name=name)
        rows.append(
            (
                name,
                choice.named(name).time or "-",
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
