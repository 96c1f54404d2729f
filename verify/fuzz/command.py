"""`python -m verify fuzz`."""

import secrets
from argparse import Namespace

from algorithms.cli import choice
from algorithms.cli.program import EXIT_FOUND_WRONG, EXIT_OK, UsageError
from verify.console import terminal
from verify.fuzz import report
from verify.fuzz.checks import Effort
from verify.fuzz.runner import Fuzzer
from verify.problem.cases import read_case


def run(options: Namespace) -> int:
    if not __debug__:
        raise UsageError("the invariants are assert statements, which -O turns off; run without it")
    names = choice.all_named(options.algorithm)
    seed = secrets.randbelow(1_000_000) if options.seed is None else options.seed
    given = {path: read_case(path) for path in options.input}
    fuzzer = Fuzzer(names, Effort(seed, options.examples), given)
    with terminal.progress_bar(hidden=bool(given)) as bar:
        task = bar.add_task("checking", total=fuzzer.steps)
        result = fuzzer.run(lambda: bar.advance(task))
    report.show(terminal.console(), result, is_replay=bool(given))
    return EXIT_FOUND_WRONG if result.findings or result.survivors else EXIT_OK
