"""The approaches that keep a ranking."""

from collections.abc import Sequence

from algorithms.text.language import tr
from docs._browser.canvas import Canvas, Highlights
from docs._browser.recorders.recording import MOST_SCORES, Recording, Step


def _ranking(values: Sequence[object], highlights: Highlights, held: int | None = None) -> Canvas:
    """Draw the list. A score that is `held` hangs over the cell that is drawn as empty."""
    canvas = Canvas(120)
    canvas.label(4, 106, tr("place"), "start")
    for index in range(MOST_SCORES):
        canvas.label(72 + 40 * index, 106, index + 1)
        if index >= len(values):
            canvas.line((56 + 40 * index, 90), (88 + 40 * index, 90))
    canvas.row(54, 54, values, highlights)
    if held is not None:
        gap = next(index for index, highlight in highlights.items() if highlight == "empty")
        canvas.box(54 + 40 * gap, 8, 36, 36, held, "changed")
    return canvas


def _read_off(recording: Recording, step: Step) -> None:
    line = step.last("return")
    picture = _ranking(line.board["_ranking"], {step.quota - 1: "answer"})
    caption = tr(
        "The quota is {k}. Place {k} holds the cutoff, {cutoff}.", k=step.quota, cutoff=step.cutoff
    )
    recording.add(line, picture, caption, step.cutoff)


def resort(recording: Recording) -> None:
    recording.start(_ranking([], {}), tr("The ranking starts empty."))
    for step in recording.steps():
        appending, sorting = step.last("self._ranking.append"), step.last("self._ranking.sort")
        unsorted, ranking = appending.board["_ranking"], sorting.board["_ranking"]
        caption = tr("{score} arrives, and goes on the end of the list.", score=step.score)
        recording.add(appending, _ranking(unsorted, {len(unsorted) - 1: "changed"}), caption)
        highlights = {
            i: "seen" if old == ranking[i] else "changed" for i, old in enumerate(unsorted)
        }
        caption = tr(
            "Sort the whole list again. Places looked at: {seen}. Places changed: {moved}.",
            seen=len(ranking),
            moved=list(highlights.values()).count("changed"),
        )
        recording.add(sorting, _ranking(ranking, highlights), caption)
        _read_off(recording, step)


def insertion(recording: Recording) -> None:
    recording.start(_ranking([], {}), tr("The ranking starts empty."))
    for step in recording.steps():
        line = step.last("ranking.append")
        picture = _ranking([*step.before["_ranking"], ""], {line.local["gap"]: "empty"}, step.score)
        caption = tr("{score} arrives. Open a gap at the end of the list.", score=step.score)
        recording.add(line, picture, caption)
        for line in step.every("ranking[gap] = ranking"):
            ranking, index = line.local["ranking"], line.local["gap"]
            values = [*ranking[: index - 1], "", *ranking[index:]]
            picture = _ranking(values, {index - 1: "empty", index: "changed"}, step.score)
            caption = tr(
                "The {other} in place {place} is lower than the new {score}, so it moves one place"
                " back.",
                other=ranking[index],
                place=index,
                score=step.score,
            )
            recording.add(line, picture, caption)
        line = step.last("ranking[gap] = score")
        ranking, gap = line.local["ranking"], line.local["gap"]
        caption = tr("The gap is at the front, so the new {score} drops into it.", score=step.score)
        if gap:
            caption = tr(
                "The {other} in place {place} is not lower than the new {score}. So the new one"
                " drops into the gap, at place {gap}.",
                other=ranking[gap - 1],
                place=gap,
                score=step.score,
                gap=gap + 1,
            )
        recording.add(line, _ranking(ranking, {gap - 1: "seen", gap: "changed"}), caption)
        _read_off(recording, step)


def _sublists(sublists: list[list[int]], highlights: dict[int, Highlights]) -> Canvas:
    canvas = Canvas(180)
    for row, sublist in enumerate(sublists):
        canvas.label(40, 24 + 44 * row, tr("sublist {number}", number=row + 1), "start")
        canvas.row(130, 6 + 44 * row, sublist, highlights.get(row, {}))
        canvas.label(340, 24 + 44 * row, tr("length {length}", length=len(sublist)), "start")
    if not sublists:
        canvas.box(130, 6, 156, 36, highlight="empty")
    return canvas


def sortedlist(recording: Recording) -> None:
    caption = tr("Sublists run from low to high, and split at 5 scores.")
    recording.start(_sublists([], {}), caption, _load=2)
    for step in recording.steps():
        line = step.last("self._scores.add")
        old, new = step.before["_scores"], line.board["_scores"]
        row = next(i for i, sublist in enumerate(new) if i >= len(old) or sublist != old[i])
        has_split = len(new) > max(len(old), 1)
        joined = [*new[:row], new[row] + new[row + 1], *new[row + 2 :]] if has_split else new
        column = len(joined[row]) - 1 - joined[row][::-1].index(step.score)
        caption = tr(
            "{score} belongs in sublist {number}. No other sublist has to move.",
            score=step.score,
            number=row + 1,
        )
        recording.add(line, _sublists(joined, {row: {column: "changed"}}), caption)
        if has_split:
            halves: dict[int, Highlights] = {
                i: dict.fromkeys(range(3), "changed") for i in (row, row + 1)
            }
            recording.add(
                line, _sublists(new, halves), tr("That is too long, so it splits in two.")
            )

        cells = [(i, j) for i, sublist in enumerate(new) for j in range(len(sublist))]
        row, column = cells[-step.quota]
        highlights: dict[int, Highlights] = {
            i: dict.fromkeys(range(4), "seen") for i in range(row + 1, len(new))
        }
        highlights[row] = {column: "answer"}
        caption = tr(
            "The quota is {k}. Counting from the high end, the lengths show that place {k} is in"
            " sublist {number}. The cutoff is {cutoff}.",
            k=step.quota,
            number=row + 1,
            cutoff=step.cutoff,
        )
        recording.add(step.last("return"), _sublists(new, highlights), caption, step.cutoff)
