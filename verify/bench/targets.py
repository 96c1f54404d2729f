"""The speed targets, each a ratio or a limit within one run."""

from collections.abc import Iterator
from dataclasses import dataclass

from algorithms.contest import MAX_COUNT, TIME_LIMIT_SECONDS
from algorithms.text.language import tr
from verify.bench.plan import SOLVER, Plan
from verify.bench.results import Measurement, Results
from verify.bench.tables import Rows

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
            work = tr("process, n = {n:,}, uniform", n=n)
            yield Target(work, ratio, tr("of {program}", program=baseline), bound)

    families = [each.family for each in results.where("process", name=SOLVER, n=_LARGE)]
    if ratios := {family: against("textbook.cpp", _LARGE, family) or 0 for family in families}:
        worst = max(ratios, key=ratios.__getitem__)
        work = tr("process, n = {n:,}, worst family ({family})", n=_LARGE, family=worst)
        yield Target(work, ratios[worst], tr("of {program}", program="textbook.cpp"), 0.6)

    for n, bound in ((1_000_000, 3), (_LARGE, 10)):
        if ratio := _ratio(*(results.one("array", name=name, n=n) for name in ("polars", "solve"))):
            work = tr("solve on an array, n = {n:,}", n=n)
            yield Target(work, ratio, tr("times Polars' speed"), bound, is_floor=True)

    pipes = results.where("pipe")
    if len(pipes) == 2 and (ratio := _ratio(pipes[1], pipes[0])):
        work = tr("pipe, n = {n:,}", n=pipes[1].n)
        yield Target(work, ratio, tr("times n = {n:,}", n=pipes[0].n), 11)
        peak = max(pipe.peak_mb or 0 for pipe in pipes)
        yield Target(tr("pipe, at either size"), peak, tr("MB resident"), 80)

    if contest := results.where("limit"):
        slowest = max(contest, key=lambda each: each.seconds or 0)
        work = tr(
            "process, n = {n:,}, slowest of four ({name}, {family})",
            n=MAX_COUNT,
            name=slowest.name,
            family=slowest.family,
        )
        yield Target(work, slowest.seconds or 0, "s", TIME_LIMIT_SECONDS)


def table(results: Results) -> Rows:
    head = tr("work"), tr("measured"), "target", "outcome"
    return [head, *(each.cells for each in targets(results))]
