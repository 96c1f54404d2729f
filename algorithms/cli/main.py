"""The solver's arguments."""

import os
from argparse import Namespace

from algorithms import registry
from algorithms.arguments import MAX_SCORE_LIMIT
from algorithms.cli import choice, program
from algorithms.cli.program import UsageError
from algorithms.cli.solver import solve_input
from algorithms.contest import MAX_SCORE


def main() -> int:
    """Run `python -m algorithms` and return its exit status."""
    return program.run(_run)


def _run() -> int:
    options = _options()
    if options.list:
        _list_approaches()
        return program.EXIT_OK
    _check(options)
    return solve_input(options)


def _options() -> Namespace:
    parser = _parser()
    options, others = parser.parse_known_args()
    for word in [options.file, *others]:
        if _is_approach(word) and not os.path.isfile(word):
            raise UsageError(f"there is no file {word!r}; to choose that approach, give -a {word}")
    if others:
        parser.error(f"unrecognized arguments: {' '.join(others)}")
    options.algorithm, *more = options.algorithm or [registry.AUTO]
    if more:
        raise UsageError("the solver runs one approach, so give -a only once")
    return options


def _is_approach(name: str) -> bool:
    try:
        registry.find(name)
    except ValueError:
        return name.lower() == registry.AUTO
    return True


def _parser() -> program.ArgumentParser:
    parser = program.ArgumentParser(
        prog=program.program_name("algorithms"),
        description="Read 'n w' and n scores. Print the cutoff of the top w% after each score.",
    )
    add = parser.add_argument
    add("file", nargs="?", default="-", metavar="FILE", help="the input (default: standard input)")
    choice.add_flag(
        parser, action="append", help="the approach, or your own Scoreboard (default: auto)"
    )
    add("-o", dest="output", default="-", metavar="FILE", help="write FILE, whole or not at all")
    add(
        "--percent",
        type=program.percent_argument,
        default=0,
        metavar="W",
        help="read scores alone, with no 'n w', until the input ends",
    )
    add(
        "--max-score",
        type=program.integer_from(0, MAX_SCORE_LIMIT),
        metavar="V",
        help=f"the highest possible score, up to {MAX_SCORE_LIMIT} (default: {MAX_SCORE}, or what"
        " a first line 'max_score V' says)",
    )
    add("--strict", action="store_true", help="accept only the statement's format and limits")
    add("--live", action="store_true", help="write each cutoff as soon as its score arrives")
    add("--explain", action="store_true", help="show each step's quota, ranking and data structure")
    add("--list", action="store_true", help="show each approach with its idea and costs")
    return parser


def _check(options: Namespace) -> None:
    if options.strict and options.max_score not in (None, MAX_SCORE):
        raise UsageError(f"--strict keeps the statement's top score, {MAX_SCORE}; drop --max-score")
    if options.strict and options.percent:
        raise UsageError("--strict wants the statement's header; drop --percent")
    if options.live and options.output != "-":
        raise UsageError("-o writes only at the end, and --live as it goes; use '> FILE' instead")
    if options.output != "-" and os.path.isfile(options.output):
        source = os.stat(0 if options.file == "-" else options.file)
        if os.path.samestat(source, os.stat(options.output)):
            raise UsageError(f"-o {options.output} would overwrite the input; choose another name")


def _list_approaches() -> None:
    rows = [("name", "idea", "time per score", "memory")]
    rows += [(each.name, each.idea, each.time, each.memory) for each in registry.APPROACHES]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    print("\np: scores so far.  k: the quota.  V: possible scores.  D: distinct scores.")
    print("The default, auto, picks one of these to suit the input.")
