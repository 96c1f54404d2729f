"""The approaches that keep a ranking."""

from collections.abc import Sequence

from docs.figures.canvas import Canvas, Marks
from docs.figures.recorders.recording import SCORES, Recording, Step, steps


def _ranking(values: Sequence[object], marks: Marks, held: int | None = None) -> Canvas:
    """Draw the list. A score that is `held` hangs over the cell that is marked empty."""
    canvas = Canvas(120)
    canvas.label(4, 106, "place", "start")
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
    caption = f"The quota is {step.quota}. Place {step.quota} holds the cutoff, {step.cutoff}."
    recording.add(step.p, picture, caption, step.cutoff)


def resort() -> Recording:
    recording = Recording()
    recording.begin(_ranking([], {}), "The ranking starts empty.")
    for step in steps("resort"):
        unsorted, ranking = [*step.before["_ranking"], step.score], step.inserted["_ranking"]
        picture = _ranking(unsorted, {step.p - 1: "changed"})
        recording.add(step.p, picture, f"{step.score} arrives, and goes on the end of the list.")
        marks = {i: "seen" if unsorted[i] == ranking[i] else "changed" for i in range(step.p)}
        moved = list(marks.values()).count("changed")
        caption = f"Sort the whole list again. Places looked at: {step.p}. Places changed: {moved}."
        recording.add(step.p, _ranking(ranking, marks), caption)
        _read_off(recording, step)
    return recording


def insertion() -> Recording:
    recording = Recording()
    recording.begin(_ranking([], {}), "The ranking starts empty.")
    for step in steps("insertion", "_ranking"):
        picture = _ranking([*step.before["_ranking"], ""], {step.p - 1: "empty"}, step.score)
        recording.add(step.p, picture, f"{step.score} arrives. Open a gap at the end of the list.")
        *shifts, (gap, ranking) = step.writes
        for index, shifted in shifts:
            values = [*shifted[: index - 1], "", *shifted[index:]]
            picture = _ranking(values, {index - 1: "empty", index: "changed"}, step.score)
            caption = f"{shifted[index]} is lower than {step.score}, so it moves one place back."
            recording.add(step.p, picture, caption)
        reason = f"{ranking[gap - 1]} is not lower" if gap else "The gap is at the front"
        picture = _ranking(ranking, {gap - 1: "seen", gap: "changed"})
        recording.add(step.p, picture, f"{reason}, so {step.score} drops into the gap.")
        _read_off(recording, step)
    return recording


def _sublists(sublists: list[list[int]], marks: dict[int, Marks]) -> Canvas:
    canvas = Canvas(180)
    for row, sublist in enumerate(sublists):
        canvas.label(40, 24 + 44 * row, f"sublist {row + 1}", "start")
        canvas.row(130, 6 + 44 * row, sublist, marks.get(row, {}))
        canvas.label(340, 24 + 44 * row, f"length {len(sublist)}", "start")
    if not sublists:
        canvas.box(130, 6, 156, 36, mark="empty")
    return canvas


def sortedlist() -> Recording:
    recording = Recording()
    recording.begin(_sublists([], {}), "Sublists run from low to high, and split at 5 scores.")
    for step in steps("sortedlist", _load=2):
        old, new = step.before["_scores"], step.after["_scores"]
        row = next(i for i, sublist in enumerate(new) if i >= len(old) or sublist != old[i])
        has_split = len(new) > max(len(old), 1)
        joined = [*new[:row], new[row] + new[row + 1], *new[row + 2 :]] if has_split else new
        column = len(joined[row]) - 1 - joined[row][::-1].index(step.score)
        caption = f"{step.score} belongs in sublist {row + 1}. No other sublist has to move."
        recording.add(step.p, _sublists(joined, {row: {column: "changed"}}), caption)
        if has_split:
            halves: dict[int, Marks] = {
                i: dict.fromkeys(range(3), "changed") for i in (row, row + 1)
            }
            recording.add(step.p, _sublists(new, halves), "That is too long, so it splits in two.")

        cells = [(i, j) for i, sublist in enumerate(new) for j in range(len(sublist))]
        row, column = cells[-step.quota]
        marks: dict[int, Marks] = {
            i: dict.fromkeys(range(4), "seen") for i in range(row + 1, len(new))
        }
        marks[row] = {column: "answer"}
        caption = (
            f"The quota is {step.quota}. Counting from the high end, the lengths show that place"
            f" {step.quota} is in sublist {row + 1}. The cutoff is {step.cutoff}."
        )
        recording.add(step.p, _sublists(new, marks), caption, step.cutoff)
    return recording
