"""The approaches that keep a tree."""

from typing import Any

from algorithms.approaches.fenwick import lowbit
from algorithms.text.language import tr
from docs.figures.canvas import Canvas, Marks, bucket_x
from docs.figures.recorders.recording import MAX_BUCKET, Recording

_BUCKETS = MAX_BUCKET + 1


def fenwick_cells(words: list[str] | list[int], marks: Marks) -> Canvas:
    """Draw each cell as a bar over the buckets that it covers."""
    canvas = Canvas(216)
    canvas.label(4, 176, tr("cell"), "start")
    canvas.label(4, 202, tr("score"), "start")
    for cell in range(1, _BUCKETS + 1):
        x, width = bucket_x(_BUCKETS - cell, _BUCKETS), lowbit(cell)
        y = 124 - 40 * (width.bit_length() - 1)
        canvas.line((x, y + 32), (x, 164))
        canvas.box(
            x + 22 - (50 * width - 6), y, 50 * width - 6, 32, words[cell], marks.get(cell, "")
        )
        canvas.label(x, 176, cell)
        if marks.get(-cell):  # A negative number marks a bucket, and not a cell.
            canvas.box(x - 16, 189, 32, 25, mark=marks[-cell])
        canvas.text(x, 202, _BUCKETS - cell)
    return canvas


def fenwick_coverage() -> str:
    spans = [(cell - lowbit(cell) + 1, cell) for cell in range(1, _BUCKETS + 1)]
    words = [
        str(last) if first == last else tr("{first} to {last}", first=first, last=last)
        for first, last in spans
    ]
    return str(fenwick_cells(["", *words], {}))


def fenwick(recording: Recording) -> None:
    picture = fenwick_cells([0] * (_BUCKETS + 1), {})
    recording.start(picture, tr("Each bar counts the scores that lie under it."))
    for step in recording.steps():
        additions = step.every("self._tree[cell] += 1")
        tree, cells = additions[-1].board["_tree"], [line.local["cell"] for line in additions]
        picture = fenwick_cells(tree, dict.fromkeys([*cells, -cells[0]], "changed"))
        caption = tr(
            "{score} arrives, in bucket {bucket}. Add one to each cell that covers it: {cells}. Now"
            " look for place {k}.",
            score=step.score,
            bucket=cells[0],
            cells=", ".join(map(str, cells)),
            k=step.quota,
        )
        recording.add(additions[-1], picture, caption)
        leaps = {line.local["cell"]: line for line in step.every("k -=")}
        passed: dict[int, str] = {}
        for line in step.every("if cell <="):
            cell, k = line.local["cell"], line.local["k"]
            if cell in leaps:
                passed |= {-bucket: "seen" for bucket in range(1, cell + 1)}
                sentence = tr(
                    "Still to count: {k}. Cell {cell} holds only {count}, so leap over its buckets."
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
                    " lies under it. Try a shorter leap."
                )
            caption = sentence.format(k=k, cell=cell, count=tree[cell], left=k - tree[cell])
            picture = fenwick_cells(tree, passed | {cell: "seen"})
            recording.add(leaps.get(cell, line), picture, caption)
        picture = fenwick_cells(tree, passed | {step.cutoff - _BUCKETS: "answer"})
        caption = tr(
            "Buckets passed: {count}. The next one is the cutoff, {cutoff}.",
            count=len(passed),
            cutoff=step.cutoff,
        )
        recording.add(step.last("return"), picture, caption, step.cutoff)


def _heap(canvas: Canvas, left: float, values: list[int], marks: Marks) -> None:
    def spot(index: int) -> tuple[float, float]:
        depth = (index + 1).bit_length() - 1
        width = max(40, 220 / 2**depth)  # The fourth row is never full.
        return left + width * (index + 1.5 - 2**depth), 66 + 46 * depth

    for index in range(1, len(values)):
        canvas.line(spot((index - 1) // 2), spot(index))
    for index, value in enumerate(values):
        canvas.node(*spot(index), value, marks.get(index, ""))
    if not values:
        canvas.node(*spot(0), "", "empty")


def _heaps(old: dict[str, Any], new: dict[str, Any], *, answer: bool = False) -> Canvas:
    canvas = Canvas(228)
    canvas.line((230, 4), (230, 224))
    for key, left, title, root in (
        ("_top", 2, tr("top"), tr("its lowest is the root")),
        ("_rest", 238, tr("rest"), tr("its highest is the root")),
    ):
        canvas.text(left + 110, 12, title)
        canvas.label(left + 110, 32, root)
        marks = {i: "changed" for i, value in enumerate(new[key]) if old[key][i : i + 1] != [value]}
        marks |= {0: "answer"} if answer and key == "_top" else {}
        _heap(canvas, left, list(map(abs, new[key])), marks)
    return canvas


def heaps(recording: Recording) -> None:
    empty: dict[str, list[int]] = {"_top": [], "_rest": []}
    recording.start(_heaps(empty, empty), tr("Both heaps start empty."))
    for step in recording.steps():
        swap, drop, end = (
            step.last("loser ="),
            step.last("heappush(self._rest"),
            step.last("return"),
        )
        if (loser := swap.local["loser"]) != step.score:
            caption = tr(
                "{score} beats {loser}, the lowest of the top, and takes its place.",
                score=step.score,
                loser=loser,
            )
            recording.add(swap, _heaps(step.before, swap.board), caption)
            caption = tr("The {loser} that lost its place drops to the rest.", loser=loser)
        else:
            caption = tr("{score} beats nobody in the top, so it joins the rest.", score=step.score)
        recording.add(drop, _heaps(swap.board, drop.board), caption)
        for line in step.every("heappush(self._top"):
            caption = tr(
                "The quota grows to {k}, so the best of the rest, {score}, moves up.",
                k=step.quota,
                score=-drop.board["_rest"][0],
            )
            recording.add(line, _heaps(drop.board, line.board), caption)
        caption = tr(
            "The top holds the quota, {k}. So its root is the cutoff, {cutoff}.",
            k=step.quota,
            cutoff=step.cutoff,
        )
        recording.add(end, _heaps(end.board, end.board, answer=True), caption, step.cutoff)
