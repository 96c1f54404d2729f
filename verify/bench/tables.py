"""A run's figures, and its speed targets, as rows of text. The first row is the head."""

from collections.abc import Iterator
from dataclasses import dataclass

from algorithms.cli import choice
from algorithms.contest import MAX_COUNT, TIME_LIMIT_SECONDS
from verify.bench.plan import SOLVER, Measurement, Plan
from verify.bench.results import Results

Rows = list[tuple[str, ...]]

# Reading n scores takes n steps, so a lower exponent only shows a fixed cost being spread.
_FIXED_COSTS_BELOW = 0.9


def short(count: int) -> str:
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
        ("approach", *(f"n={short(n)}" for n in sizes)),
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
                f"n^{exponent:.2f}" if exponent and exponent > _FIXED_COSTS_BELOW else "-",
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


_LARGE = Plan.large


@dataclass(frozen=True)
class Target:
    work: str
    value: float
    unit: str
    bound: float
    is_floor: bool = False

    @property
    def is_met(self) -> bool:
        return self.value >= self.bound if self.is_floor else self.value <= self.bound

    @property
    def cells(self) -> tuple[str, str, str, str]:
        """The work, the figure, the target and the outcome."""
        value = f"{self.value:.2f}" if self.value < 10 else f"{self.value:.1f}"
        target = f"{'at least' if self.is_floor else 'at most'} {self.bound:g}"
        return self.work, f"{value} {self.unit}", target, "met" if self.is_met else "MISSED"


def _ratio(one: Measurement | None, other: Measurement | None) -> float | None:
    return one.seconds / other.seconds if one and other and one.seconds and other.seconds else None


def targets(results: Results) -> Iterator[Target]:
    """Yield each target that this run has the figures for."""

    def against(baseline: str, n: int, family: str = "uniform") -> float | None:
        ours, theirs = (
            results.one("process", name=x, n=n, family=family) for x in (SOLVER, baseline)
        )
        return _ratio(ours, theirs)

    for baseline, n, bound in (
        ("heaps.py", MAX_COUNT, 0.8),
        ("textbook.cpp", _LARGE, 0.15),
        ("tuned.cpp", _LARGE, 4),
    ):
        if ratio := against(baseline, n):
            yield Target(f"process, n = {n:,}, uniform", ratio, f"of {baseline}", bound)

    families = [each.family for each in results.where("process", name=SOLVER, n=_LARGE)]
    if ratios := {family: against("textbook.cpp", _LARGE, family) or 0 for family in families}:
        worst = max(ratios, key=ratios.__getitem__)
        work = f"process, n = {_LARGE:,}, worst family ({worst})"
        yield Target(work, ratios[worst], "of textbook.cpp", 0.6)

    for n, bound in ((1_000_000, 3), (_LARGE, 10)):
        if ratio := _ratio(*(results.one("array", name=name, n=n) for name in ("polars", "solve"))):
            yield Target(f"solve on an array, n = {n:,}", ratio, "times Polars' speed", bound, True)

    pipes = results.where("pipe")
    if len(pipes) == 2 and (ratio := _ratio(pipes[1], pipes[0])):
        yield Target(f"pipe, n = {pipes[1].n:,}", ratio, f"times n = {pipes[0].n:,}", 11)
        yield Target("pipe, at either size", max(p.peak_mb or 0 for p in pipes), "MB resident", 80)

    if contest := results.where("limit"):
        slowest = max(contest, key=lambda each: each.seconds or 0)
        work = f"process, n = {MAX_COUNT:,}, slowest of four ({slowest.name}, {slowest.family})"
        yield Target(work, slowest.seconds or 0, "s", TIME_LIMIT_SECONDS)
