"""The verifier's arguments. Each command is imported only when it is chosen."""

import importlib
import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError
from contextlib import suppress
from typing import Any

from algorithms.arguments import MAX_SCORE_LIMIT
from algorithms.cli import choice, program
from algorithms.contest import MAX_COUNT, MAX_SCORE, MEMORY_LIMIT_MB, TIME_LIMIT_SECONDS
from algorithms.text.errors import quoted
from algorithms.text.language import tr
from verify.bench import MOST_TIMED_SCORES
from verify.console import language

_SEED = program.integer_from(0, 2**64 - 1)
_INPUTS: dict[str, Any] = {"action": "append", "default": [], "metavar": "FILE"}


def main() -> int:
    """Run `python -m verify` and return its exit status."""
    return program.run(_run)


def _run() -> int:
    arguments = _normalised(sys.argv[1:])
    if arguments[0] == "check":  # A refusal of its arguments is in the chosen language too.
        early = program.ArgumentParser(add_help=False)
        early.add_argument("--lang", nargs="?")
        language.use(early.parse_known_args(arguments)[0].lang or language.of_system())
    options = _parser().parse_args(arguments)
    program.exit_on_termination()
    os.environ["PYTHONSAFEPATH"] = "1"  # Or a worker would start with imports from this folder.
    status: int = importlib.import_module(options.module).run(options)
    return status


def _normalised(arguments: list[str]) -> list[str]:
    """Make `fuzz` the default, and keep argparse from reading values as flags.

    >>> _normalised(["check", "--compile-flags", "-O0", "a.cpp"]), _normalised(["--seed", "1"])
    (['check', '--compile-flags=-O0', 'a.cpp'], ['fuzz', '--seed', '1'])
    """
    if not arguments or arguments[0].startswith("-"):
        return ["fuzz", *arguments]
    words = iter(arguments)
    result: list[str] = []
    for word in words:
        if word == "--":
            return [*result, word, *words]
        if word == "--compile-flags" and (value := next(words, None)) is not None:
            word = f"{word}={value}"
        elif re.match(r"-(?!h$)[^-]", word) and os.path.exists(word):
            word = os.path.join(os.curdir, word)
        result.append(word)
    return result


def _parser() -> ArgumentParser:
    parser = program.ArgumentParser(prog=program.program_name("verify"))
    commands = parser.add_subparsers(required=True)

    def command(name: str, module: str, description: str) -> ArgumentParser:
        added = commands.add_parser(name, description=description)
        added.set_defaults(module=module)
        return added

    fuzz = command("fuzz", "verify.fuzz.command", "Check every approach against the oracle.")
    _add_fuzz(fuzz)
    _add_check(command("check", "verify.judge.command", "Judge programs, and name mistakes."))
    _add_generate(command("generate", "verify.generate", "Write the 20 tests as files."))
    _add_bench(command("bench", "verify.bench.command", "Compare the approaches' speed."))
    others = [f"{name}: {each.description}" for name, each in commands.choices.items()][1:]
    fuzz.prog = f"{parser.prog} [fuzz]"
    fuzz.epilog = f"Other commands, each with its own --help. {' '.join(others)}"
    return parser


def _add_fuzz(parser: ArgumentParser) -> None:
    add = parser.add_argument
    choice.add_flag(
        parser,
        action="append",
        help="check this approach, or your own Scoreboard; repeat for more (default: all)",
    )
    add("--seed", type=_SEED, metavar="N", help="repeat a run (default: a new seed each time)")
    add(
        "--examples",
        type=program.integer_from(1, 10**9),
        default=500,
        metavar="N",
        help="Hypothesis inputs for each approach (default: 500)",
    )
    add("--input", **_INPUTS, help="check only this input, and show what the board prints")


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0.01 <= float(text) <= 600:
            return float(text)
    raise ArgumentTypeError(
        tr("{text} is not a number of seconds from 0.01 to 600", text=quoted(text))
    )


def _add_check(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", metavar="PATH", help="a program, or a folder or zip with a class's")
    add(
        "--time-limit",
        type=_seconds,
        default=TIME_LIMIT_SECONDS,
        metavar="S",
        help=f"CPU seconds for each run (default: {TIME_LIMIT_SECONDS:g})",
    )
    add(
        "--memory-limit",
        type=program.integer_from(16, 65536),
        default=MEMORY_LIMIT_MB,
        metavar="MB",
        help=f"resident memory for each run (default: {MEMORY_LIMIT_MB})",
    )
    add("--compile-flags", metavar="TEXT", help="for C and C++, in place of '-O2 -std=c++14'")
    add("--io", choices=("stdio", "files"), help="demand standard streams, or live.in and live.out")
    add("--input", **_INPUTS, help="run only this input, and show the program's standard error")
    add("--roster", metavar="FILE", help="the class list: an .xlsx, a CSV, or a name on each line")
    add("--tests", metavar="DIR", help="score on your own NAME.in files")
    add("--json", action="store_true", help="print the results as JSON")
    add("--csv", metavar="FILE", help="also write a table for a spreadsheet")
    add("--html", metavar="FILE", help="also write a page with every diagnosis")
    add("--sheets", metavar="DIR", help="also write a page for each student")
    add("--lang", choices=("en", "zh"), help="the reports' language (default: the system's)")


def _add_generate(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", metavar="DIR", help="where live1.in, live1.ans ... live20.ans go")
    add("--seed", type=_SEED, default=0, metavar="N", help="other scores (default: 0, as in check)")
    add("--force", action="store_true", help="overwrite files that differ")


def _add_bench(parser: ArgumentParser) -> None:
    add = parser.add_argument
    choice.add_flag(
        parser,
        action="append",
        help="measure this approach, or your own Scoreboard; repeat for more (default: all)",
    )
    add("--quick", action="store_true", help="smaller sizes: half a minute in place of a few")
    scores = parser.add_mutually_exclusive_group()
    scores.add_argument(
        "--size",
        type=program.integer_from(1, MOST_TIMED_SCORES),
        metavar="N",
        help="compare them on just N uniform scores",
    )
    scores.add_argument("--input", **_INPUTS, help="compare them on just this input")
    add(
        "--max-score",
        type=program.integer_from(0, MAX_SCORE_LIMIT),
        metavar="V",
        help=f"the highest possible score there (default: {MAX_SCORE}); alone, it means"
        f" --size {MAX_COUNT}",
    )
    add("--out", metavar="DIR", help="also write the figures as JSON, and the plots")
