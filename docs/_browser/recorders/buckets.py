"""The picture of the buckets. Of the 601, it shows only those that the input fills."""

from collections.abc import Iterable, Mapping, Sequence

from algorithms.contest import MAX_SCORE
from algorithms.text.language import tr
from docs._browser.canvas import WIDTH, Canvas, Highlights

EMPTY = [0] * (MAX_SCORE + 1)
_LEFT, _RIGHT = 62, WIDTH - 6
_FLOOR = 62  # Of the piles.
_GAP = 12  # Room for the dots between two buckets.


class Buckets:
    """The highest score is on the left. Dots stand for each run of buckets that is left out."""

    def __init__(self, scores: Iterable[int]) -> None:
        self._scores = sorted(set(scores), reverse=True)
        self._pitch = min(56, (_RIGHT - _LEFT) // len(self._scores))

    def x(self, score: int) -> float:
        """Return the middle of the score's column."""
        return _LEFT + self._pitch * (self._scores.index(score) + 0.5)

    def draw(self, counts: Sequence[int], highlights: Highlights, height: int = 130) -> Canvas:
        """Draw each bucket with its count, and a pile of that height. Highlights are by score."""
        canvas = Canvas(height)
        canvas.label(4, _FLOOR + 18, tr("count"), "start")
        canvas.label(4, _FLOOR + 50, tr("score"), "start")
        unit, width = min(26, (_FLOOR - 2) // max(1, *counts)), self._pitch - _GAP
        for score in self._scores:
            x, count, highlight = self.x(score), counts[score], highlights.get(score, "")
            for level in range(1, count + 1):
                canvas.box(x - 11, _FLOOR - level * unit - 1, 22, unit - 2, highlight=highlight)
            if not (highlight or count):
                highlight = "empty"
            canvas.box(x - width / 2, _FLOOR + 1, width, 34, count, highlight)
            canvas.text(x, _FLOOR + 50, score, "tight")
            if score > 0 and score - 1 not in self._scores:
                canvas.dots(x + self._pitch / 2, _FLOOR + 18, highlights.get(score - 1, ""))
        if MAX_SCORE not in self._scores:
            canvas.dots(_LEFT, _FLOOR + 18, highlights.get(MAX_SCORE, ""))
        return canvas

    def draw_scan(
        self,
        counts: Sequence[int],
        highlights: Highlights,
        totals: Mapping[int, int],
        height: int = 160,
    ) -> Canvas:
        """Also draw the running totals, which go by score."""
        canvas = self.draw(counts, highlights, height)
        canvas.label(4, 144, tr("total"), "start")
        for score in self._scores:
            if score in totals:
                canvas.text(self.x(score), 144, totals[score])
        return canvas
