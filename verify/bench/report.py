"""Prints a run's tables, the class to pick, and a legend for what the tables hold."""

from rich.cells import cell_len
from rich.console import Console
from rich.table import Table

from verify import terminal
from verify.bench import tables
from verify.bench.plan import Candidate, Plan, Workload
from verify.bench.results import TOO_SLOW, Measurement, Results
from verify.bench.timing import CLOCK_NAME, MOST_SECONDS

WIDTH = 80
_LONGEST_NAME = 30  # A longer name wraps, and does not make its table split further.
_GAP = 2  # Between two columns.


def show_one_input(out: Console, measurement: Measurement, work: Workload) -> None:
    title = f"n = {work.n:,}, w = {work.percent}, scores up to {work.max_score:,}"
    out.print(title, style="bold")
    _show_table(out, tables.by_place(work, measurement))
    _show_legend(out, [measurement])
    out.print(terminal.plain(f"Which to pick: {tables.pick(measurement)}", "bold"))


def show_plan(out: Console, results: Results, candidates: list[Candidate], plan: Plan) -> None:
    out.print(f"n uniform scores up to V, with w = {plan.percent}", style="bold")
    times = [("time", work) for work in plan.in_tables]
    memory = [("memory", work) for work in plan.with_memory]
    steps = [("steps", work) for work in plan.with_steps]
    for columns in (times, memory + steps):
        for part in _split_to_fit(tables.by_input(results, candidates, columns), out.width):
            _show_table(out, part)

    picks = [
        (f"n={tables.short(work.n)}, V={tables.short(work.max_score)}", tables.pick(results[work]))
        for work in plan.in_tables
    ]
    out.print("Which to pick", style="bold")
    out.print(terminal.labelled(picks))
    _show_legend(out, [results[work] for work in plan.in_tables])


def _split_to_fit(rows: tables.TextTable, width: int) -> list[tables.TextTable]:
    """Halve a table that is too wide, and repeat the column of names in both halves."""
    columns = list(zip(*rows, strict=True))
    names, *figures = (max(map(cell_len, "\n".join(column).split("\n"))) for column in columns)
    if min(names, _LONGEST_NAME) + sum(figures) + _GAP * len(figures) <= width or len(figures) == 1:
        return [rows]
    middle = 1 + len(columns) // 2
    left, right = [row[:middle] for row in rows], [row[:1] + row[middle:] for row in rows]
    return _split_to_fit(left, width) + _split_to_fit(right, width)


def _show_table(out: Console, rows: tables.TextTable) -> None:
    head, *body = rows
    grid = Table(*head, box=None, pad_edge=False)
    for column in grid.columns:
        column.justify = "left" if column.header == "approach" else "right"
        column.overflow = "fold"
    for row in body:
        grid.add_row(*map(terminal.plain, row))
    out.print(grid, "")


def _show_legend(out: Console, measurements: list[Measurement]) -> None:
    rows = [row for measurement in measurements for row in measurement.items()]
    finished = [candidate for candidate, figures in rows if figures.rounds]
    lines = []
    if finished:
        lines.append(f"time: microseconds of {CLOCK_NAME} per score. ± is the rounds' spread.")
    if any(candidate.uses_numpy for candidate in finished):
        lines.append("The times leave out loading NumPy.")
    if finished:
        lines.append("memory: what the board holds at the end, without its input and its output.")
    if any(figures.steps is not None for _, figures in rows):
        lines.append("steps: lines of Python and comparisons, per score. Work inside C is missed.")
    if any(figures.why_unfinished == TOO_SLOW for _, figures in rows):
        lines.append(f"too slow: stopped, since at its pace it would need over {MOST_SECONDS} s.")
    if any(candidate.tuned for candidate, _ in rows):
        lines.append("tuned: the class that the solver and the library run.")
    for line in lines:
        out.print(line, style="dim")
