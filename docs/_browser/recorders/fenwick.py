"""The Fenwick tree. Of its 601 cells, a picture shows only those in use."""

from collections.abc import Mapping

from algorithms.approaches.fenwick import lowbit
from algorithms.contest import MAX_SCORE
from algorithms.text.language import tr
from docs._browser.canvas import Canvas, Highlights
from docs._browser.recorders.recording import Recording, Step

_BUCKETS = MAX_SCORE + 1
_LENGTHS = [2**power for power in reversed(range(_BUCKETS.bit_length()))]
_ROW_HEIGHT = 25
_BARS_LEFT, _BARS_WIDTH = 112, 266
_LENGTH_X, _CELL_X, _SCORES_X = 28, 84, 420


class _Ladder:
    """A row for each length of cell, and under them a row of all the buckets.

    The ends of `cells` and of `bucket` are spaced evenly, so that the shortest bar shows too.
    """

    def __init__(self, cells: list[int], bucket: int) -> None:
        starts = [cell - lowbit(cell) for cell in cells]
        ends = sorted({0, _BUCKETS, bucket - 1, bucket, *cells, *starts})
        pitch = _BARS_WIDTH / (len(ends) - 1)
        self._x = {end: _BARS_LEFT + pitch * index for index, end in enumerate(ends)}
        self._bucket = bucket

    def draw(
        self,
        counts: Mapping[int, int],
        highlights: Highlights,
        passed: int = 0,
        bucket_highlight: str = "",
    ) -> Canvas:
        """`counts` and `highlights` go by cell. The bucket is shown only if it is highlighted."""
        canvas = Canvas(_ROW_HEIGHT * (len(_LENGTHS) + 2) + 10)
        canvas.label(_LENGTH_X, 12, tr("length"))
        canvas.label(_CELL_X, 12, tr("cell"))
        canvas.label(_BARS_LEFT + _BARS_WIDTH / 2, 12, tr("count (bars not to scale)"))
        canvas.label(_SCORES_X, 12, tr("scores"))
        rows = {length: 12 + _ROW_HEIGHT * row for row, length in enumerate(_LENGTHS, 1)}
        for length, y in rows.items():
            canvas.label(_LENGTH_X, y, length)
        for cell, count in counts.items():
            y, start = rows[lowbit(cell)], cell - lowbit(cell)
            self._bar(canvas, y, start, cell, count, highlights.get(cell, ""))
            self._name(canvas, y, start, cell)

        y = rows[1] + _ROW_HEIGHT + 8
        canvas.label(_LENGTH_X, y, tr("bucket"))
        self._bar(canvas, y, 0, _BUCKETS, "", "empty")
        if passed:
            self._bar(canvas, y, 0, passed, "", "seen")
        if bucket_highlight:
            self._bar(canvas, y, self._bucket - 1, self._bucket, "", bucket_highlight)
            self._name(canvas, y, self._bucket - 1, self._bucket)
        return canvas

    def _bar(
        self, canvas: Canvas, y: int, start: int, end: int, words: object, highlight: str
    ) -> None:
        """Draw it over the buckets after `start`, up to and including `end`."""
        left, right = round(self._x[start]), round(self._x[end])
        canvas.box(left, y - 11, right - left - 1, 22, words, highlight)

    def _name(self, canvas: Canvas, y: int, start: int, end: int) -> None:
        highest, lowest = MAX_SCORE - start, _BUCKETS - end
        canvas.text(_CELL_X, y, end, "small")
        canvas.text(_SCORES_X, y, lowest if lowest == highest else f"{highest}–{lowest}", "small")


def _insert(recording: Recording, step: Step) -> None:
    lines = step.every("self._tree[cell] += 1")
    tree, cells = lines[-1].board["_tree"], [line.local["cell"] for line in lines]
    counts, highlights = {cell: tree[cell] for cell in cells}, dict.fromkeys(cells, "changed")
    caption = tr(
        "{score} arrives, in bucket {bucket}. Add one to each cell that covers it: {cells}. Now"
        " look for place {k}.",
        score=step.score,
        bucket=cells[0],
        cells=", ".join(map(str, cells)),
        k=step.quota,
    )
    recording.add(
        lines[-1], _Ladder(cells, cells[0]).draw(counts, highlights, 0, "changed"), caption
    )


def _verdict_on(cell: int, count: int, k: int) -> str:
    if count < k:
        sentence = tr(
            "Still to count: {k}. Cell {cell} holds only {count}, so jump over its buckets."
            " That leaves {left} to count."
        )
    elif lowbit(cell) == 1:
        sentence = tr(
            "Still to count: {k}. Cell {cell} holds {count}, which is enough. It covers"
            " only one bucket, so stop here."
        )
    else:
        sentence = tr(
            "Still to count: {k}. Cell {cell} holds {count}, which is enough. So the cutoff"
            " lies under it. Try a shorter jump."
        )
    return sentence.format(k=k, cell=cell, count=count, left=k - count)


def _descend(recording: Recording, step: Step) -> None:
    tries, end = step.every("if cell <="), step.last("return")
    cells = [line.local["cell"] for line in tries if line.local["cell"] <= _BUCKETS]
    ladder = _Ladder(cells, end.local["passed"] + 1)
    jumps = {line.local["cell"]: line for line in step.every("k -=")}
    counts: dict[int, int] = {}
    passed = 0
    for line in tries:
        cell = line.local["cell"]
        if cell > _BUCKETS:
            caption = tr(
                "There is no cell {cell}, since the last is {last}. Try a shorter jump.",
                cell=cell,
                last=_BUCKETS,
            )
        else:
            counts[cell] = line.board["_tree"][cell]
            caption = _verdict_on(cell, counts[cell], line.local["k"])
        if cell in jumps:
            passed = cell
        recording.add(jumps.get(cell, line), ladder.draw(counts, {cell: "seen"}, passed), caption)
    caption = tr(
        "Buckets passed: {count}. The next one is for the score {cutoff}, so that is the cutoff.",
        count=passed,
        cutoff=step.cutoff,
    )
    recording.add(end, ladder.draw(counts, {}, passed, "answer"), caption, step.cutoff)


def fenwick(recording: Recording) -> None:
    picture = _Ladder(_LENGTHS, 1).draw(dict.fromkeys(_LENGTHS, 0), {})
    recording.start(picture, tr("Every cell starts at 0. These are the ones that cover bucket 1."))
    for step in recording.steps():
        _insert(recording, step)
        _descend(recording, step)
