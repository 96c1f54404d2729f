"""What a run measures."""

from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

import algorithms
from algorithms.cli import choice
from algorithms.contest import MAX_COUNT, MAX_SCORE
from verify.bench.results import Measurement
from verify.problem.inputs import FAMILIES

PERCENT = 50  # The sweeping families are built for it.
SOLVER = "solver"  # `python -m algorithms`, left to choose its approach.
WITHIN_A_SECOND = ("sortedlist", "fenwick", "heaps", "cursor")
LESSONS = Path(algorithms.__file__).parent / "approaches"
ONLY_PLOTTED = ("grid", "family")  # These groups have no table, no steps and no tuned classes.


@dataclass(frozen=True)
class Patience:
    """When a slow approach is stopped."""

    least_seconds: float
    most_seconds: float

    def is_lost(self, spent: float, done: int, count: int) -> bool:
        """Tell whether it has had the least time, and at its pace would need more than the most."""
        return spent > self.least_seconds and spent * count > self.most_seconds * done


_HURRIED = Patience(0.5, 4)


@dataclass(frozen=True)
class Plan:
    """The defaults are the full run."""

    names: list[str] = field(default_factory=algorithms.names)
    with_peers: bool = True
    quick: bool = False
    patience: Patience = Patience(4, 12)
    most_rounds: int = 7
    seconds_per_input: float = 30.0  # After two rounds, a new one starts only within this time.
    sizes: tuple[int, ...] = (1_000, 3_000, 10_000, 30_000, 100_000, 1_000_000)
    max_scores: tuple[int, ...] = (10, 100, 1_000, 10_000, 100_000, 1_000_000)
    range_size: int = MAX_COUNT
    grid_sizes: tuple[int, ...] = (100, 1_000, 10_000, 100_000, 1_000_000)
    grid_max_scores: tuple[int, ...] = (10, MAX_SCORE, 10_000, 100_000, 1_000_000)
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
        patience=_HURRIED,
        most_rounds=3,
        seconds_per_input=4.0,
        sizes=(1_000, 3_000, 10_000, 100_000),
        max_scores=(100, 10_000, 1_000_000),
        range_size=1_000,
        grid_sizes=(),
        family_size=1_000,
        large=1_000_000,
        large_families=("uniform",),
        array_sizes=(100_000,),
    )


def question(names: list[str]) -> Plan:
    """One input has the whole half minute."""
    return Plan(names, with_peers=False, patience=_HURRIED, seconds_per_input=7.0)


def classes(plan: Plan, group: str, n: int, family: str, max_score: int) -> list[Measurement]:
    """Return the rivals on one input."""
    work = []
    for name in plan.names:
        work.append(Measurement(group, name, n, family, max_score))
        if choice.named(name).tuned and group not in ONLY_PLOTTED:
            work.append(Measurement(group, name, n, family, max_score, tuned=True))
    return work


def races(plan: Plan, *, with_plots: bool) -> list[list[Measurement]]:
    inputs = [("size", n, "uniform", MAX_SCORE) for n in plan.sizes]
    inputs += [("range", plan.range_size, "uniform", top) for top in plan.max_scores]
    measured = {(n, top) for _, n, _, top in inputs}
    for n, top in product(plan.grid_sizes, plan.grid_max_scores):
        if (n, top) not in measured:
            inputs.append(("grid", n, "uniform", top))
    inputs += [("family", plan.family_size, family, MAX_SCORE) for family in FAMILIES]
    return [classes(plan, *each) for each in inputs if with_plots or each[0] not in ONLY_PLOTTED]


def contestants(plan: Plan) -> list[Measurement]:
    in_cpp = sorted(path.name for path in LESSONS.glob("*.cpp"))
    names = plan.names + (in_cpp if plan.with_peers and not plan.quick else [])
    return [Measurement("points", name, MAX_COUNT) for name in names]


def processes(plan: Plan) -> list[Measurement]:
    """A measurement is listed once for each of its turns."""
    if not plan.with_peers:
        return []
    # Rivals for a tight target take turns, so that a drift in the machine's speed hits both.
    turns = 1 if plan.quick else 3
    work = [Measurement("process", name, MAX_COUNT) for name in (SOLVER, "heaps.py")] * 4 * turns
    for family in plan.large_families:
        names = SOLVER, "tuned.cpp", "textbook.cpp"
        rivals = [Measurement("process", name, plan.large, family) for name in names]
        work += rivals * (turns if family == "uniform" else 1)
    if not plan.quick:
        work += [Measurement("pipe", SOLVER, n) for n in (plan.large, 10 * plan.large)]
        work += [Measurement("limit", n, MAX_COUNT, f) for f in FAMILIES for n in WITHIN_A_SECOND]
    return work


def arrays(plan: Plan) -> list[Measurement]:
    work = [Measurement("array", name, n) for n in plan.array_sizes for name in ("solve", "polars")]
    return [*work, Measurement("array", "pandas", plan.array_sizes[0])] if plan.with_peers else []
