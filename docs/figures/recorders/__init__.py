"""The recorders, by approach. They alone may read a board's private state."""

import json
from dataclasses import asdict

from algorithms.contest import MAX_SCORE
from docs.figures.recorders import blocks, counts, lists, trees
from docs.figures.recorders.recording import MAX_BUCKET, PERCENT, SCORES, Recording

# Each comes with the highest score that its picture has room for.
RECORDERS = {
    "resort": (lists.resort, MAX_SCORE),
    "insertion": (lists.insertion, MAX_SCORE),
    "bucket": (counts.bucket, MAX_BUCKET),
    "sortedlist": (lists.sortedlist, MAX_SCORE),
    "fenwick": (trees.fenwick, MAX_BUCKET),
    "heaps": (trees.heaps, MAX_SCORE),
    "cursor": (counts.cursor, MAX_BUCKET),
    "vectorized": (blocks.vectorized, MAX_BUCKET),
}


def record(name: str, scores: list[int] = SCORES, percent: int = PERCENT) -> str:
    """Return the recording as JSON."""
    recorder, max_score = RECORDERS[name]
    recorder(recording := Recording(name, list(scores), percent, max_score))
    return json.dumps(asdict(recording))
