"""Lists, tables and pictures in the form that a page can hold."""

import io
import warnings
from collections.abc import Callable, Iterable, Sequence

import matplotlib
from matplotlib.figure import Figure

from docs._browser.canvas import Canvas

_INK = "#010203"  # Stands for the page's own text colour, which Matplotlib cannot name.


def listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))


def numbered(sentences: Iterable[str]) -> str:
    return "\n".join(f"{number}. {sentence}" for number, sentence in enumerate(sentences, 1))


def figure(canvas: Canvas) -> str:
    return f"<div data-search-exclude>{canvas}</div>"


def table(rows: Sequence[Sequence[object]]) -> str:
    """Return a Markdown table. The first row is the head."""
    head, *body = rows
    return "\n".join(
        "| " + " | ".join(map(str, row)) + " |" for row in (head, ["---"] * len(head), *body)
    )


def plot(draw: Callable[[], Figure], description: str) -> str:
    """Return the figure as inline SVG that follows the light or dark theme."""
    with matplotlib.rc_context(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # The browser draws the text, in its own fonts.
        matplotlib.rcParams.update({"font.size": 14, "svg.fonttype": "none"})
        matplotlib.rcParams.update({"text.color": _INK, "xtick.color": _INK, "ytick.color": _INK})
        matplotlib.rcParams.update({"axes.labelcolor": _INK, "axes.edgecolor": _INK})
        draw().savefig(text := io.StringIO(), format="svg", transparent=True)
    svg = text.getvalue().replace(_INK, "currentColor")
    svg = svg[svg.index("<svg") : svg.index("<metadata>")] + svg[svg.index("</defs>") + 7 :]
    return (
        f'<div class="plot" role="img" aria-label="{description}" data-search-exclude>{svg}</div>'
    )
