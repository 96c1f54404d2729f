"""Looks for failures beyond the 20 tests, and shrinks one."""

from functools import cache
from random import Random

from algorithms.contest import MAX_COUNT, MAX_PERCENT, MAX_SCORE
from verify.problem import inputs
from verify.problem.cases import SAMPLE_CASES, Case
from verify.problem.inputs import FAMILIES, family_case
from verify.problem.shrink import shrink
from verify.programs.runs import Run, Runner, Verdict

_RERUNS = 5
_STOPS_ALLOWED = 2
_SMALL = 12
_GRACE_SECONDS = 20


@cache
def telling_inputs() -> tuple[Case, ...]:
    """Return a few small inputs on which no two mistakes give the same output."""
    random = Random(0)
    return (
        *SAMPLE_CASES,
        *inputs.every_sequence((0, 1), 2, MAX_PERCENT),
        *(inputs.staircase(300, percent) for percent in inputs.FLOAT_PERCENTS),
        *(family_case(family, 40, 1 + int(random.random() * 98)) for family in FAMILIES),
        *(family_case("ascending", 120, percent) for percent in (1, 10, 25)),
        *(family_case("mostly-zero", 30, percent) for percent in (40, 90)),
    )


@cache
def _most_different() -> tuple[Case, ...]:
    """The inputs that are least like the tests. They go first, and get extra time."""
    return (
        Case((MAX_SCORE,) * MAX_COUNT, MAX_PERCENT),
        family_case("extremes", MAX_COUNT, 50),
        Case(tuple(range(MAX_SCORE + 1)), 1),
        *telling_inputs(),
    )


@cache
def _further_inputs() -> tuple[Case, ...]:
    random = Random(1)
    return (
        *inputs.every_sequence((0, 1, MAX_SCORE), 3, MAX_PERCENT),
        *(
            family_case(family, count, 1 + int(random.random() * MAX_PERCENT))
            for count in (5, 8, 17, 64, 257)
            for family in FAMILIES
        ),
        *inputs.staircases(MAX_SCORE + 1, MAX_PERCENT),
    )


def hunt(runner: Runner, seconds: float, too_large: int) -> tuple[list[Run], bool]:
    """Run inputs below a size that is known to be too large. Also tell if it was cut short."""
    deadline = runner.pool.seconds + seconds
    first = dict.fromkeys(_most_different())
    runs: list[Run] = []
    stops = 0
    for index, case in enumerate(first | dict.fromkeys(_further_inputs())):
        is_first = index < len(first)
        if runner.pool.seconds > deadline + _GRACE_SECONDS * is_first:
            return runs, is_first
        if len(case) < too_large:
            runs.append(run := runner.run(case))
            stops += run.execution.breach is not None and len(case) < MAX_COUNT
        if stops == _STOPS_ALLOWED:
            break
    return runs, False


def shrunk(runner: Runner, start: Run, seconds: float) -> Run:
    """Return the failing run on the smallest input that the time allows for."""
    deadline = runner.pool.seconds + seconds
    runs = {start.case: start}

    def fails(case: Case) -> int | None:
        run = runner.run(case)
        if not run.is_counterexample:
            return None
        runs[case] = run
        return (run.verdict is Verdict.WA and run.wrong_step) or len(case)

    case = start.case
    if start.wrong_step and start.wrong_step < len(case) and fails(case.first(start.wrong_step)):
        case = case.first(start.wrong_step)
    return runs[shrink(case, fails, lambda: runner.pool.seconds < deadline)]


def is_repeatable(runner: Runner, run: Run, seconds: float) -> bool:
    """Run the input again, several times if there is time, and compare what comes out."""
    deadline = runner.pool.seconds + seconds
    for _ in range(_RERUNS):
        again = runner.run(run.case)
        is_same = (again.verdict, again.output) == (run.verdict, run.output)
        if not is_same and again.verdict is not Verdict.TLE:
            return False
        if runner.pool.seconds > deadline:
            break
    return True


def depends_on_size(runner: Runner, run: Run) -> bool:
    """Tell whether unrelated inputs fail too once they are this long, and pass while shorter."""
    count = len(run.case)
    if count <= _SMALL or runner.run(run.case.first(count - 1)).verdict is not Verdict.AC:
        return False
    shapes = (("uniform", 30), ("ascending", 55), ("descending", 80), ("bell", 99))
    longer = runner.run_all(family_case(f, min(2 * count, MAX_COUNT), w) for f, w in shapes)
    if sum(each.is_counterexample for each in longer) < 2:
        return False
    shorter = runner.run_all(family_case(f, count // 2, w) for f, w in shapes)
    return not any(each.is_counterexample for each in shorter)
