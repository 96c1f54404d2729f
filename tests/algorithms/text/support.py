"""Helpers for the tests of the reader."""

from itertools import pairwise

from algorithms.text.errors import InputError
from algorithms.text.parser import Parser
from algorithms.text.reader import Reader


def read(blocks, max_score=600, percent=0, as_arrays=False, by_line=False):
    """Return the percent and the scores, or the refusal."""
    try:
        reader = Reader(blocks, Parser(max_score, percent), by_line=by_line)
        if as_arrays:
            reader.use_arrays()
        scores = [int(score) for batch in reader.batches() for score in batch]
        return reader.parser.percent, scores
    except InputError as error:
        return f"{error}; {error.hint}" if error.hint else str(error)


def cut(data, places):
    edges = sorted({0, len(data), *(place % (len(data) + 1) for place in places)})
    return [data[start:end] for start, end in pairwise(edges)]


def read_every_way(data, **options):
    data = data.encode() if isinstance(data, str) else data
    whole = read([data], **options)
    assert read([data], by_line=True, **options) == whole
    assert read([data], as_arrays=True, **options) == whole
    return whole
