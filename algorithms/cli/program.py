"""What every command shares: argument parsing, messages, and the exit status for each error."""

import argparse
import io
import os
import sys
from collections.abc import Callable
from typing import Any, NoReturn

from algorithms.arguments import PERCENT_LIMIT
from algorithms.cli.files import Output, OutputClosedError
from algorithms.text.errors import InputError, printable, quoted
from algorithms.text.language import reason, tr

VERSION = "0.5.0"

EXIT_OK = 0
EXIT_FOUND_WRONG = 1
EXIT_BAD_USE = 2
EXIT_INTERRUPTED = 130


class UsageError(Exception):
    """A request that cannot be carried out. The message says what to do instead."""


class Terminated(SystemExit):
    """Raised on SIGTERM or SIGHUP, so that a signal is not mistaken for a user's `sys.exit()`."""


class ArgumentParser(argparse.ArgumentParser):
    """Has `--version`, takes no abbreviated flags, and reports a bad argument in one line."""

    def __init__(self, **options: Any) -> None:
        super().__init__(allow_abbrev=False, formatter_class=_formatter, **options)
        self.add_argument("--version", action="version", version=f"live-award {VERSION}")

    def error(self, message: str) -> NoReturn:
        raise UsageError(tr("{message} (see {name} --help)", message=message, name=self.prog))


def _formatter(prog: str) -> argparse.HelpFormatter:
    # With no width, argparse imports `shutil` on every start just to measure the terminal.
    return argparse.RawDescriptionHelpFormatter(prog, max_help_position=28, width=80)


def program_name(package: str) -> str:
    """Return the command for this package: `python -m ...`, or the script if the user ran one."""
    if not os.path.basename(sys.argv[0]).startswith("live-award"):
        return f"python -m {package}"
    return "live-award-verify" if package == "verify" else "live-award"


def help_list(title: str, rows: dict[str, str]) -> str:
    """Return a section for the end of `--help`."""
    return "\n".join([f"{title}:", *(f"  {name:12}{about}" for name, about in rows.items())])


def integer_from(low: int, high: int) -> Callable[[str], int]:
    """Return an argparse type for a whole number in this range."""

    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) < 40 and low <= int(text) <= high):
            why = tr("{text} is not a whole number from {low} to {high}")
            raise argparse.ArgumentTypeError(why.format(text=quoted(text), low=low, high=high))
        return int(text)

    return parse


def percent_argument(text: str) -> int:
    """An argparse type that takes both `60` and `60%`."""
    return integer_from(1, PERCENT_LIMIT)(text.removesuffix("%"))


def print_stderr(message: str) -> None:
    """Write one line with control characters escaped. A closed stream does not fail the run."""
    try:
        if sys.stderr is not None:
            print(printable(message), file=sys.stderr, flush=True)
    except OSError:
        _discard(2)


def exit_on_termination() -> None:
    """Make `kill` and a closed terminal unwind the stack as Ctrl-C does, so that clean-up runs."""
    import signal

    def end(number: int, _: object) -> NoReturn:
        raise Terminated(128 + number)

    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), end)


def run(command: Callable[[], int]) -> int:
    """Run a command and return its exit status. An expected error is printed as one line."""
    _take_over_output()
    try:
        try:
            return command()
        finally:
            if sys.stdout is not None:
                sys.stdout.flush()
    except (InputError, UsageError) as error:
        print_stderr(tr("error: {message}", message=error))
    except KeyboardInterrupt:
        print_stderr(tr("interrupted"))
        return EXIT_INTERRUPTED
    except OutputClosedError:
        _discard(1)
        return EXIT_OK
    except OSError as error:
        _discard(1)
        where = tr("cannot finish") if error.filename is None else error.filename
        print_stderr(tr("error: {message}", message=f"{where}: {reason(error)}"))
    except MemoryError:
        print_stderr(tr("error: out of memory"))
    return EXIT_BAD_USE


def _take_over_output() -> None:
    """Buffer standard output even under `python -u`, where a partial write silently loses data."""
    out, errors = sys.stdout, sys.stderr
    if out is not None and not out.isatty():
        buffer = io.BufferedWriter(Output(1, "w", closefd=False))
        sys.stdout = io.TextIOWrapper(
            buffer, _for_chinese(out.encoding), out.errors, line_buffering=True
        )
    if isinstance(errors, io.TextIOWrapper) and not errors.isatty():
        errors.reconfigure(encoding=_for_chinese(errors.encoding), errors=errors.errors)


def _for_chinese(encoding: str) -> str:
    """Redirected output on Windows uses a code page, which may lack Chinese characters."""
    return encoding if "李".encode(encoding, "ignore") else "utf-8"


def _discard(descriptor: int) -> None:
    # Python flushes its streams again on exit, and would report the same failure twice.
    os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
