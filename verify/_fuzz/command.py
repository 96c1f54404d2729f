"""`python -m verify fuzz`."""

import secrets
from argparse import Namespace

import algorithms
from algorithms._cli.program import EXIT_FOUND_WRONG, EXIT_OK, UsageError
from verify import _terminal
from verify._case import read_case
from verify._fuzz import report
from verify._fuzz.checks import Effort
from verify._fuzz.runner import Fuzzer


def run(options: Namespace) -> int:
    if not __debug__:
        raise UsageError("the invariants are assert statements, which -O turns off; run without it")
    names = list(dict.fromkeys(options.names or algorithms.names()))
    seed = secrets.randbelow(1_000_000) if options.seed is None else options.seed
    given = None if options.input is None else read_case(options.input)
    fuzzer = Fuzzer(names, Effort(seed, options.examples), given)
    with _terminal.progress_bar() as bar:
        task = bar.add_task("checking", total=fuzzer.steps)
        result = fuzzer.run(lambda: bar.advance(task))
    report.show(_terminal.console(), result)
    return EXIT_FOUND_WRONG if result.findings or result.survivors else EXIT_OK
