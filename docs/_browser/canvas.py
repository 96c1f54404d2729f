"""A few SVG shapes. Colours are CSS classes: "changed", "seen", "answer" and "empty"."""

from collections.abc import Mapping, Sequence
from html import escape

WIDTH = 460

Highlights = Mapping[int, str]


class Canvas:
    def __init__(self, height: int) -> None:
        self._height = height
        self._parts: list[str] = []

    def __str__(self) -> str:
        return (
            f'<svg class="drawing" viewBox="0 0 {WIDTH} {self._height}" aria-hidden="true">'
            f"{''.join(self._parts)}</svg>"
        )

    def text(self, x: float, y: float, words: object, style: str = "") -> None:
        self._parts.append(f'<text x="{x:g}" y="{y:g}" class="{style}">{escape(str(words))}</text>')

    def label(self, x: float, y: float, words: object, style: str = "") -> None:
        self.text(x, y, words, f"small faint {style}")

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        words: object = "",
        highlight: str = "",
    ) -> None:
        self._parts.append(
            f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="3"'
            f' class="{highlight}"/>'
        )
        if words != "":
            self.text(x + width / 2, y + height / 2, words, _size(words))

    def node(self, x: float, y: float, words: object, highlight: str = "") -> None:
        self._parts.append(f'<circle cx="{x:g}" cy="{y:g}" r="18" class="{highlight}"/>')
        self.text(x, y, words, _size(words))

    def tree(
        self, x: float, y: float, width: float, values: Sequence[object], highlights: Highlights
    ) -> list[tuple[float, float]]:
        """Draw a binary tree that is stored like a heap, and return its nodes' centres."""
        centres = []
        for index in range(len(values)):
            depth = (index + 1).bit_length() - 1
            pitch = max(40, width / 2**depth)  # A row that needs more room is never full.
            centres.append((x + pitch * (index + 1.5 - 2**depth), y + 46 * depth))
        for index in range(1, len(values)):
            self.line(centres[(index - 1) // 2], centres[index])
        for index, value in enumerate(values):
            self.node(*centres[index], value, highlights.get(index, ""))
        return centres

    def line(self, start: tuple[float, float], end: tuple[float, float]) -> None:
        self._parts.append(
            f'<line x1="{start[0]:g}" y1="{start[1]:g}" x2="{end[0]:g}" y2="{end[1]:g}"/>'
        )

    def row(
        self,
        x: float,
        y: float,
        values: Sequence[object],
        highlights: Highlights,
        pitch: float = 40,
    ) -> None:
        """Draw a list's cells side by side. `highlights` goes by index."""
        for index, value in enumerate(values):
            self.box(x + index * pitch, y, pitch - 4, 36, value, highlights.get(index, ""))

    def dots(self, x: float, y: float, highlight: str = "") -> None:
        """Draw three in a row, for what is left out."""
        self._parts.append(f'<path d="M{x - 4:g} {y:g}h9" class="dots {highlight}"/>')


def _size(words: object) -> str:
    return "tight" if isinstance(words, int) and words > 99 else ""
