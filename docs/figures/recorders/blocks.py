"""The approach that takes a block at a time."""

from collections.abc import Sequence

from algorithms.approaches.vectorized import VectorizedBoard
from algorithms.text.language import tr
from docs.figures.canvas import Canvas, Marks
from docs.figures.recorders.recording import MAX_SCORE, PERCENT, SCORES, Recording

_SIZE = 6
_SCORES = [*SCORES, 4, 3, 7, 3, 1, 3, 4, 3, 5, 2, 3, 4, 3, 5]


def _picture(counts: list[int], marks: Marks, block: Sequence[int], found: Sequence[int]) -> Canvas:
    canvas = Canvas(256)
    canvas.buckets(100, counts, marks, unit=12)
    for y, name, values, mark in (
        (172, tr("block"), block, "changed"),
        (214, tr("cutoffs"), found, "answer"),
    ):
        canvas.label(4, y + 18, name, "start")
        marks = dict.fromkeys(range(_SIZE), mark if values else "empty")
        canvas.row(136, y, values or [""] * _SIZE, marks)
    return canvas


def vectorized() -> Recording:
    recording = Recording(_SCORES)
    recording.begin(
        _picture([0] * (MAX_SCORE + 1), {}, [], []),
        tr("Blocks here hold {size} scores.", size=_SIZE),
    )
    board = VectorizedBoard(PERCENT, max_score=MAX_SCORE, _block=_SIZE)
    bounds: list[int] = []
    real_kth_highest = board.kth_highest

    def kth_highest(k: int) -> int:  # The board calls it for the two ends of each band.
        bounds.append(real_kth_highest(k))
        return bounds[-1]

    vars(board)["kth_highest"] = kth_highest
    for arrived in range(_SIZE, len(_SCORES) + 1, _SIZE):
        scores = _SCORES[arrived - _SIZE : arrived]
        found, counts = board.extend(scores), board._counts.tolist()
        band = list(range(bounds[-2], bounds[-1] + 1))
        in_band = dict.fromkeys(band, "seen")
        bound = tr(
            "With the counts before the block and its last quota, the cutoff is {low}. With the"
            " counts after it and its first quota, the cutoff is {high}. That is the band.",
            low=band[0],
            high=band[-1],
        )
        search = (
            tr("The band is one score, so that is every cutoff in the block.")
            if len(band) == 1
            else tr("Each score in the band is tried, for all the block's steps at once.")
        )
        for marks, caption, known in (
            (
                dict.fromkeys(scores, "changed"),
                tr("A block arrives, and is counted in one pass."),
                [],
            ),
            (in_band, bound, []),
            (in_band | dict.fromkeys(found, "answer"), search, found),
        ):
            picture = _picture(counts, marks, scores, known)
            recording.add(arrived, picture, caption, *known, batch=len(scores))
    return recording
