"""One run of the solver: bytes to scores to a board to cutoffs to bytes."""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import redirect_stdout
from io import FileIO
from itertools import chain
from typing import BinaryIO

from algorithms import registry
from algorithms.arguments import Array
from algorithms.cli import choice, files
from algorithms.cli.keyboard import KeyboardReader
from algorithms.cli.program import UsageError, exit_on_termination, tell
from algorithms.contest import MAX_COUNT
from algorithms.registry import Approach
from algorithms.text import stream
from algorithms.text.errors import InputError
from algorithms.text.parser import Parser
from algorithms.text.reader import Reader, StrictReader

_WORTH_IMPORTING_NUMPY = 400_000  # Scores.


def solve_input(options: Namespace) -> None:
    """Solve the input that the options name, and write the answer where they say."""
    # NumPy's import would otherwise start a thread for each core, for algebra that we never do.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    is_auto = options.algorithm.lower() == registry.AUTO
    approach = None if is_auto else choice.named(options.algorithm, registry.AUTO)
    out = sys.stdout
    if options.output == "-" and out is None:
        raise UsageError("standard output is closed")
    # What a reader's class prints must not be mixed into the answer.
    with files.open_input(options.file) as file, redirect_stdout(sys.stderr):
        as_rows = options.explain or (options.live and out.isatty())
        pieces = _answer(_open_reader(file, options), approach, options, as_rows)
        if isinstance(approach, choice.OwnApproach):
            pieces = _blaming(approach, pieces)
        if options.output == "-":
            _print(pieces, out.buffer, flush=options.live)
        else:
            exit_on_termination()
            files.write_whole(options.output, pieces)


def _open_reader(file: FileIO, options: Namespace) -> Reader | KeyboardReader:
    parser = Parser(options.max_score, contest_limits=options.strict)
    is_typed = file.isatty()
    if is_typed:
        tell(f"Type n and w, such as '10 60'. Then type n scores from 0 to {parser.max_score}.")
    blocks = files.read_blocks(file, is_done=lambda: is_typed and parser.is_complete)
    if options.live and is_typed and not options.strict:
        return KeyboardReader(blocks, options.max_score)
    reader_class = StrictReader if options.strict else Reader
    return reader_class(blocks, parser, eager=options.live or is_typed)


def _answer(
    reader: Reader | KeyboardReader, approach: Approach | None, options: Namespace, as_rows: bool
) -> Iterator[bytes]:
    max_score = options.max_score
    in_bulk = not (options.live or options.explain)
    numpy_pays = in_bulk and reader.count >= _WORTH_IMPORTING_NUMPY
    approach = approach or registry.choose(registry.AUTO, max_score, numpy_pays=numpy_pays)
    board = approach.load()(reader.percent, max_score=max_score)
    as_arrays = in_bulk and approach.arrays
    batches = (
        stream.read_batches(reader, max_score, as_arrays=as_arrays)
        if isinstance(reader, Reader)
        else reader.batches()
    )
    if not options.live:
        batches = _read_ahead(batches)

    if reader.note:
        tell(f"note: {reader.note}")
    if not as_arrays and approach.is_slow(reader.count, max_score):
        tell(
            f"warning: {approach.name} can be slow on {reader.count} scores of up to {max_score}."
            " Leave out -a for a fast approach."
        )
    if in_bulk:
        yield from stream.answer(board, batches, max_score)
        return
    scores = map(int, chain.from_iterable(batches))
    if not as_rows:
        yield from (b"%d\n" % board.add(score) for score in scores)
        return
    from algorithms.cli.explain import Explainer

    explainer = Explainer(board, approach.class_name, reader.count, max_score)
    for row in chain([explainer.heading], map(explainer.add, scores)):
        yield f"{row}\n".encode()


def _blaming(approach: Approach, pieces: Iterator[bytes]) -> Iterator[bytes]:
    try:
        yield from pieces
    except (InputError, UsageError):
        raise
    except Exception as error:
        raise UsageError(f"{approach.name} {choice.describe_error(error)}") from None


def _read_ahead(batches: Iterator[list[int] | Array]) -> Iterator[list[int] | Array]:
    """Read a contest-sized input to its end now, so that a refusal prints no cutoffs."""
    held, held_count = [], 0
    for batch in batches:
        held.append(batch)
        held_count += len(batch)
        if held_count > MAX_COUNT:
            break
    return chain(held, batches)


def _print(pieces: Iterator[bytes], out: BinaryIO, *, flush: bool) -> None:
    piece = b""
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
