"""The approaches that keep a ranking."""

from collections.abc import Sequence

from algorithms.text.language import tr
from docs.figures.canvas import Canvas, Marks
from docs.figures.recorders.recording import SCORES, Recording, Step, steps


def _ranking(values: Sequence[object], marks: Marks, held: int | None = None) -> Canvas:
    """Draw the list. A score that is `held` hangs over the cell that is marked empty."""
    canvas = Canvas(120)
    canvas.label(4, 106, tr("place"), "start")
    for index in range(len(SCORES)):
        canvas.label(72 + 40 * index, 106, index + 1)
        if index >= len(values):
            canvas.line((56 + 40 * index, 90), (88 + 40 * index, 90))
    canvas.row(54, 54, values, marks)
    if held is not None:
        gap = next(index for index, mark in marks.items() if mark == "empty")
        canvas.box(54 + 40 * gap, 8, 36, 36, held, "changed")
    return canvas


def _read_off(recording: Recording, step: Step) -> None:
    picture = _ranking(step.after["_ranking"], {step.quota - 1: "answer"})
    caption = tr(
        "The quota is {k}. Place {k} holds the cutoff, {cutoff}.", k=step.quota, cutoff=step.cutoff
    )
    recording.add(step.p, picture, caption, step.cutoff)


def resort() -> Recording:
    recording = Recording()
    recording.begin(_ranking([], {}), tr("The ranking starts empty."))
    for step in steps("resort"):
        unsorted, ranking = [*step.before["_ranking"], step.score], step.inserted["_ranking"]
        picture = _ranking(unsorted, {step.p - 1: "changed"})
        recording.add(
            step.p,
            picture,
            tr("{score} arrives, and goes on the end of the list.", score=step.score),
        )
        marks = {i: "seen" if unsorted[i] == ranking[i] else "changed" for i in range(step.p)}
        moved = list(marks.values()).count("changed")
        caption = tr(
            "Sort the whole list again. Places looked at: {seen}. Places changed: {moved}.",
            seen=step.p,
            moved=moved,
        )
        recording.add(step.p, _ranking(ranking, marks), caption)
        _read_off(recording, step)
    return recording


def insertion() -> Recording:
    recording = Recording()
    recording.begin(_ranking([], {}), tr("The ranking starts empty."))
    for step in steps("insertion", "_ranking"):
        picture = _ranking([*step.before["_ranking"], ""], {step.p - 1: "empty"}, step.score)
        recording.add(
            step.p,
            picture,
            tr("{score} arrives. Open a gap at the end of the list.", score=step.score),
        )
        *shifts, (gap, ranking) = step.writes
        for index, shifted in shifts:
            values = [*shifted[: index - 1], "", *shifted[index:]]
            picture = _ranking(values, {index - 1: "empty", index: "changed"}, step.score)
            caption = tr(
                "{other} is lower than {score}, so it moves one place back.",
                other=shifted[index],
                score=step.score,
            )
            recording.add(step.p, picture, caption)
        caption = (
            tr(
                "{other} is not lower, so {score} drops into the gap.",
                other=ranking[gap - 1],
                score=step.score,
            )
            if gap
            else tr("The gap is at the front, so {score} drops into it.", score=step.score)
        )
        picture = _ranking(ranking, {gap - 1: "seen", gap: "changed"})
        recording.add(step.p, picture, caption)
        _read_off(recording, step)
    return recording


def _sublists(sublists: list[list[int]], marks: dict[int, Marks]) -> Canvas:
    canvas = Canvas(180)
    for row, sublist in enumerate(sublists):
        canvas.label(40, 24 + 44 * row, tr("sublist {number}", number=row + 1), "start")
        canvas.row(130, 6 + 44 * row, sublist, marks.get(row, {}))
        canvas.label(340, 24 + 44 * row, tr("length {length}", length=len(sublist)), "start")
    if not sublists:
        canvas.box(130, 6, 156, 36, mark="empty")
    return canvas


def sortedlist() -> Recording:
    recording = Recording()
    recording.begin(_sublists([], {}), tr("Sublists run from low to high, and split at 5 scores."))
    for step in steps("sortedlist", _load=2):
        old, new = step.before["_scores"], step.after["_scores"]
        row = next(i for i, sublist in enumerate(new) if i >= len(old) or sublist != old[i])
        has_split = len(new) > max(len(old), 1)
        joined = [*new[:row], new[row] + new[row + 1], *new[row + 2 :]] if has_split else new
        column = len(joined[row]) - 1 - joined[row][::-1].index(step.score)
        caption = tr(
            "{score} belongs in sublist {number}. No other sublist has to move.",
            score=step.score,
            number=row + 1,
        )
        recording.add(step.p, _sublists(joined, {row: {column: "changed"}}), caption)
        if has_split:
            halves: dict[int, Marks] = {
                i: dict.fromkeys(range(3), "changed") for i in (row, row + 1)
            }
            recording.add(
                step.p, _sublists(new, halves), tr("That is too long, so it splits in two.")
            )

        cells = [(i, j) for i, sublist in enumerate(new) for j in range(len(sublist))]
        row, column = cells[-step.quota]
        marks: dict[int, Marks] = {
            i: dict.fromkeys(range(4), "seen") for i in range(row + 1, len(new))
        }
        marks[row] = {column: "answer"}
        caption = tr(
            "The quota is {k}. Counting from the high end, the lengths show that place {k} is in"
            " sublist {number}. The cutoff is {cutoff}.",
            k=step.quota,
            number=row + 1,
            cutoff=step.cutoff,
        )
        recording.add(step.p, _sublists(new, marks), caption, step.cutoff)
    return recording
