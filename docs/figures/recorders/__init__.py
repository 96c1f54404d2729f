"""One recorder for each approach. They alone may read a board's private state."""

from docs.figures.recorders import blocks, counts, lists, trees

RECORDERS = {
    "resort": lists.resort,
    "insertion": lists.insertion,
    "bucket": counts.bucket,
    "sortedlist": lists.sortedlist,
    "fenwick": trees.fenwick,
    "heaps": trees.heaps,
    "cursor": counts.cursor,
    "vectorized": blocks.vectorized,
}
