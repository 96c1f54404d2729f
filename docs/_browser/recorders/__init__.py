"""The recorders, by approach. They alone may read a board's private state."""

import json
from dataclasses import asdict

from docs._browser.recorders import blocks, counts, fenwick, heaps, lists
from docs._browser.recorders.recording import PERCENT, SCORES, Recording

RECORDERS = {
    "resort": lists.resort,
    "insertion": lists.insertion,
    "bucket": counts.bucket,
    "sortedlist": lists.sortedlist,
    "fenwick": fenwick.fenwick,
    "heaps": heaps.heaps,
    "cursor": counts.cursor,
    "vectorized": blocks.vectorized,
}


def record(name: str, scores: list[int] = SCORES, percent: int = PERCENT) -> str:
    """Return the recording as JSON."""
    recording = Recording(name, list(scores), percent)
    RECORDERS[name](recording)
    return json.dumps(asdict(recording))
