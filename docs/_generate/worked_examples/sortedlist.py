"""How a `SortedList` finds a rank from its sublists' lengths."""

from typing import Any

from algorithms.approaches.sortedlist import SortedListBoard
from algorithms.text.language import tr
from docs._browser.canvas import WIDTH, Canvas
from docs._generate import markup

_SCORES, _PERCENT = [7, 4, 8, 1, 1, 9, 6, 0, 3, 5, 2, 3], 25
_PLACE = 4


def rank() -> str:
    board = SortedListBoard(_PERCENT, _load=2)
    board.extend(_SCORES)
    score, index = board.kth_highest(_PLACE), len(board) - _PLACE
    scores: Any = board._scores
    row, column = scores._pos(index)

    canvas = Canvas(176)
    leaf = scores._offset + row
    path = dict.fromkeys((0, (leaf - 1) // 2, leaf), "seen")
    leaves = canvas.tree(0, 22, WIDTH, scores._index, path)[scores._offset :]
    for number, ((x, y), sublist) in enumerate(zip(leaves, scores._lists, strict=True)):
        highlights = {column: "answer"} if number == row else {}
        canvas.row(x + 2 - 13 * len(sublist), y + 22, sublist, highlights, pitch=26)

    opening = tr(
        "With {p} scores, place {k} has the index {p} - {k} = {index}.",
        p=len(board),
        k=_PLACE,
        index=index,
    )
    steps = []
    for number, sublist in enumerate(scores._lists[:row], 1):
        sentence = tr("Sublist {number} has length {length}. Skip it, and the index is {index}.")
        index -= len(sublist)
        steps.append(sentence.format(number=number, length=len(sublist), index=index))
    steps.append(
        tr(
            "Sublist {number} has length {length}, so index {index} is inside it. The score there"
            " is {score}.",
            number=row + 1,
            length=len(scores._lists[row]),
            index=column,
            score=score,
        )
    )
    return f"{markup.figure(canvas)}\n\n{opening}\n\n{markup.numbered(steps)}"
