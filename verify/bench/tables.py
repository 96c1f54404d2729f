"""A run's figures as rows of text. The first row is the head."""

from collections.abc import Callable, Iterator

from algorithms.cli import choice
from algorithms.text.language import tr
from verify.bench.plan import SOLVER
from verify.bench.race import CLOCK_NAME
from verify.bench.results import Measurement, Results, fastest, significant

Rows = list[tuple[str, ...]]

# Reading n scores takes n steps, so a lower exponent only shows a fixed cost being spread.
_FIXED_COSTS_BELOW = 0.9


def rounded(value: float) -> str:
    """Keep two digits.

    >>> rounded(0.0594), rounded(27.4), rounded(1_480_000)
    ('0.059', '27', '1,500,000')
    """
    return f"{significant(value, 2):,.9g}"


def short(count: int) -> str:
    for unit, suffix in ((1_000_000, "M"), (1_000, "k")):
        if count >= unit:
            return rounded(count / unit) + suffix
    return str(count)


def _as_far_as(figure: str, done: int | None) -> str:
    return tr("{figure} (to {count})", figure=figure, count=short(done)) if done else figure


def time(run: Measurement) -> str:
    """Microseconds per score."""
    spread = "" if run.spread is None else f" ±{run.spread:.0%}"
    return _as_far_as(rounded(run.microseconds_per_score) + spread, run.cut_off_after)


def steps(run: Measurement) -> str:
    if run.steps is None:
        return "-"
    mark = "*" if run.steps_miss_main_cost else ""
    return _as_far_as(rounded(run.steps) + mark, run.steps_cut_off_after)


def key(shown: list[Measurement]) -> Iterator[str]:
    """Explain the signs that these figures need."""
    yield "A step is a line of Python run, or a comparison of scores."
    if any(run.steps_miss_main_cost for run in shown):
        yield "*: steps miss the main cost, such as NumPy's or list.insert's. Go by the time."
    yield f"Times are {CLOCK_NAME}, without start-up or loading NumPy. ± is the rounds' spread."
    if any(run.cut_off_after or run.steps_cut_off_after for run in shown):
        yield "(to N): it was stopped, and the figure is for the first N scores."
    if any(run.tuned for run in shown):
        yield "tuned: what -a runs in place of the lesson's class. Its steps are not counted."


def _by_input(runs: list[Measurement], cell: Callable[[Measurement], str]) -> Rows:
    """Return a row for each class, and a column for each n or for each `max_score`."""
    cells = {}
    for run in runs:
        column = f"n={short(run.n)}" if run.group == "size" else f"V={short(run.max_score)}"
        cells[run.label, column] = cell(run)
    labels = dict.fromkeys(label for label, _ in cells)
    columns = dict.fromkeys(column for _, column in cells)
    body = [(label, *(cells.get((label, column), "-") for column in columns)) for label in labels]
    return [(tr("approach"), *columns), *body]


def time_table(results: Results, group: str) -> Rows:
    return _by_input(results.where(group), time)


def steps_table(results: Results, group: str) -> Rows:
    return _by_input(results.where(group, tuned=False), steps)


def winners(results: Results) -> Rows:
    rows: Rows = [("n", "V", "fastest")]
    for n, top in dict.fromkeys((run.n, run.max_score) for run in results.where("size", "range")):
        if len(rivals := results.lessons_on(n, top)) > 1:
            names = [run.name for run in fastest(rivals)] or ["none finished"]
            tie = " cannot be told apart" if len(names) > 1 else ""
            rows.append((f"{n:,}", f"{top:,}", " and ".join(names) + tie))
    return rows


def summary(results: Results) -> Rows:
    rows: Rows = [
        (tr("approach"), tr("stated cost per score"), tr("total time"), tr("peak MB"), tr("points"))
    ]
    for name in results.labels("size", tuned=False):
        exponent, contest = results.exponent(name), results.one("points", name=name)
        rows.append(
            (
                name,
                tr(choice.named(name).time) or "-",
                f"n^{exponent:.1f}" if exponent and exponent > _FIXED_COSTS_BELOW else "-",
                f"{contest.peak_mb:.0f}" if contest and contest.peak_mb else "-",
                str(contest.points) if contest else "-",
            )
        )
    return rows


def peers(results: Results) -> Rows:
    rows: Rows = [(tr("program"), tr("run as"), "n", tr("seconds"))]
    for group, how in (("process", tr("a process")), ("array", tr("a call"))):
        for each in results.where(group, family="uniform"):
            name = "python -m algorithms" if each.name == SOLVER else each.name
            rows.append((name, how, f"{each.n:,}", f"{each.seconds:.3f}"))
    return rows
