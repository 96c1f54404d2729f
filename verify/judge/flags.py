"""The flags of `check`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress

from algorithms.cli import program
from algorithms.contest import MEMORY_LIMIT_MB, TIME_LIMIT_SECONDS
from algorithms.text.errors import quoted
from algorithms.text.language import tr
from verify import translation


def parse(parser: ArgumentParser, words: list[str]) -> Namespace:
    """The language is chosen first, so that a refusal of the other flags is in it too."""
    words = _with_compile_flags_joined(words)
    early = program.ArgumentParser(add_help=False)
    early.add_argument("--lang", nargs="?")
    translation.use(early.parse_known_args(words)[0].lang or translation.of_system())
    _add_flags(parser)
    return parser.parse_args(words)


def _with_compile_flags_joined(words: list[str]) -> list[str]:
    """Keep argparse from reading their value as a flag of ours.

    >>> _with_compile_flags_joined(["--compile-flags", "-O0", "a.cpp"])
    ['--compile-flags=-O0', 'a.cpp']
    """
    joined: list[str] = []
    for word in words:
        if joined[-1:] == ["--compile-flags"] and "--" not in joined:
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0.01 <= float(text) <= 600:
            return float(text)
    raise ArgumentTypeError(
        tr("{text} is not a number of seconds from 0.01 to 600", text=quoted(text))
    )


def _add_flags(parser: ArgumentParser) -> None:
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
    add(
        "--input",
        action="append",
        default=[],
        metavar="FILE",
        help="run only this input, and show the program's standard error",
    )
    add("--roster", metavar="FILE", help="the class list: an .xlsx, a CSV, or a name on each line")
    add("--tests", metavar="DIR", help="score on your own NAME.in files")
    add("--json", action="store_true", help="print the results as JSON")
    add("--csv", metavar="FILE", help="also write a table for a spreadsheet")
    add("--html", metavar="FILE", help="also write a page with every diagnosis")
    add("--sheets", metavar="DIR", help="also write a page for each student")
    add("--lang", choices=("en", "zh"), help="the reports' language (default: the system's)")
