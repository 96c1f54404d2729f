"""The end of a run's output: the table of counts, what its numbers mean, and the last line."""

from rich.console import Console
from rich.text import Text

from verify.fuzz.results import Counts, Failure, Outcome
from verify.fuzz.runner import Outcomes
from verify.terminal import plain, table


def show_table(out: Console, corner: str, rows: Outcomes) -> None:
    grid = table(corner, *next(iter(rows.values())), left=(corner,))
    grid.padding = 0  # So that it fits in 80 columns.
    for title, row in rows.items():
        grid.add_row(plain(title), *map(_cell, row.values()))
    out.print(grid)
    counts = [each for row in rows.values() for each in _counts(row)]
    if counts:
        out.print("Each number counts the cases that passed an independent test, the oracle.")
    if any(each.skipped for each in counts):
        out.print("* More cases were skipped, because they would take too long. None failed.")


def _cell(outcome: Outcome) -> Text:
    if isinstance(outcome, Failure):
        return Text("FAILED", "bold red")
    if outcome.skipped:
        return Text(f"*{outcome.passed:,}", "yellow")
    return Text(f"{outcome.passed:,}", "green")


def _counts(row: dict[str, Outcome]) -> list[Counts]:
    return [cell for cell in row.values() if isinstance(cell, Counts)]


def show_self_test(out: Console, models: int, missed: list[str]) -> None:
    rejected = f"only {models - len(missed)} of the {models}" if missed else f"all {models}"
    out.print(f"Self-test: the checks reject {rejected} programs that we made wrong on purpose.")
    for model in missed:
        out.print(f"No check rejects this one: {model}", style="red")


def totals(rows: Outcomes, *, with_sizes: bool) -> Text:
    """Return the last line of a run in which nothing failed."""
    counts = [each for row in rows.values() for each in _counts(row)]
    line = Text("Nothing was checked", "yellow")
    if passed := sum(each.passed for each in counts):
        cases = "1 case agrees" if passed == 1 else f"{passed:,} cases agree"
        line = Text(f"OK: {cases} with the oracle", "bold green")
    if skipped := sum(each.skipped for each in counts):
        sizes = f", so {_unchecked_sizes(rows)}" if with_sizes else ""
        line.append(plain(f"; {skipped:,} skipped as too slow{sizes}", "yellow"))
    return line


def _unchecked_sizes(rows: Outcomes) -> str:
    clauses = []
    for name, row in rows.items():
        if sizes := [each.shortest_skipped for each in _counts(row) if each.skipped]:
            clauses.append(f"{name} is not fully checked from {min(sizes):,} scores up")
    return ", and ".join(clauses)
