"""The approach that takes a block at a time."""

from collections.abc import Sequence
from unittest import mock

from algorithms._approaches._band import Block
from algorithms._approaches.vectorized import VectorizedBoard
from docs._figures.canvas import Canvas, Marks
from docs._figures.recorders.recording import MAX_SCORE, PERCENT, SCORES, Recording

_SIZE = 6
_SCORES = [*SCORES, 4, 3, 7, 3, 1, 3, 4, 3, 5, 2, 3, 4, 3, 5]


def _picture(counts: list[int], marks: Marks, block: Sequence[int], found: Sequence[int]) -> Canvas:
    canvas = Canvas(256)
    canvas.buckets(100, counts, marks, unit=12)
    for y, name, values, mark in (
        (172, "block", block, "changed"),
        (214, "cutoffs", found, "answer"),
    ):
        canvas.label(4, y + 18, name, "start")
        marks = dict.fromkeys(range(_SIZE), mark if values else "empty")
        canvas.row(136, y, values or [""] * _SIZE, marks)
    return canvas


def vectorized() -> Recording:
    recording = Recording(_SCORES)
    recording.begin(
        _picture([0] * (MAX_SCORE + 1), {}, [], []), f"Blocks here hold {_SIZE} scores."
    )
    with mock.patch.object(Block, "cutoffs", autospec=True, side_effect=Block.cutoffs) as spy:
        cutoffs = VectorizedBoard(PERCENT, max_score=MAX_SCORE, _block=_SIZE).extend(_SCORES)

    for call in spy.call_args_list:
        block, first, last = call.args
        scores, counts = block._scores.tolist(), block.counts_after.tolist()
        band = block._levels[first : last + 1].tolist()
        arrived = block._seen + len(scores)
        found = cutoffs[block._seen : arrived]
        in_band = dict.fromkeys(band, "seen")
        if len(band) == 1:
            bound = f"The counts before and after leave only one score possible: {band[0]}."
            search = "So every cutoff in the block is that score, with no work for each step."
        else:
            bound = (
                f"The counts before and after put every cutoff between {band[0]} and {band[-1]}."
            )
            search = f"All {len(scores)} steps search that band together, in a few array passes."
        for marks, caption, known in (
            (dict.fromkeys(scores, "changed"), "A block arrives, and is counted in one pass.", []),
            (in_band, bound, []),
            (in_band | dict.fromkeys(found, "answer"), search, found),
        ):
            picture = _picture(counts, marks, scores, known)
            recording.add(arrived, picture, caption, *known, batch=len(scores))
    return recording
