"""The approaches that keep a count of each score."""

from typing import Any

from algorithms.text.language import tr
from docs.figures.canvas import Canvas, Marks, bucket_x
from docs.figures.recorders.recording import MAX_BUCKET, Recording

EMPTY = [0] * (MAX_BUCKET + 1)


def scan(counts: list[int], marks: Marks, totals: dict[int, int], height: int = 160) -> Canvas:
    canvas = Canvas(height)
    canvas.buckets(counts, marks)
    canvas.label(4, 144, tr("total"), "start")
    for score, total in totals.items():
        canvas.text(bucket_x(score, len(counts)), 144, total)
    return canvas


def bucket(recording: Recording) -> None:
    recording.start(scan(EMPTY, {}, {}), tr("Every bucket starts at 0."))
    for step in recording.steps():
        line = step.last("self._counts[score] += 1")
        counts = line.board["_counts"]
        caption = tr(
            "{score} arrives, so its bucket goes up by one. The quota is {k}.",
            score=step.score,
            k=step.quota,
        )
        recording.add(line, scan(counts, {step.score: "changed"}, {}), caption)
        totals: dict[int, int] = {}
        for line in step.every("reached"):
            score, total = line.local["score"], line.local["reached"]
            totals[score] = total
            caption = tr(
                "The bucket for {score} holds {count}, so the total is {total}.",
                score=score,
                count=counts[score],
                total=total,
            )
            if total < step.quota:
                caption += " " + tr("That is less than the quota of {k}, so go on.", k=step.quota)
            recording.add(line, scan(counts, dict.fromkeys(totals, "seen"), totals), caption)
        picture = scan(counts, dict.fromkeys(totals, "seen") | {step.cutoff: "answer"}, totals)
        caption = tr(
            "The total has reached the quota of {k}, so the cutoff is {score}.",
            k=step.quota,
            score=step.cutoff,
        )
        recording.add(step.last("return"), picture, caption, step.cutoff)


def _cursor(board: dict[str, Any], marks: Marks) -> Canvas:
    canvas = Canvas(200)
    if board["_occupied"]:
        at = board["_occupied"][board["_cursor"]]
        marks = {at: "seen", **marks}
        x = bucket_x(at, len(EMPTY))
        canvas.text(x, 136, "▲")
        canvas.label(x, 154, tr("cursor"))
        above, tied = board["_above"], board["_counts"][at]
        canvas.text(230, 184, tr("above it: {above}, on it: {tied}", above=above, tied=tied))
    canvas.buckets(board["_counts"], marks)
    return canvas


def cursor(recording: Recording) -> None:
    picture = _cursor({"_counts": EMPTY, "_occupied": []}, {})
    recording.start(picture, tr("The cursor will start on the first score."))
    for step in recording.steps():
        line, end = step.last("self._counts[score] += 1"), step.last("return")
        old, k = line.local["cutoff"], step.quota
        caption = tr(
            "{score} arrives. The cursor is on {old}, and the quota is {k}.",
            score=step.score,
            old=old,
            k=k,
        )
        recording.add(line, _cursor(line.board, {step.score: "changed"}), caption)
        for line in step.every("self._above += 1"):
            caption = tr("{score} is above the cursor, so count it there.", score=step.score)
            recording.add(line, _cursor(line.board, {step.score: "changed"}), caption)
        for line in step.every("self._above -="):
            caption = tr(
                "The scores above {old} fill the quota by themselves, so step up.", old=old
            )
            recording.add(line, _cursor(line.board, {}), caption)
        for line in step.every("self._cursor -= 1"):
            caption = tr(
                "Only {count} scored {old} or more. That is less than the quota of {k}, so step"
                " down.",
                count=line.board["_above"],
                old=old,
                k=k,
            )
            recording.add(line, _cursor(line.board, {}), caption)
        caption = tr(
            "Place {k} is on the cursor, so the cutoff is {cutoff}.", k=k, cutoff=step.cutoff
        )
        recording.add(end, _cursor(end.board, {step.cutoff: "answer"}), caption, step.cutoff)
