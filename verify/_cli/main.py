"""The verifier's arguments. Each command is imported only when it is chosen."""

import importlib
import sys
from argparse import ArgumentParser

from algorithms._cli import program

_COMMANDS = {"fuzz": "verify._fuzz.command"}
_SEED = program.integer_from(0, 2**64 - 1)


def main() -> int:
    """Run `python -m verify` and return its exit status."""
    return program.run(_run)


def _run() -> int:
    arguments = sys.argv[1:]
    if not arguments or arguments[0].startswith("-"):
        arguments.insert(0, "fuzz")
    options = _parser().parse_args(arguments)
    program.exit_on_termination()
    status: int = importlib.import_module(_COMMANDS[options.command]).run(options)
    return status


def _parser() -> ArgumentParser:
    parser = program.ArgumentParser(prog=program.program_name("verify"))
    commands = parser.add_subparsers(dest="command", required=True)
    _add_fuzz(
        commands.add_parser(
            "fuzz",
            prog=parser.prog,
            description="Check every approach against an independent oracle.",
        )
    )
    return parser


def _add_fuzz(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "-a",
        dest="names",
        action="append",
        metavar="NAME|FILE.py:CLASS",
        help="check this approach, or your own Scoreboard; repeat for more (default: all)",
    )
    add("--seed", type=_SEED, metavar="N", help="repeat a run (default: a new seed each time)")
    add(
        "--examples",
        type=program.integer_from(1, 10**9),
        default=120,
        metavar="N",
        help="Hypothesis inputs for each approach, plus half as many sessions (default: 120)",
    )
    add("--input", metavar="FILE", help="check this one input and nothing else")
