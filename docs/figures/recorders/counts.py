"""The approaches that keep a count of each score."""

from typing import Any

from docs.figures.canvas import Canvas, Marks, bucket_x
from docs.figures.recorders.recording import MAX_SCORE, Recording, steps

_EMPTY = [0] * (MAX_SCORE + 1)


def _scan(counts: list[int], marks: Marks, totals: dict[int, int]) -> Canvas:
    canvas = Canvas(160)
    canvas.buckets(62, counts, marks)
    canvas.label(4, 144, "total", "start")
    for score, total in totals.items():
        canvas.text(bucket_x(score, len(counts)), 144, total)
    return canvas


def bucket() -> Recording:
    recording = Recording()
    recording.begin(_scan(_EMPTY, {}, {}), "Every bucket starts at 0.")
    for step in steps("bucket", "_counts"):
        counts = step.after["_counts"]
        caption = f"{step.score} arrives, so its bucket goes up by one. The quota is {step.quota}."
        recording.add(step.p, _scan(counts, {step.score: "changed"}, {}), caption)
        totals: dict[int, int] = {}
        for score in step.reads:
            total = totals[score] = totals.get(score + 1, 0) + counts[score]
            marks = dict.fromkeys(totals, "seen")
            caption = f"The bucket for {score} holds {counts[score]}, making the total {total}."
            if score == step.cutoff:
                picture = _scan(counts, marks | {score: "answer"}, totals)
                caption += f" That reaches the quota of {step.quota}: the cutoff is {score}."
                recording.add(step.p, picture, caption, score)
            else:
                caption += f" That is short of the quota of {step.quota}, so go on."
                recording.add(step.p, _scan(counts, marks, totals), caption)
    return recording


def _cursor(state: dict[str, Any], marks: Marks) -> Canvas:
    canvas = Canvas(200)
    if state["_occupied"]:
        at = state["_occupied"][state["_cursor"]]
        marks = {at: "seen", **marks}
        x = bucket_x(at, len(_EMPTY))
        canvas.text(x, 136, "▲")
        canvas.label(x, 154, "cursor")
        canvas.text(230, 184, f"above it: {state['_above']}, on it: {state['_counts'][at]}")
    canvas.buckets(62, state["_counts"], marks)
    return canvas


def cursor() -> Recording:
    recording = Recording()
    picture = _cursor({"_counts": _EMPTY, "_occupied": []}, {})
    recording.begin(picture, "The cursor will start on the first score.")
    for step in steps("cursor"):
        state = step.inserted
        old, above = state["_occupied"][state["_cursor"]], state["_above"]
        side = "above" if step.score > old else "below" if step.score < old else "on"
        caption = f"{step.score} arrives, {side} the cursor. The quota is {step.quota}."
        recording.add(step.p, _cursor(state, {step.score: "changed"}), caption)
        reached = above + state["_counts"][old]
        if step.cutoff > old:
            move = f"The scores above {old} fill the quota by themselves, so step up"
        elif step.cutoff < old:
            move = f"Only {reached} scored {old} or more, short of {step.quota}, so step down"
        else:
            move = f"Place {step.quota} is still on the cursor, so stay"
        picture = _cursor(step.after, {step.cutoff: "answer"})
        recording.add(step.p, picture, f"{move}. The cutoff is {step.cutoff}.", step.cutoff)
    return recording
