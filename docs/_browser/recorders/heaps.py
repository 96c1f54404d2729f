"""The two heaps."""

from typing import Any

from algorithms.text.language import tr
from docs._browser.canvas import Canvas
from docs._browser.recorders.recording import Recording


def _heaps(old: dict[str, Any], new: dict[str, Any], *, answer: bool = False) -> Canvas:
    canvas = Canvas(228)
    canvas.line((230, 4), (230, 224))
    for key, left, title, root in (
        ("_top", 2, tr("top"), tr("its lowest is the root")),
        ("_rest", 238, tr("rest"), tr("its highest is the root")),
    ):
        canvas.text(left + 110, 12, title)
        canvas.label(left + 110, 32, root)
        highlights = {
            i: "changed" for i, value in enumerate(new[key]) if old[key][i : i + 1] != [value]
        }
        highlights |= {0: "answer"} if answer and key == "_top" else {}
        if new[key]:
            canvas.tree(left, 66, 220, list(map(abs, new[key])), highlights)
        else:
            canvas.node(left + 110, 66, "", "empty")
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
        for line in step.every("heappush(top"):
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
