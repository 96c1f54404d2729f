"""The approaches that keep a tree."""

from algorithms.approaches.fenwick import lowbit
from algorithms.text.language import tr
from docs.figures.canvas import Canvas, Marks, bucket_x
from docs.figures.recorders.recording import MAX_SCORE, Recording, steps

_BUCKETS = MAX_SCORE + 1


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


def fenwick() -> Recording:
    recording = Recording()
    picture = fenwick_cells([0] * (_BUCKETS + 1), {})
    recording.begin(picture, tr("Each bar counts the scores that lie under it."))
    for step in steps("fenwick", "_tree"):
        tree, cells = step.after["_tree"], [cell for cell, _ in step.writes]
        picture = fenwick_cells(tree, dict.fromkeys([*cells, -cells[0]], "changed"))
        caption = tr(
            "{score} arrives, in bucket {bucket}. Add one to each cell that covers it: {cells}. Now"
            " look for place {k}.",
            score=step.score,
            bucket=cells[0],
            cells=", ".join(map(str, cells)),
            k=step.quota,
        )
        recording.add(step.p, picture, caption)
        k = step.quota
        passed: dict[int, str] = {}
        for cell in dict.fromkeys(step.reads):
            caption = (
                tr(
                    "Cell {cell} holds {count}, and {k} more must be counted.",
                    cell=cell,
                    count=tree[cell],
                    k=k,
                )
                + " "
            )
            if step.reads.count(cell) == 2:  # It is read again only to be subtracted.
                k -= tree[cell]
                passed |= {-bucket: "seen" for bucket in range(1, cell + 1)}
                caption += tr(
                    "That is too few, so leap over its buckets. That leaves {k} to count.", k=k
                )
            elif lowbit(cell) == 1:
                caption += tr("That is enough, and it covers only one bucket. So stop here.")
            else:
                caption += tr("That is enough, so the cutoff lies under it. Try a shorter leap.")
            recording.add(step.p, fenwick_cells(tree, passed | {cell: "seen"}), caption)
        picture = fenwick_cells(tree, passed | {step.cutoff - _BUCKETS: "answer"})
        caption = tr(
            "Buckets passed: {count}. The next one is the cutoff, {cutoff}.",
            count=len(passed),
            cutoff=step.cutoff,
        )
        recording.add(step.p, picture, caption, step.cutoff)
    return recording


def _heap(canvas: Canvas, left: float, values: list[int], marks: Marks) -> None:
    def spot(index: int) -> tuple[float, float]:
        depth = (index + 1).bit_length() - 1
        return left + 220 * (index + 1.5 - 2**depth) / 2**depth, 66 + 54 * depth

    for index in range(1, len(values)):
        canvas.line(spot((index - 1) // 2), spot(index))
    for index, value in enumerate(values):
        canvas.node(*spot(index), value, marks.get(index, ""))
    if not values:
        canvas.node(*spot(0), "", "empty")


def _heaps(old: dict[str, list[int]], new: dict[str, list[int]], *, answer: bool = False) -> Canvas:
    canvas = Canvas(200)
    canvas.line((230, 4), (230, 196))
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


def heaps() -> Recording:
    recording = Recording()
    empty: dict[str, list[int]] = {"_top": [], "_rest": []}
    recording.begin(_heaps(empty, empty), tr("Both heaps start empty."))
    for step in steps("heaps"):
        before, inserted, after = step.before, step.inserted, step.after
        loser = sum(before["_rest"]) - sum(inserted["_rest"])
        if loser != step.score:
            caption = tr(
                "{score} beats {loser}, the lowest of the top. {loser} drops to the rest.",
                score=step.score,
                loser=loser,
            )
        else:
            caption = tr("{score} beats nobody in the top, so it joins the rest.", score=step.score)
        recording.add(step.p, _heaps(before, inserted), caption)
        if len(after["_top"]) > len(inserted["_top"]):
            change = tr(
                "The quota grows to {k}, so {score} moves up from the rest.",
                k=step.quota,
                score=-inserted["_rest"][0],
            )
        else:
            change = tr("The quota is still {k}.", k=step.quota)
        caption = change + " " + tr("The top's root is the cutoff, {cutoff}.", cutoff=step.cutoff)
        recording.add(step.p, _heaps(inserted, after, answer=True), caption, step.cutoff)
    return recording
