"""One run of the solver: read the scores, give them to a board, and write the cutoffs."""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from io import BufferedReader, FileIO
from itertools import chain
from typing import BinaryIO

from algorithms import registry
from algorithms.arguments import Array
from algorithms.cli import choice, files, program, strict
from algorithms.cli.keyboard import Keyboard
from algorithms.cli.program import Terminated, UsageError, exit_on_termination, print_stderr
from algorithms.contest import MAX_COUNT
from algorithms.registry import Approach
from algorithms.scoreboard import Scoreboard
from algorithms.text.errors import InputError, VoidCutoffsError
from algorithms.text.parser import Parser
from algorithms.text.reader import Reader
from algorithms.text.writer import as_line

_WORTH_IMPORTING_NUMPY = 400_000  # Scores.


def solve_input(options: Namespace) -> int:
    """Solve the input that the options name, write the answer, and return the exit status."""
    # NumPy's import would otherwise start a thread for each core, for algebra that we never do.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    is_auto = options.algorithm.lower() == registry.AUTO
    approach = None if is_auto else choice.named(options.algorithm, registry.AUTO)
    out = sys.stdout
    if options.output == "-" and out is None:
        raise UsageError("standard output is closed")
    wrong_cutoffs: list[str] = []  # Only the rows of `--explain` are checked.
    # What a user's class prints must not be mixed into the answer.
    with files.open_input(options.file) as file, redirect_stdout(sys.stderr):
        as_rows = options.explain or (options.live and out.isatty())
        answer = _answer(file, approach, options, as_rows, wrong_cutoffs.append)
        pieces = _with_causes(answer, approach)
        if options.output == "-":
            _print(pieces, out.buffer, flush=options.live or options.explain)
        else:
            exit_on_termination()
            files.write_whole(options.output, pieces)
    if wrong_cutoffs:
        print_stderr(_with_hint(f"wrong answer: {wrong_cutoffs[0]}", approach))
        return program.EXIT_FOUND_WRONG
    return program.EXIT_OK


def _open(
    file: FileIO, options: Namespace
) -> tuple[Reader | Keyboard, Iterator[list[int] | Array]]:
    """Read the header. Return the reader, and its batches of scores."""
    parser = Parser(options.max_score, options.percent, contest_limits=options.strict)
    is_typed = file.isatty()
    if is_typed and options.percent:
        end = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
        print_stderr(f"Type scores from 0 to {parser.max_score}, and then {end}.")
    elif is_typed:
        print_stderr(
            f"Type n and w, such as '10 60'. Then type n scores from 0 to {parser.max_score}."
        )
    by_line = options.live or is_typed
    source = file if by_line else BufferedReader(file)  # Full blocks, even from a pipe.
    blocks = files.read_blocks(source, is_done=lambda: is_typed and parser.is_complete)
    if options.live and is_typed and not options.strict:
        keyboard = Keyboard(blocks, parser)
        return keyboard, keyboard.batches()
    seen = bytearray()
    blocks = strict.recorded(blocks, seen) if options.strict else blocks
    reader = Reader(blocks, parser, by_line=by_line)
    batches = reader.batches()
    return reader, strict.compared(batches, parser.percent, seen) if options.strict else batches


def _answer(
    file: FileIO,
    approach: Approach | None,
    options: Namespace,
    as_rows: bool,
    on_wrong: Callable[[str], None],
) -> Iterator[bytes]:
    reader, batches = _open(file, options)
    parser, max_score = reader.parser, reader.parser.max_score
    in_bulk = not (options.live or options.explain)
    if options.percent and not options.live:  # With no header, read ahead to learn the size.
        batches = _read_ahead(batches, _WORTH_IMPORTING_NUMPY)
    count = parser.count or parser.scores_read
    numpy_pays = in_bulk and count >= _WORTH_IMPORTING_NUMPY
    approach = approach or registry.choose(registry.AUTO, max_score, numpy_pays=numpy_pays)
    board = _new_board(approach, parser.percent, max_score)
    as_arrays = in_bulk and approach.arrays
    if as_arrays and isinstance(reader, Reader):
        reader.use_arrays()
    if not options.live:  # So that a bad input of contest size prints no cutoffs at all.
        batches = _read_ahead(batches, MAX_COUNT)

    if isinstance(reader, Reader) and reader.note:
        print_stderr(f"note: {reader.note}")
    if not as_arrays and approach.is_slow(count, max_score):
        print_stderr(
            f"warning: {approach.name} can be slow on {count} scores of up to {max_score}."
            " Leave out -a for a fast approach."
        )
    if in_bulk:
        yield from as_line((board.extend(batch) for batch in batches), max_score)
        return
    scores = map(int, chain.from_iterable(batches))
    if not as_rows:
        yield from (b"%d\n" % board.add(score) for score in scores)
        return
    from algorithms.cli.explain import Explainer

    explainer = Explainer(board, approach.class_name, parser, on_wrong)
    for row in chain([explainer.heading], map(explainer.add, scores)):
        yield f"{row}\n".encode()


def _new_board(approach: Approach, percent: int, max_score: int) -> Scoreboard:
    """Seed a user's class as the fuzzer does, so that a failure repeats."""
    if not isinstance(approach, choice.OwnApproach):
        return approach.load()(percent, max_score=max_score)
    from algorithms.cli.seeding import seed_randomness

    seed_randomness()
    board_class = approach.load()
    seed_randomness()
    return board_class(percent, max_score=max_score)


def _with_causes(pieces: Iterator[bytes], approach: Approach | None) -> Iterator[bytes]:
    """Add the hint to an input error. Report any other error as coming from the user's class."""
    try:
        yield from pieces
    except InputError as error:
        raise type(error)(f"{error}; {error.hint}" if error.hint else str(error)) from None
    except (UsageError, Terminated):
        raise
    except (Exception, SystemExit) as error:
        if not isinstance(approach, choice.OwnApproach):
            raise
        from bdb import BdbQuit

        from algorithms.cli.faults import describe_error

        if isinstance(error, BdbQuit):  # The user has left the debugger.
            raise KeyboardInterrupt from None
        raise UsageError(_with_hint(f"{approach.name} {describe_error(error)}", approach)) from None


def _with_hint(failure: str, approach: Approach | None) -> str:
    return f"{failure}. {approach.hint}" if approach and approach.hint else failure


def _read_ahead(batches: Iterator[list[int] | Array], count: int) -> Iterator[list[int] | Array]:
    """Read now, until more than `count` scores are held or the input ends."""
    held = []
    for batch in batches:
        held.append(batch)
        if (count := count - len(batch)) < 0:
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
        if isinstance(error, VoidCutoffsError):
            raise InputError(f"{error}; the cutoffs printed so far are void") from None
        raise InputError(f"{error}; the output is incomplete") from None
