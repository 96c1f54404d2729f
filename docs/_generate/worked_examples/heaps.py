"""One min-heap: its array, one push and one pop.

`heapq` gives each result. The swaps that are shown lead along the path to it.
"""

from heapq import heappop, heappush
from itertools import pairwise

from algorithms.text.language import tr
from docs._browser.canvas import Canvas, Highlights
from docs._generate import markup

_HEAP, _NEW_SCORE = [10, 20, 60, 50, 40, 70], 30


def _picture(heap: list[int], highlights: Highlights) -> str:
    """Draw the tree, and beside it the array. Both show the indices."""
    canvas = Canvas(154)
    for index, (x, y) in enumerate(canvas.tree(2, 22, 220, heap, highlights)):
        canvas.label(x, y + 29, index)
        canvas.label(250 + 32 * index, 97, index)
    canvas.row(236, 50, heap, highlights, pitch=32)
    return markup.figure(canvas)


def _path_to_the_root(index: int) -> list[int]:
    return [index, *_path_to_the_root((index - 1) // 2)] if index else [0]


def _swaps(heap: list[int], path: list[int], result: list[int], sentence: str) -> list[str]:
    """Move the item at the start of the path to its end, with a picture for each swap."""
    heap, parts = heap.copy(), []
    for here, there in pairwise(path):
        parts.append(sentence.format(score=heap[here], other=heap[there], index=there))
        heap[here], heap[there] = heap[there], heap[here]
        parts.append(_picture(heap, {here: "seen", there: "changed"}))
    assert heap == result, "the swaps must end with the heap that `heapq` gives"
    return parts


def _after_the_push() -> list[int]:
    heap = _HEAP.copy()
    heappush(heap, _NEW_SCORE)
    return heap


def array() -> str:
    return _picture(_HEAP, {})


def push() -> str:
    start, result = [*_HEAP, _NEW_SCORE], _after_the_push()
    last, end = len(_HEAP), result.index(_NEW_SCORE)
    path = [index for index in _path_to_the_root(last) if index >= end]
    swap = tr("{score} is smaller than its parent, {other} at index {index}, so the two swap.")
    parts = [
        tr("Push {score}. It starts at the end, at index {index}.", score=_NEW_SCORE, index=last),
        _picture(start, {last: "changed"}),
        *_swaps(start, path, result, swap),
        tr(
            "Its new parent, {parent}, is smaller than {score}, so the push is done.",
            parent=result[(end - 1) // 2],
            score=_NEW_SCORE,
        ),
    ]
    return "\n\n".join(parts)


def pop() -> str:
    heap = _after_the_push()
    root, *middle, last = heap
    start = [last, *middle]
    heappop(heap)
    path = _path_to_the_root(heap.index(last))[::-1]
    swap = tr(
        "The smaller child is {other}, at index {index}. It is smaller than {score}, so the two"
        " swap."
    )
    parts = [
        tr(
            "Pop takes out {root}. The last item, {score}, moves to the root.",
            root=root,
            score=last,
        ),
        _picture(start, {0: "changed"}),
        *_swaps(start, path, heap, swap),
        tr("No child is smaller than {score} now, so the pop is done.", score=last),
    ]
    return "\n\n".join(parts)
