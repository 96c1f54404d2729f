"""The answers to the lessons' exercises, worked out by the real classes."""

from itertools import pairwise
from typing import Any

from algorithms import create, solve
from algorithms.text.language import tr
from docs._browser.recorders.recording import steps_of


def resort() -> str:
    cutoffs = solve([5, 1, 5, 3], 75, algorithm="resort")
    return tr(
        "{cutoffs}. The quotas are 1, 1, 2 and 3, and the two 5s fill two places.", cutoffs=cutoffs
    )


def insertion() -> str:
    moves = [len(step.every("gap -= 1")) for step in steps_of("insertion")]
    return tr("{total} times. Step by step: {counts}.", total=sum(moves), counts=moves)


def bucket() -> str:
    looks = [len(step.every("reached")) for step in steps_of("bucket")]
    return tr("{total} buckets. Step by step: {counts}.", total=sum(looks), counts=looks)


def sortedlist() -> str:
    sublists = steps_of("sortedlist", _load=2)[4].last("return").board["_scores"]
    return tr("`{sublists}`. The fifth score made the only sublist too long.", sublists=sublists)


def fenwick() -> str:
    board: Any = create("fenwick", 60)
    board.add(601 - 37)
    cells = [cell for cell, count in enumerate(board._tree) if count]
    return tr("{cells}. Each is the one before, plus its lowbit.", cells=cells)


def heaps() -> str:
    ninth = steps_of("heaps")[8]
    board = ninth.last("return").board
    assert -board["_rest"][0] == ninth.cutoff
    return tr(
        "{top}. No: another {cutoff} is the root of the rest. It ties with the cutoff, so it"
        " wins too.",
        top=sorted(board["_top"], reverse=True),
        cutoff=ninth.cutoff,
    )


def cursor() -> str:
    cutoffs = [step.cutoff for step in steps_of("cursor")]
    moves = sum(a != b for a, b in pairwise(cutoffs))
    return tr("In {moves}: once for each change in {cutoffs}.", moves=moves, cutoffs=cutoffs)


def vectorized() -> str:
    earlier = [100, 200, 300] * 1000
    low, high = (solve(earlier + [score] * 100, 50)[-1] for score in (0, 600))
    return tr(
        "One score. A block of all 0 leaves the cutoff at {low}, and one of all 600 at {high}.",
        low=low,
        high=high,
    )
