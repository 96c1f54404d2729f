"""`python -m verify fuzz`: reads the flags, runs the checks, and shows the result."""

import secrets
from argparse import ArgumentParser, Namespace
from bdb import BdbQuit
from functools import partial

from rich.text import Text

from algorithms.cli import choice
from algorithms.cli.program import EXIT_FOUND_WRONG, EXIT_OK, UsageError, help_list, integer_from
from verify.fuzz import checks, properties, sessions, summary
from verify.fuzz.report import show_failures
from verify.fuzz.results import REPLAY, Effort
from verify.fuzz.runner import Fuzzer
from verify.fuzz.trial import Check, run_input, run_listed
from verify.problem.cases import read_case
from verify.problem.families import LARGEST_SEED
from verify.problem.models import MODELS
from verify.terminal import console, progress_bar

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

_WHAT_EACH_TRIES = {
    "samples": "the two samples in the problem's statement",
    "exhaustive": "every short sequence of the lowest and highest scores",
    "ranges": "a few scores under many values of max_score, from 0 to 1,000,000",
    "hypothesis": "random inputs, full of ties, drawn by Hypothesis",
    "machine": "random sequences of calls, on several boards at once",
    "floats": "inputs on which a quota computed in floating point is wrong",
    "long": "thousands of different scores, and ties of over 65,536",
    "contest": "inputs of the contest's sizes, up to 100,000 scores",
}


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
        help="check only this input; print() and breakpoint() work",
    )
    checks_help = help_list("the checks (with -a, most of them try more)", _WHAT_EACH_TRIES)
    parser.epilog = f"{checks_help}\n\n{parser.epilog}"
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
        try:
            rows = fuzzer.run(names, given or CHECKS, partial(bar.advance, task))
        except BdbQuit:  # The user has left the debugger.
            raise KeyboardInterrupt from None

    out = console()
    failed = show_failures(out, rows, is_replay=bool(given))
    if given:
        by_input = {path: {name: rows[name][path] for name in names} for path in given}
        summary.show_table(out, "input", by_input)
    elif passed := {name: row for name, row in rows.items() if name not in failed}:
        summary.show_table(out, "approach", passed)
    if not given and not failed:
        failed = [name for name, model in MODELS.items() if not checks.is_caught(model)]
        summary.show_self_test(out, len(MODELS), missed=failed)
    was_named = bool(options.algorithm)
    line = Text("FAILED", "bold red") if failed else summary.totals(rows, with_sizes=was_named)
    out.print(line.append("" if given else f" (seed {seed})"), soft_wrap=True)
    return EXIT_FOUND_WRONG if failed else EXIT_OK
