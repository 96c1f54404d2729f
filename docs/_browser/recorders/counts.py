"""The approaches that keep a count of each score."""

from itertools import groupby
from typing import Any

from algorithms.text.language import tr
from docs._browser.canvas import WIDTH, Canvas, Highlights
from docs._browser.recorders.buckets import EMPTY, Buckets
from docs._browser.recorders.recording import Line, Recording

_CURSOR_HEIGHT = 200


def _scan_caption(lines: list[Line], quota: int) -> str:
    """Describe the look at one bucket, or at a run of empty ones."""
    score, total = lines[-1].local["score"], lines[-1].local["reached"]
    if len(lines) == 1:
        caption = tr(
            "The bucket for {score} holds {count}, so the total is {total}.",
            score=score,
            count=lines[-1].local["counts"][score],
            total=total,
        )
    else:
        caption = tr(
            "The scan looks at the {count} buckets from {first} down to {last}. All are empty, so"
            " the total is {total}.",
            count=len(lines),
            first=lines[0].local["score"],
            last=score,
            total=total,
        )
    if total < quota:
        caption += " " + tr("That is less than the quota of {k}, so go on.", k=quota)
    return caption


def _group_of(line: Line) -> int | None:
    """Empty buckets in a row share one frame. Any other has its own."""
    score: int = line.local["score"]
    return score if line.local["counts"][score] else None


def bucket(recording: Recording) -> None:
    buckets = Buckets(recording.scores)
    recording.start(buckets.draw_scan(EMPTY, {}, {}), tr("Every bucket starts at 0."))
    for step in recording.steps():
        line = step.last("self._counts[score] += 1")
        counts = line.board["_counts"]
        caption = tr(
            "{score} arrives, so its bucket goes up by one. The quota is {k}.",
            score=step.score,
            k=step.quota,
        )
        recording.add(line, buckets.draw_scan(counts, {step.score: "changed"}, {}), caption)
        totals: dict[int, int] = {}
        for _, group in groupby(step.every("reached"), _group_of):
            lines = list(group)
            totals |= {line.local["score"]: line.local["reached"] for line in lines}
            picture = buckets.draw_scan(counts, dict.fromkeys(totals, "seen"), totals)
            recording.add(lines[-1], picture, _scan_caption(lines, step.quota))
        highlights = dict.fromkeys(totals, "seen") | {step.cutoff: "answer"}
        caption = tr(
            "The total has reached the quota of {k}, so the cutoff is {score}.",
            k=step.quota,
            score=step.cutoff,
        )
        picture = buckets.draw_scan(counts, highlights, totals)
        recording.add(step.last("return"), picture, caption, step.cutoff)


def _cursor(buckets: Buckets, board: dict[str, Any], highlights: Highlights) -> Canvas:
    at = board["_occupied"][board["_cursor"]]
    canvas = buckets.draw(board["_counts"], {at: "seen", **highlights}, _CURSOR_HEIGHT)
    canvas.text(buckets.x(at), 136, "▲")
    canvas.label(buckets.x(at), 154, tr("cursor"))
    above, tied = board["_above"], board["_counts"][at]
    canvas.text(WIDTH / 2, 184, tr("above it: {above}, on it: {tied}", above=above, tied=tied))
    return canvas


def _in_mid_walk(line: Line) -> dict[str, Any]:
    """`kth_highest` moves the cursor in its locals, and stores it at the end."""
    return line.board | {"_cursor": line.local["cursor"], "_above": line.local["above"]}


def cursor(recording: Recording) -> None:
    buckets = Buckets(recording.scores)
    picture = buckets.draw(EMPTY, {}, _CURSOR_HEIGHT)
    recording.start(picture, tr("The cursor will start on the first score."))
    for step in recording.steps():
        line, end = step.last("self._counts[score] += 1"), step.last("return")
        old, k = line.local["current"], step.quota
        caption = tr(
            "{score} arrives. The cursor is on {old}, and the quota is {k}.",
            score=step.score,
            old=old,
            k=k,
        )
        recording.add(line, _cursor(buckets, line.board, {step.score: "changed"}), caption)
        for line in step.every("self._above += 1"):
            caption = tr("{score} is above the cursor, so count it there.", score=step.score)
            recording.add(line, _cursor(buckets, line.board, {step.score: "changed"}), caption)
        for line in step.every("above -="):
            caption = tr(
                "The scores above {old} fill the quota by themselves, so step up.", old=old
            )
            recording.add(line, _cursor(buckets, _in_mid_walk(line), {}), caption)
        for line in step.every("cursor -= 1"):
            caption = tr(
                "Only {count} scored {old} or more. That is less than the quota of {k}, so step"
                " down.",
                count=line.local["above"],
                old=old,
                k=k,
            )
            recording.add(line, _cursor(buckets, _in_mid_walk(line), {}), caption)
        caption = tr(
            "Place {k} is on the cursor, so the cutoff is {cutoff}.", k=k, cutoff=step.cutoff
        )
        picture = _cursor(buckets, end.board, {step.cutoff: "answer"})
        recording.add(end, picture, caption, step.cutoff)
