"""Shows each failure, saves it, and prints the commands that replay it."""

from rich.console import Console

from algorithms.cli import choice
from verify import failures
from verify.fuzz import sessions
from verify.fuzz.call_patterns import BY_ADD
from verify.fuzz.results import Failure
from verify.fuzz.runner import RUNS_OF_A_STALLED_CHECK, Outcomes
from verify.problem.explain import explain_step, show_input
from verify.terminal import labelled, plain, print_command

_DOES_NOT_REPEAT = (
    "This failure does not repeat when it is run alone. Perhaps something is left over from"
    " an earlier board, such as a list that belongs to the class and not to self. Or the class may"
    " depend on the clock, or on random numbers from outside random and numpy.random."
)
_DOES_NOT_HANG_ALONE = (
    f"The check hung in each of {RUNS_OF_A_STALLED_CHECK} runs, but this input does not hang alone."
    " Perhaps the class depends on an earlier board, or the machine keeps stalling."
)


def show_failures(out: Console, rows: Outcomes, *, is_replay: bool) -> list[str]:
    """Print each failure, and return the names of the boards that failed."""
    failed = []
    for name, row in rows.items():
        for check, outcome in row.items():
            if isinstance(outcome, Failure):
                failed.append(name)
                where = f"on {check}" if is_replay else f"the check '{check}'"
                out.print(plain(f"{name} fails {where}", "bold red"))
                out.print(labelled([*_working(outcome), *_findings(outcome)]))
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
        return [("input", show_input(case)), ("through", failure.pattern)]
    step = f"{failure.step} of {len(case)}, through {failure.pattern}"
    return [("input", show_input(case)), ("step", step), *explain_step(case, failure.step)]


def _findings(failure: Failure) -> list[tuple[str, str]]:
    rows = [
        ("got", failure.got),
        ("board before", failure.before),
        ("board after", failure.after),
        ("hint", failure.hint),
    ]
    return [(label, text) for label, text in rows if text]


def _show_replay(out: Console, failure: Failure) -> None:
    name, case = failure.name, failure.case
    text, suffix = (case.text, ".in") if case else (sessions.script(failure), ".py")
    saved = failures.save(name, text, suffix)
    if not failure.repeats_alone:
        why = _DOES_NOT_HANG_ALONE if failure.has_hung else _DOES_NOT_REPEAT
        out.print(labelled([("no replay", why)]))
    elif saved and case:
        board = "-a", failures.as_argument(name)
        print_command(out, "replay ", failures.command(*board, "--input", str(saved)))
        # `--explain` calls `add`, and never shrinks an approach's inner blocks as the fuzzer does.
        if failure.pattern == BY_ADD and not choice.named(name).tiny:
            explain = failures.command(*board, "--explain", str(saved), package="algorithms")
            print_command(out, "explain", explain)
    elif saved:
        print_command(out, "replay", f"python {saved}")
