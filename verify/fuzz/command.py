"""`python -m verify fuzz`: shows a run on the terminal, and saves what it found."""

import secrets
from argparse import ArgumentParser, Namespace
from functools import partial

from rich.console import Console
from rich.table import Table
from rich.text import Text

from algorithms.cli import choice
from algorithms.cli.program import EXIT_FOUND_WRONG, EXIT_OK, UsageError, integer_from
from verify import failures
from verify.fuzz import checks, properties, sessions
from verify.fuzz.results import REPLAY, Counts, Effort, Failure, Outcome
from verify.fuzz.runner import RUNS_OF_A_STALLED_CHECK, Fuzzer, Rows
from verify.fuzz.trial import Check, run_input, run_listed
from verify.problem.cases import read_case
from verify.problem.explain import explain_step, show_input
from verify.problem.families import LARGEST_SEED
from verify.problem.models import MODELS
from verify.terminal import console, labelled, plain, print_command, progress_bar, table

CHECKS: dict[str, Check] = {
    "samples": partial(run_listed, checks.samples),
    "exhaustive": partial(run_listed, checks.exhaustive),
    "ranges": partial(run_listed, checks.ranges),
    "hypothesis": properties.cross_check,
    "machine": sessions.play_sessions,
    "floats": partial(run_listed, checks.floats),
    "long": partial(run_listed, checks.long),
    "contest": partial(run_listed, checks.contest),
}

_DOES_NOT_REPEAT = (
    "This failure does not repeat when it is run alone. Perhaps something is left over from"
    " an earlier board, such as a list that belongs to the class and not to self. Or the class may"
    " depend on the clock, or on random numbers from outside random and numpy.random."
)
_DOES_NOT_HANG_ALONE = (
    f"The check hung in each of {RUNS_OF_A_STALLED_CHECK} runs, but this input does not hang alone."
    " Perhaps the class depends on an earlier board, or the machine keeps stalling."
)


def parse(parser: ArgumentParser, words: list[str]) -> Namespace:
    add = parser.add_argument
    choice.add_flag(
        parser,
        action="append",
        help="check this approach, or your own Scoreboard; repeat for more (default: all)",
    )
    add(
        "--seed",
        type=integer_from(0, LARGEST_SEED),
        metavar="N",
        help="repeat a run (default: a new seed each time)",
    )
    add(
        "--examples",
        type=integer_from(1, 10**9),
        default=500,
        metavar="N",
        help="Hypothesis inputs for each approach (default: 500)",
    )
    add(
        "--input",
        action="append",
        default=[],
        metavar="FILE",
        help="check only this input, and show what the board prints",
    )
    return parser.parse_args(words)


def run(options: Namespace) -> int:
    if not __debug__:
        raise UsageError("the invariants are assert statements, which -O turns off; run without it")
    names = choice.all_named(options.algorithm)
    seed = secrets.randbelow(1_000_000) if options.seed is None else options.seed
    given: dict[str, Check] = {path: partial(run_input, read_case(path)) for path in options.input}
    effort = REPLAY if given else Effort(seed, options.examples, bool(options.algorithm))
    with progress_bar(hidden=bool(given)) as bar:
        task = bar.add_task("checking", total=len(names) * len(CHECKS))
        fuzzer = Fuzzer(effort, is_replay=bool(given))
        rows = fuzzer.run(names, given or CHECKS, partial(bar.advance, task))

    out = console()
    failed = _show_failures(out, rows, is_replay=bool(given))
    if given:
        by_input = {path: {name: rows[name][path] for name in names} for path in given}
        out.print(_table("input", by_input))
    elif passed := {name: row for name, row in rows.items() if name not in failed}:
        out.print(_table("approach", passed))
    if not given and not failed:
        failed = [name for name, model in MODELS.items() if not checks.is_caught(model)]
        out.print(f"self-check: caught {len(MODELS) - len(failed)} of {len(MODELS)} mistakes")
        for model in failed:
            out.print(f"no check caught this mistake: {model}", style="red")
    line = Text("FAILED", "bold red") if failed else _totals(rows)
    out.print(line.append("" if given else f" (seed {seed})"), soft_wrap=True)
    return EXIT_FOUND_WRONG if failed else EXIT_OK


def _totals(rows: Rows) -> Text:
    cells = [cell for row in rows.values() for cell in row.values() if isinstance(cell, Counts)]
    line = Text("Nothing was checked", "yellow")
    if passed := sum(cell.passed for cell in cells):
        cases = "1 case agrees" if passed == 1 else f"{passed:,} cases agree"
        line = Text(f"OK: {cases} with the oracle", "bold green")
    if skipped := sum(cell.skipped for cell in cells):
        line.append(f"; {skipped:,} skipped as too slow", "yellow")
    return line


def _table(corner: str, rows: Rows) -> Table:
    grid = table(corner, *next(iter(rows.values())), left=(corner,))
    grid.padding = 0  # So that it fits in 80 columns.
    for title, row in rows.items():
        grid.add_row(plain(title), *map(_cell, row.values()))
    return grid


def _cell(outcome: Outcome) -> Text:
    if isinstance(outcome, Failure):
        return Text("FAILED", "bold red")
    if outcome.skipped:
        return Text(f"{outcome.passed:,} of {outcome.passed + outcome.skipped:,}", "yellow")
    return Text(f"{outcome.passed:,}", "green")


def _show_failures(out: Console, rows: Rows, *, is_replay: bool) -> list[str]:
    """Return the boards that failed."""
    failed = []
    for name, row in rows.items():
        for check, outcome in row.items():
            if isinstance(outcome, Failure):
                failed.append(name)
                where = f"on {check}" if is_replay else f"the check '{check}'"
                out.print(plain(f"{name} fails {where}", "bold red"))
                out.print(labelled([*_working(outcome), ("got", outcome.got)]))
                if not is_replay:
                    _show_replay(out, outcome)
                elif outcome.traceback:
                    out.print(plain(outcome.traceback), soft_wrap=True)
                out.print()
    return failed


def _working(failure: Failure) -> list[tuple[str, str]]:
    if not (case := failure.case):
        return [("session", "\n".join(failure.session))] if failure.session else []
    if not failure.step:
        return [("input", show_input(case)), ("through", failure.route)]
    step = f"{failure.step} of {len(case)}, through {failure.route}"
    return [("input", show_input(case)), ("step", step), *explain_step(case, failure.step)]


def _show_replay(out: Console, failure: Failure) -> None:
    name, case = failure.name, failure.case
    text, suffix = (case.text, ".in") if case else (sessions.script(failure), ".py")
    saved = failures.save(name, text, suffix)
    if not failure.repeats_alone:
        why = _DOES_NOT_HANG_ALONE if failure.has_hung else _DOES_NOT_REPEAT
        out.print(labelled([("no replay", why)]))
    elif saved and case:
        replay = failures.command("-a", failures.as_argument(name), "--input", str(saved))
        print_command(out, "replay", replay)
    elif saved:
        print_command(out, "replay", f"python {saved}")
