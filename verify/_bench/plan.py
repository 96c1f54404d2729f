"""What a run measures."""

from dataclasses import dataclass, field

import algorithms
from algorithms._contest import MAX_COUNT
from verify._families import FAMILIES

PERCENT = 50  # The sweeping families are built for it.
SOLVER = "solver"  # `python -m algorithms`, left to choose its approach.
WITHIN_A_SECOND = ("sortedlist", "fenwick", "heaps", "cursor")


@dataclass(frozen=True)
class Plan:
    """The defaults are the full run."""

    names: list[str] = field(default_factory=algorithms.names)
    with_peers: bool = True
    quick: bool = False
    cut_off_seconds: float = 5.0
    seconds_per_figure: float = 0.35  # Rounds are added until they take about this long.
    sizes: tuple[int, ...] = (1_000, 3_000, 10_000, 30_000, 100_000, 1_000_000)
    max_scores: tuple[int, ...] = (10, 100, 1_000, 10_000, 100_000, 1_000_000)
    range_size: int = MAX_COUNT
    family_size: int = 5_000
    large: int = 10_000_000
    large_families: tuple[str, ...] = tuple(FAMILIES)
    array_sizes: tuple[int, ...] = (1_000_000, 10_000_000)


def quick(names: list[str], with_peers: bool) -> Plan:
    return Plan(
        names,
        with_peers,
        quick=True,
        cut_off_seconds=0.5,
        seconds_per_figure=0.02,
        sizes=(1_000, 3_000, 10_000, 100_000),
        max_scores=(100, 10_000, 1_000_000),
        range_size=10_000,
        family_size=1_000,
        large=1_000_000,
        large_families=("uniform",),
        array_sizes=(100_000,),
    )
