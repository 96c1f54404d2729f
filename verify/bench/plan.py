"""What a run measures."""

from dataclasses import dataclass, field
from pathlib import Path

import algorithms
from algorithms.cli import choice
from algorithms.contest import MAX_COUNT, MAX_SCORE
from verify.problem.inputs import FAMILIES

PERCENT = 50  # The sweeping families are built for it.
SOLVER = "solver"  # `python -m algorithms`, left to choose its approach.
WITHIN_A_SECOND = ("sortedlist", "fenwick", "heaps", "cursor")
LESSONS = Path(algorithms.__file__).parent / "approaches"
PLAN_VARIABLE = "LIVE_AWARD_PLAN"  # Carries a plan, as JSON, from the command to the suite.


@dataclass(frozen=True)
class Plan:
    """The defaults are the full run."""

    names: list[str] = field(default_factory=algorithms.names)
    with_peers: bool = True
    quick: bool = False
    cut_off_seconds: float = 3.0
    seconds_per_figure: float = 0.35  # Rounds are added until they take about this long.
    sizes: tuple[int, ...] = (1_000, 3_000, 10_000, 30_000, 100_000, 1_000_000)
    max_scores: tuple[int, ...] = (10, 100, 1_000, 10_000, 100_000, 1_000_000)
    range_size: int = MAX_COUNT
    family_size: int = 5_000
    large: int = 10_000_000
    large_families: tuple[str, ...] = tuple(FAMILIES)
    array_sizes: tuple[int, ...] = (1_000_000, 10_000_000)
    oracle_limit: int = 1_000_000  # A longer output is compared with tuned.cpp's.


def quick(names: list[str], with_peers: bool) -> Plan:
    return Plan(
        names,
        with_peers,
        quick=True,
        cut_off_seconds=0.4,
        seconds_per_figure=0.02,
        sizes=(1_000, 3_000, 10_000, 100_000),
        max_scores=(100, 10_000, 1_000_000),
        range_size=10_000,
        family_size=1_000,
        large=1_000_000,
        large_families=("uniform",),
        array_sizes=(100_000,),
    )


@dataclass
class Measurement:
    """One piece of work, and the figures that the suite fills in."""

    group: str
    name: str
    n: int
    family: str = "uniform"
    max_score: int = MAX_SCORE
    tuned: bool = False  # Whether it times the tuned class, and not the lesson's.
    seconds: float | None = None
    rounds: int | None = None
    cut_off_after: int | None = None  # Scores done in `seconds`, if it was stopped.
    peak_mb: float | None = None
    points: int | None = None

    @property
    def label(self) -> str:
        return f"{self.name}, tuned" if self.tuned else self.name

    @property
    def microseconds_per_score(self) -> float:
        """For one that was cut off, the pace up to then."""
        return (self.seconds or 0) * 1e6 / (self.cut_off_after or self.n)


def boards(plan: Plan) -> list[Measurement]:
    work = []
    for approach in map(choice.named, plan.names):
        name = approach.name
        tops = () if approach.is_slow(MAX_COUNT, 0) else plan.max_scores
        for tuned in sorted({False, approach.tuned}):
            work += [Measurement("size", name, n, tuned=tuned) for n in plan.sizes]
            work += [Measurement("range", name, plan.range_size, "uniform", v, tuned) for v in tops]
        work += [Measurement("family", name, plan.family_size, family) for family in FAMILIES]
    return work


def contestants(plan: Plan) -> list[Measurement]:
    in_cpp = sorted(path.name for path in LESSONS.glob("*.cpp"))
    names = plan.names + (in_cpp if plan.with_peers and not plan.quick else [])
    return [Measurement("points", name, MAX_COUNT) for name in names]


def processes(plan: Plan) -> list[Measurement]:
    if not plan.with_peers:
        return []
    # Rivals for a tight target take turns, so that a drift in the machine's speed hits both.
    turns = 1 if plan.quick else 3
    work = [Measurement("process", name, MAX_COUNT) for name in (SOLVER, "heaps.py") * 4 * turns]
    for family in plan.large_families:
        rivals = (SOLVER, "tuned.cpp", "textbook.cpp") * (turns if family == "uniform" else 1)
        work += [Measurement("process", name, plan.large, family) for name in rivals]
    if not plan.quick:
        work += [Measurement("pipe", SOLVER, n) for n in (plan.large, 10 * plan.large)]
        work += [Measurement("limit", n, MAX_COUNT, f) for f in FAMILIES for n in WITHIN_A_SECOND]
    return work


def arrays(plan: Plan) -> list[Measurement]:
    work = [Measurement("array", name, n) for n in plan.array_sizes for name in ("solve", "polars")]
    return [*work, Measurement("array", "pandas", plan.array_sizes[0])] if plan.with_peers else []
