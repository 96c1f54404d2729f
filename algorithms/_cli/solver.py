"""One run of the solver: bytes to scores to a board to cutoffs to bytes."""

from __future__ import annotations

import os
import sys
from itertools import chain

from algorithms import _registry, _stream
from algorithms._cli import files
from algorithms._cli.program import UsageError, exit_on_termination, tell
from algorithms._contest import MAX_COUNT
from algorithms._text.errors import InputError
from algorithms._text.parser import Parser
from algorithms._text.reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import Namespace
    from collections.abc import Iterator

_WORTH_IMPORTING_NUMPY = 400_000  # Scores.


def solve_input(options: Namespace) -> None:
    """Solve the input that the options name, and write the answer where they say."""
    # NumPy's import would otherwise start a thread for each core, for algebra that we never do.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with files.open_input(options.file) as file:
        parser = Parser(options.max_score, contest_limits=options.strict)
        if file.isatty():
            tell(f"Type n and w, such as '10 60'. Then type n scores from 0 to {parser.max_score}.")
            blocks = files.read_blocks(file, is_done=lambda: parser.is_complete)
        else:
            blocks = files.read_blocks(file)
        if options.strict:
            from algorithms._text.strict import StrictReader

            reader: Reader = StrictReader(blocks, parser)
        else:
            reader = Reader(blocks, parser)
        _write(options.output, _answer(reader, options))


def _answer(reader: Reader, options: Namespace) -> Iterator[bytes]:
    numpy_pays = reader.count >= _WORTH_IMPORTING_NUMPY
    approach = _registry.choose(options.name, options.max_score, numpy_pays=numpy_pays)
    batches = _stream.read_batches(reader, options.max_score, as_arrays=approach.arrays)
    # A contest-sized input is read to its end first, so that a refusal prints no cutoffs.
    held, held_count = [], 0
    for batch in batches:
        held.append(batch)
        held_count += len(batch)
        if held_count > MAX_COUNT:
            break

    if reader.note:
        tell(f"note: {reader.note}")
    if approach.is_slow(reader.count, options.max_score):
        tell(
            f"warning: {approach.name} will be slow on {reader.count} scores, at {approach.time}"
            " each. Leave out -a for a fast approach."
        )
    board = approach.load()(reader.percent, max_score=options.max_score)
    return _stream.answer(board, chain(held, batches))


def _write(path: str, pieces: Iterator[bytes]) -> None:
    if path != "-":
        exit_on_termination()
        files.write_whole(path, pieces)
        return
    if sys.stdout is None:
        raise UsageError("standard output is closed")
    try:
        sys.stdout.buffer.writelines(pieces)
    except InputError as error:
        sys.stdout.buffer.write(b"\n")
        raise InputError(f"{error}; the output is incomplete") from None
