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
    from io import FileIO

    from algorithms._array import Array
    from algorithms._cli.keyboard import KeyboardReader

_WORTH_IMPORTING_NUMPY = 400_000  # Scores.


def solve_input(options: Namespace) -> None:
    """Solve the input that the options name, and write the answer where they say."""
    # NumPy's import would otherwise start a thread for each core, for algebra that we never do.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if options.output == "-" and sys.stdout is None:
        raise UsageError("standard output is closed")
    with files.open_input(options.file) as file:
        pieces = _answer(_open_reader(file, options), options)
        if options.output == "-":
            _print(pieces, flush=options.live)
        else:
            exit_on_termination()
            files.write_whole(options.output, pieces)


def _open_reader(file: FileIO, options: Namespace) -> Reader | KeyboardReader:
    parser = Parser(options.max_score, contest_limits=options.strict)
    is_typed = file.isatty()
    if is_typed:
        tell(f"Type n and w, such as '10 60'. Then type n scores from 0 to {parser.max_score}.")
    blocks = files.read_blocks(file, is_done=lambda: is_typed and parser.is_complete)
    if options.strict:
        from algorithms._text.strict import StrictReader

        return StrictReader(blocks, parser)
    if options.live and is_typed:
        from algorithms._cli.keyboard import KeyboardReader

        return KeyboardReader(blocks, options.max_score)
    return Reader(blocks, parser, eager=options.live)


def _answer(reader: Reader | KeyboardReader, options: Namespace) -> Iterator[bytes]:
    in_bulk = not (options.live or options.explain)
    numpy_pays = in_bulk and reader.count >= _WORTH_IMPORTING_NUMPY
    approach = _registry.choose(options.name, options.max_score, numpy_pays=numpy_pays)
    as_arrays = in_bulk and approach.arrays
    batches = (
        _stream.read_batches(reader, options.max_score, as_arrays=as_arrays)
        if isinstance(reader, Reader)
        else reader.batches()
    )
    if not options.live:
        batches = _read_ahead(batches)

    if reader.note:
        tell(f"note: {reader.note}")
    if approach.is_slow(reader.count, options.max_score):
        tell(
            f"warning: {approach.name} will be slow on {reader.count} scores, at {approach.time}"
            " each. Leave out -a for a fast approach."
        )
    board = approach.load()(reader.percent, max_score=options.max_score)
    if in_bulk:
        return _stream.answer(board, batches)
    scores = map(int, chain.from_iterable(batches))
    if not (options.explain or sys.stdout.isatty()):
        return (b"%d\n" % board.add(score) for score in scores)
    from algorithms._text.rows import Explainer

    explainer = Explainer(board, reader.count)
    return (f"{row}\n".encode() for row in chain([explainer.heading], map(explainer.add, scores)))


def _read_ahead(batches: Iterator[list[int] | Array]) -> Iterator[list[int] | Array]:
    """Read a contest-sized input to its end now, so that a refusal prints no cutoffs."""
    held, held_count = [], 0
    for batch in batches:
        held.append(batch)
        held_count += len(batch)
        if held_count > MAX_COUNT:
            break
    return chain(held, batches)


def _print(pieces: Iterator[bytes], *, flush: bool) -> None:
    out, piece = sys.stdout.buffer, b""
    try:
        for piece in pieces:
            out.write(piece)
            if flush:
                out.flush()
    except InputError as error:
        if not piece:
            raise
        if not piece.endswith(b"\n"):
            out.write(b"\n")
        raise InputError(f"{error}; the output is incomplete") from None
