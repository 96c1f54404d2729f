"""`python -m verify fuzz`: shows a run on the terminal, and saves what it found."""

import secrets
from argparse import Namespace

from rich.console import Console
from rich.table import Table
from rich.text import Text

from algorithms.cli import choice
from algorithms.cli.program import EXIT_FOUND_WRONG, EXIT_OK, UsageError
from verify.console import failures
from verify.console.terminal import console, labelled, plain, print_command, progress_bar, table
from verify.fuzz.checks import Effort
from verify.fuzz.results import Finding, FuzzResult, Outcome
from verify.fuzz.runner import RUNS_OF_A_STALLED_CHECK, Fuzzer
from verify.problem.cases import read_case
from verify.problem.explain import explain_step, show_input


def run(options: Namespace) -> int:
    if not __debug__:
        raise UsageError("the invariants are assert statements, which -O turns off; run without it")
    names = choice.all_named(options.algorithm)
    seed = secrets.randbelow(1_000_000) if options.seed is None else options.seed
    given = {path: read_case(path) for path in options.input}
    effort = Effort(seed, options.examples, is_thorough=bool(options.algorithm))
    fuzzer = Fuzzer(names, effort, given)
    with progress_bar(hidden=bool(given)) as bar:
        task = bar.add_task("checking", total=fuzzer.steps)
        result = fuzzer.run(lambda: bar.advance(task))
    _show(console(), result, is_replay=bool(given))
    return EXIT_FOUND_WRONG if result.findings or result.survivors else EXIT_OK


_DOES_NOT_REPEAT = (
    "This failure does not repeat when the input is run alone. Perhaps something is left over from"
    " an earlier board, such as a list that belongs to the class and not to self. Or the class may"
    " depend on the clock, or on random numbers from outside random and numpy.random."
)
_DOES_NOT_HANG_ALONE = (
    f"The check hung in each of {RUNS_OF_A_STALLED_CHECK} runs, but this input does not hang alone."
    " Perhaps the class depends on an earlier board, or the machine keeps stalling."
)


def _show(out: Console, result: FuzzResult, *, is_replay: bool) -> None:
    for name, check, finding in result.findings:
        title = f"{name} fails on {check}" if is_replay else f"{name} fails the check '{check}'"
        _show_finding(out, title, finding)
        if is_replay and finding.traceback:
            out.print(plain(finding.traceback), soft_wrap=True)
        _show_replay(out, name, finding)
        out.print()
    out.print(_replay_table(result) if is_replay else _table(result))
    if result.catches:
        caught = len(result.catches) - len(result.survivors)
        out.print(f"caught {caught} of {len(result.catches)} mistakes")
    for model in result.survivors:
        out.print(f"no check caught this mistake: {model}", style="red")
    out.print(_last_line(result), soft_wrap=True)


def _last_line(result: FuzzResult) -> Text:
    cells = [outcome for row in result.outcomes.values() for outcome in row.values()]
    if result.findings or result.survivors:
        line = Text("FAILED", "bold red")
    elif passed := sum(outcome.passed for outcome in cells):
        cases = "1 case agrees" if passed == 1 else f"{passed:,} cases agree"
        line = Text(f"OK: {cases} with the oracle", "bold green")
    else:
        line = Text("Nothing was checked", "yellow")
    if skipped := sum(outcome.skipped for outcome in cells):
        line.append(f"; {skipped:,} skipped as too slow", "yellow")
    return line.append(f" (seed {result.seed})" if result.catches else "")


def _table(result: FuzzResult) -> Table:
    grid = table("approach", *result.checks, left=("approach",))
    grid.padding = 0  # So that it fits in 80 columns.
    for name, row in result.outcomes.items():
        grid.add_row(plain(name), *(_cell(row.get(check)) for check in result.checks))
    return grid


def _replay_table(result: FuzzResult) -> Table:
    grid = table("input", *result.outcomes, left=("input",))
    for path in result.checks:
        grid.add_row(plain(path), *(_cell(row[path]) for row in result.outcomes.values()))
    return grid


def _cell(outcome: Outcome | None) -> Text:
    if outcome is None:
        return Text("not run", "dim")
    if outcome.finding:
        return Text("FAILED", "bold red")
    if outcome.skipped:
        return Text(f"{outcome.passed:,} of {outcome.passed + outcome.skipped:,}", "yellow")
    return Text(f"{outcome.passed:,}", "green")


def _show_finding(out: Console, title: str, finding: Finding) -> None:
    case, step = finding.case, min(finding.step, len(finding.case))
    out.print(plain(title, "bold red"))
    rows = []
    if case:
        through = f", through {finding.route}" if finding.route else ""
        rows += [("input", show_input(case)), ("step", f"{finding.step} of {len(case)}{through}")]
        rows += explain_step(case, step)
    if finding.script:
        rows = [
            *rows[:-1],
            ("call", finding.script.splitlines()[-1]),
            ("expected", finding.expected),
        ]
    out.print(labelled([*rows, ("got", finding.got)]))


def _show_replay(out: Console, name: str, finding: Finding) -> None:
    case = finding.case
    saved = failures.save(name, case.text) if case else None
    if not finding.repeats_alone:
        why = _DOES_NOT_HANG_ALONE if finding.has_hung else _DOES_NOT_REPEAT
        out.print(labelled([("no replay", why)]))
    elif finding.script:
        program = f"{finding.script}\n"
        out.print("  To replay it, run:", style="dim")
        for line in program.splitlines():
            out.print(plain(f"    {line}", "cyan"), soft_wrap=True)
        if saved_script := failures.save(name, program, ".py"):
            print_command(out, "saved as", str(saved_script))
    elif saved:
        replay = failures.command("-a", failures.as_argument(name), "--input", str(saved))
        print_command(out, "replay", replay)
