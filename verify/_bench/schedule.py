"""Spells a plan out as a list of measurements."""

from algorithms import _registry
from algorithms._contest import MAX_COUNT
from algorithms._standalone import PROGRAMS
from verify._bench.plan import SOLVER, WITHIN_A_SECOND, Plan
from verify._bench.results import Measurement
from verify._families import FAMILIES


def schedule(plan: Plan) -> dict[str, list[Measurement]]:
    """Return the blank measurements that each test of the suite fills in."""
    names, large = plan.names, plan.large
    any_size = [name for name in names if not _registry.find(name).is_slow(MAX_COUNT, 0)]
    boards = [
        *(Measurement("size", name, n) for name in names for n in plan.sizes),
        *(
            Measurement("range", name, plan.range_size, max_score=top)
            for name in any_size
            for top in plan.max_scores
        ),
        *(Measurement("family", name, plan.family_size, f) for name in names for f in FAMILIES),
    ]
    scored = [Measurement("points", name, MAX_COUNT) for name in names]
    processes: list[Measurement] = []
    arrays: list[Measurement] = []
    if plan.with_peers:
        # Rivals for a tight target take turns, so that a drift in the machine's speed hits both.
        turns = 1 if plan.quick else 3
        pair = (SOLVER, "heaps.py") * 4 * turns
        processes += [Measurement("process", name, MAX_COUNT) for name in pair]
        for family in plan.large_families:
            rivals = (SOLVER, "tuned.cpp", "textbook.cpp") * (turns if family == "uniform" else 1)
            processes += [Measurement("process", name, large, family) for name in rivals]
        for n in plan.array_sizes:
            arrays += [Measurement("array", name, n) for name in ("solve", "polars")]
        arrays.append(Measurement("array", "pandas", plan.array_sizes[0]))
    if plan.with_peers and not plan.quick:
        processes += [Measurement("pipe", SOLVER, n) for n in (large, 10 * large)]
        processes += [
            Measurement("limit", n, MAX_COUNT, f) for f in FAMILIES for n in WITHIN_A_SECOND
        ]
        scored += [Measurement("points", name, MAX_COUNT) for name in PROGRAMS]
    return {
        "test_board": boards,
        "test_points": scored,
        "test_process": processes,
        "test_array": arrays,
    }
