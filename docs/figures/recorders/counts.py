"""The approaches that keep a count of each score."""

from typing import Any

from algorithms.text.language import tr
from docs.figures.canvas import Canvas, Marks, bucket_x
from docs.figures.recorders.recording import MAX_SCORE, Recording, steps

_EMPTY = [0] * (MAX_SCORE + 1)


def _scan(counts: list[int], marks: Marks, totals: dict[int, int]) -> Canvas:
    canvas = Canvas(160)
    canvas.buckets(62, counts, marks)
    canvas.label(4, 144, tr("total"), "start")
    for score, total in totals.items():
        canvas.text(bucket_x(score, len(counts)), 144, total)
    return canvas


def bucket() -> Recording:
    recording = Recording()
    recording.begin(_scan(_EMPTY, {}, {}), tr("Every bucket starts at 0."))
    for step in steps("bucket", "_counts"):
        counts = step.after["_counts"]
        caption = tr(
            "{score} arrives, so its bucket goes up by one. The quota is {k}.",
            score=step.score,
            k=step.quota,
        )
        recording.add(step.p, _scan(counts, {step.score: "changed"}, {}), caption)
        totals: dict[int, int] = {}
        for score in step.reads:
            total = totals[score] = totals.get(score + 1, 0) + counts[score]
            marks = dict.fromkeys(totals, "seen")
            caption = tr(
                "The bucket for {score} holds {count}, so the total is {total}.",
                score=score,
                count=counts[score],
                total=total,
            )
            if score == step.cutoff:
                picture = _scan(counts, marks | {score: "answer"}, totals)
                caption += " " + tr(
                    "That reaches the quota of {k}, so the cutoff is {score}.",
                    k=step.quota,
                    score=score,
                )
                recording.add(step.p, picture, caption, score)
            else:
                caption += " " + tr("That is less than the quota of {k}, so go on.", k=step.quota)
                recording.add(step.p, _scan(counts, marks, totals), caption)
    return recording


def _cursor(state: dict[str, Any], marks: Marks) -> Canvas:
    canvas = Canvas(200)
    if state["_occupied"]:
        at = state["_occupied"][state["_cursor"]]
        marks = {at: "seen", **marks}
        x = bucket_x(at, len(_EMPTY))
        canvas.text(x, 136, "▲")
        canvas.label(x, 154, tr("cursor"))
        canvas.text(
            230,
            184,
            tr(
                "above it: {above}, on it: {tied}", above=state["_above"], tied=state["_counts"][at]
            ),
        )
    canvas.buckets(62, state["_counts"], marks)
    return canvas


def cursor() -> Recording:
    recording = Recording()
    picture = _cursor({"_counts": _EMPTY, "_occupied": []}, {})
    recording.begin(picture, tr("The cursor will start on the first score."))
    for step in steps("cursor"):
        state = step.inserted
        old, above = state["_occupied"][state["_cursor"]], state["_above"]
        caption = tr(
            "{score} arrives. The cursor is on {old}, and the quota is {k}.",
            score=step.score,
            old=old,
            k=step.quota,
        )
        recording.add(step.p, _cursor(state, {step.score: "changed"}), caption)
        if step.cutoff > old:
            move = tr("The scores above {old} fill the quota by themselves, so step up.", old=old)
        elif step.cutoff < old:
            reached = above + state["_counts"][old]
            move = tr(
                "Only {count} scored {old} or more. That is too few, so step down.",
                count=reached,
                old=old,
            )
        else:
            move = tr("Place {k} is still on the cursor, so stay.", k=step.quota)
        picture = _cursor(step.after, {step.cutoff: "answer"})
        found = tr("The cutoff is {cutoff}.", cutoff=step.cutoff)
        recording.add(step.p, picture, f"{move} {found}", step.cutoff)
    return recording
