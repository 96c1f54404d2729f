"""Shows a fuzzing run on the terminal, and saves what it found."""

from rich.console import Console
from rich.table import Table
from rich.text import Text

from verify import _failures
from verify._explain import explain_step, show_input
from verify._fuzz.machine import runnable
from verify._fuzz.results import Finding, FuzzResult, Outcome
from verify._terminal import labelled, plain, print_command, table


def show(out: Console, result: FuzzResult) -> None:
    for name, check, finding in result.findings:
        _show_finding(out, name, check, finding)
    out.print(_table(result))
    cells = [outcome for row in result.outcomes.values() for outcome in row.values()]
    skipped = sum(outcome.skipped for outcome in cells)
    if skipped:
        out.print("skipped: the approach is too slow for an input of that size", style="dim")
    if result.catches:
        caught = len(result.catches) - len(result.survivors)
        out.print(f"caught {caught} of {len(result.catches)} mistakes")
    for model in result.survivors:
        out.print(f"no check caught this mistake: {model}", style="red")
    seed = f" (seed {result.seed})" if result.catches else ""
    if result.findings or result.survivors:
        out.print(f"FAILED{seed}", style="bold red")
    elif passed := sum(outcome.passed for outcome in cells):
        cases = "1 case agrees" if passed == 1 else f"{passed:,} cases agree"
        out.print(f"OK: {cases} with the oracle{seed}", style="bold green")
    else:
        out.print("Nothing was checked.", style="yellow")


def _table(result: FuzzResult) -> Table:
    grid = table("approach", *result.checks, left=("approach",))
    for name, row in result.outcomes.items():
        grid.add_row(plain(name), *(_cell(row.get(check)) for check in result.checks))
    return grid


def _cell(outcome: Outcome | None) -> Text:
    if outcome is None:
        return Text("not run", "dim")
    if outcome.finding:
        return Text("FAILED", "bold red")
    cell = Text(f"{outcome.passed:,}", "green")
    return cell.append(f"\n{outcome.skipped} skipped", "yellow") if outcome.skipped else cell


def _show_finding(out: Console, name: str, check: str, finding: Finding) -> None:
    case, step = finding.case, min(finding.step, len(finding.case))
    out.print(plain(f"{name} fails the check '{check}'", "bold red"))
    rows = []
    if case:
        through = f", through {finding.route}" if finding.route else ""
        rows += [("input", show_input(case)), ("step", f"{finding.step} of {len(case)}{through}")]
        rows += explain_step(case, step)
    if finding.script:
        rows = [*rows[:-1], ("call", finding.script[-1]), ("expected", finding.expected)]
    out.print(labelled([*rows, ("got", finding.got)]))

    saved = _failures.save(name, case.text) if case else None
    if finding.script:
        program = runnable(finding.script)
        out.print("  To replay it, run:", style="dim")
        for line in program.splitlines():
            out.print(plain(f"    {line}", "cyan"), soft_wrap=True)
        if saved_script := _failures.save(name, program, ".py"):
            print_command(out, "saved as", str(saved_script))
    elif saved:
        replay = _failures.command("-a", _failures.as_argument(name), "--input", str(saved))
        print_command(out, "replay", replay)
    out.print()
