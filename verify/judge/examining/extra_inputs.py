"""Looks for failures on inputs beyond the 20 tests, and shrinks a failing input."""

from functools import cache
from random import Random

from algorithms.contest import MAX_COUNT, MAX_PERCENT, MAX_SCORE
from verify.judge.examining.runs import Run, Runner, Verdict
from verify.judge.examining.settings import Budget
from verify.problem import inputs
from verify.problem.cases import SAMPLE_CASES, Case
from verify.problem.families import FAMILIES, family_case
from verify.problem.shrink import shrink

SHORT = MAX_SCORE + 1  # A fault that needs a longer input must not hide one that does not.
_STOPS_ALLOWED = 2
_BUDGET_OVERRUN = 20  # The most important inputs may go this far over the budget.


@cache
def distinguishing_inputs() -> tuple[Case, ...]:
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
def most_different() -> tuple[Case, ...]:
    """The inputs that are least like the tests. They go first."""
    return (
        Case((MAX_SCORE,) * MAX_COUNT, MAX_PERCENT),
        family_case("extremes", MAX_COUNT, 50),
        Case(tuple(range(MAX_SCORE + 1)), 1),
        *distinguishing_inputs(),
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


def run_extra_inputs(runner: Runner, budget: Budget, too_large: int) -> tuple[list[Run], bool]:
    """Run inputs below a size that is known to be too large. Also tell if it was cut short."""
    first = dict.fromkeys(most_different())
    cases = [case for case in first | dict.fromkeys(_further_inputs()) if len(case) < too_large]
    runs: list[Run] = []
    stops = 0
    for run in runner.pool.in_order(runner.run, cases):
        is_important = run.case in first
        if budget.left <= (-_BUDGET_OVERRUN if is_important else 0):
            return runs, is_important
        runs.append(budget.pay_for(run))
        if run.execution.breach and len(run.case) < MAX_COUNT:
            stops += 1
        if stops == _STOPS_ALLOWED:
            break
    return runs, False


def shrunk(runner: Runner, start: Run, passed: list[Case], budget: Budget) -> Run:
    """Return the failing run on the smallest input in reach. A wrong shape stays in view."""
    runs = {start.case: start}

    def fails(case: Case) -> int | None:
        if any(_starts_with(longer, case) for longer in passed):
            return None  # Not worth a run: each of its cutoffs has been printed rightly.
        run = budget.run(runner, case)
        if not run.is_counterexample or (start.has_wrong_shape and not run.has_wrong_shape):
            return None
        runs[case] = run
        return (run.verdict is Verdict.WA and run.wrong_step) or len(case)

    case = start.case
    if start.wrong_step and start.wrong_step < len(case) and fails(case.first(start.wrong_step)):
        case = case.first(start.wrong_step)
    return runs[shrink(case, fails, lambda: budget.left > 0)]


def _starts_with(longer: Case, case: Case) -> bool:
    return longer.percent == case.percent and longer.scores[: len(case)] == case.scores
