"""Chooses the command, and imports only that one. Each command parses its own flags."""

import importlib
import os
import re
import sys

from algorithms.cli import program

# Each module has `parse(parser, words)`, which returns the options, and `run(options)`.
_COMMANDS = {
    "fuzz": ("verify.fuzz.command", "Check every approach against the oracle."),
    "check": ("verify.judge.command", "Judge programs, and name mistakes."),
    "generate": ("verify.generate", "Write the 20 tests as files."),
    "bench": ("verify.bench.command", "Compare the approaches' speed and memory."),
}
_DEFAULT = "fuzz"


def main() -> int:
    """Run `python -m verify` and return its exit status."""
    return program.run(_run)


def _run() -> int:
    name, words = _command_and_words(sys.argv[1:])
    program.exit_on_termination()
    os.environ["PYTHONSAFEPATH"] = "1"  # Keeps the working folder off the workers' import path.
    command = importlib.import_module(_COMMANDS[name][0])
    status: int = command.run(command.parse(_parser(name), words))
    return status


def _command_and_words(arguments: list[str]) -> tuple[str, list[str]]:
    """Keep argparse from reading a file such as `-1.cpp` as a flag."""
    if not arguments or arguments[0].startswith("-"):
        return _DEFAULT, arguments
    chooser = program.ArgumentParser(prog=program.program_name("verify"))
    chooser.add_argument("command", choices=_COMMANDS)
    name = chooser.parse_args(arguments[:1]).command
    words = arguments[1:]
    for at, word in enumerate(words):
        if word == "--":
            break
        if re.match(r"-(?!h$)[^-]", word) and os.path.exists(word):
            words[at] = os.path.join(os.curdir, word)
    return name, words


def _parser(name: str) -> program.ArgumentParser:
    start = program.program_name("verify")
    parser = program.ArgumentParser(prog=f"{start} {name}", description=_COMMANDS[name][1])
    if name == _DEFAULT:
        others = {each: about for each, (_, about) in _COMMANDS.items() if each != name}
        parser.prog = f"{start} [{name}]"
        parser.epilog = program.help_list("other commands, each with its own --help", others)
    return parser
