"""Measures how a slow program's time grows with n, and the largest n that fits the limit."""

import math
from dataclasses import dataclass

from verify.problem.inputs import ContestTest, generate
from verify.programs.runs import Runner, Verdict

_START = 100
_ATTEMPTS = 3


@dataclass(frozen=True)
class Growth:
    family: str
    fits: int  # The largest size that was seen to finish in time.
    fits_seconds: float
    exponent: float | None  # Time is about proportional to n to this power.


def measure(runner: Runner, test: ContestTest) -> Growth | None:
    """Time inputs of the failed test's family. Return None if even a small one is too slow."""
    limit, too_large = runner.limits.seconds, len(test.case)
    times: dict[int, float] = {}

    def fits(count: int) -> bool:
        run = runner.run(test.case.with_scores(generate(test.family, count).tolist()))
        if run.verdict is not Verdict.TLE:
            times[count] = run.execution.seconds
        return count in times

    if not fits(1):
        return None
    count = min(_START, too_large // 2)
    while count < too_large and fits(count) and times[count] - times[1] < limit / 6:
        count *= 2
    if count not in times:
        too_large = min(count, too_large)
    # Aim just under the limit, and confirm it with a run.
    for _ in range(_ATTEMPTS):
        best = max(times)
        room = 0.9 * (limit - times[1]) / max(times[best] - times[1], 1e-3)
        guess = min(best * room ** (1 / (_exponent(times) or 2)), 0.9 * too_large)
        count = int(float(f"{guess:.2g}"))
        if count <= best or times[best] > 0.7 * limit:
            break
        if not fits(count):
            too_large = count
    return Growth(test.family, max(times), times[max(times)], _exponent(times))


def _exponent(times: dict[int, float]) -> float | None:
    """Return the slope, on log scales, from the largest size back to one a few times smaller."""
    large = max(times)
    net = {count: seconds - times[1] for count, seconds in times.items()}  # Less the start-up.
    smaller = [count for count in times if 1 < count <= large / 2 and net[count] > 0.01]
    if not smaller or net[large] <= 0:
        return None
    small = max([count for count in smaller if count <= large / 3] or smaller)
    slope = math.log(net[large] / net[small]) / math.log(large / small)
    return slope if slope > 0.5 else None


def describe(growth: Growth, language: str) -> str:
    text = (
        f"The largest size seen to fit the time limit is n = {growth.fits:,}"
        f" ({growth.fits_seconds:.2f} s, on {growth.family} scores)."
    )
    if growth.exponent is not None:
        text += (
            f" Time grows like n^{growth.exponent:.1f}: twice the scores take about"
            f" {2**growth.exponent:.1f} times as long."
        )
    # A bucket scan is the simplest step up, but only a compiled one is safely inside the limit.
    is_linear = growth.exponent is not None and growth.exponent < 1.4
    approach = "cursor" if is_linear or language in ("Python", "Java") else "bucket"
    return f"{text} Read the '{approach}' approach next (approaches/{approach}.html on the site)."
