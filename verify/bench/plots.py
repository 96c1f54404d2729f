"""Three plots of time per score: against n, against `max_score`, and by input family."""

from collections.abc import Callable

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, NullFormatter

from verify.bench.plan import Measurement
from verify.bench.results import Results
from verify.bench.tables import short

# Mid-tones that read on a light page and on a dark one. Each approach keeps its own.
_COLOURS = ("#d1495b", "#e8890c", "#a8850f", "#2f9e62", "#12a0b5", "#4f7fe8", "#a367dc", "#d667ad")
_MARKERS = "osD^vP*X"
_TIME = "microseconds per score"
_NUMBER = FuncFormatter(lambda value, _: short(int(value)) if value >= 1 else f"{value:g}")


def _axes(title: str, height: float = 5.6) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(5.4, height), layout="constrained")
    axes = figure.subplots()
    figure.suptitle(title, x=0.01, ha="left", fontweight="bold", fontsize="medium")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(color="#888888", alpha=0.25)
    axes.set_xscale("log")
    axes.xaxis.set_major_formatter(_NUMBER)
    axes.xaxis.set_minor_formatter(NullFormatter())
    return figure, axes


def _draw(
    axes: Axes,
    results: Results,
    run: Measurement,
    points: list[tuple[float, float, bool]],
    *,
    line: bool,
) -> None:
    """Draw x, y and whether the run was cut off, which leaves the marker hollow."""
    index = list(dict.fromkeys(each.name for each in results.measurements)).index(run.name)
    colour, marker = _COLOURS[index % len(_COLOURS)], _MARKERS[index % len(_MARKERS)]
    dashes = "--" if run.tuned else "-"
    xs, ys, _ = zip(*points, strict=True)
    axes.plot(xs, ys, color=colour, linewidth=1.6 * line, linestyle=dashes)
    axes.plot(
        [],
        [],
        color=colour,
        marker=marker,
        linewidth=1.6 * line,
        linestyle=dashes,
        label=run.label.replace("$", r"\$"),
    )
    for x, y, is_cut_off in points:
        fill = "none" if is_cut_off else colour
        axes.plot(x, y, color=colour, marker=marker, markerfacecolor=fill, markersize=7)


def _finish(figure: Figure, axes: Axes, results: Results, group: str) -> Figure:
    if any(each.cut_off_after for each in results.where(group)):
        axes.plot([], [], "o", color="#888888", markerfacecolor="none", label="cut off")
    figure.legend(loc="outside lower center", ncols=2, frameon=False)
    return figure


def _lines(results: Results, group: str, x: str, title: str, label: str) -> Figure:
    figure, axes = _axes(title)
    for name in results.labels(group):
        runs = results.where(group, label=name)
        points = [(getattr(m, x), m.microseconds_per_score, bool(m.cut_off_after)) for m in runs]
        if group == "size":  # Further runs that were cut off would repeat the same first scores.
            points = points[: 1 + sum(not is_cut_off for *_, is_cut_off in points)]
        _draw(axes, results, runs[0], points, line=True)
    axes.set(xlabel=label, ylabel=_TIME, yscale="log")
    axes.yaxis.set_major_formatter(_NUMBER)
    axes.yaxis.set_minor_formatter(NullFormatter())
    return _finish(figure, axes, results, group)


def by_size(results: Results) -> Figure:
    return _lines(results, "size", "n", "By number of scores", "number of scores, n")


def by_range(results: Results) -> Figure:
    title = f"By range of scores, n = {results.where('range')[0].n:,}"
    return _lines(results, "range", "max_score", title, "max_score")


def by_family(results: Results) -> Figure:
    runs = results.where("family")
    figure, axes = _axes(f"By input family, n = {runs[0].n:,}", height=7)
    families = list(dict.fromkeys(each.family for each in runs))
    names = results.labels("family")
    for index, name in enumerate(names):
        # Keeps equal times from hiding each other.
        nudge = 0.6 * ((index + 0.5) / len(names) - 0.5)
        own = [each for each in runs if each.name == name]
        points = [
            (m.microseconds_per_score, families.index(m.family) + nudge, bool(m.cut_off_after))
            for m in own
        ]
        _draw(axes, results, own[0], points, line=False)
    for row in range(0, len(families), 2):
        axes.axhspan(row - 0.5, row + 0.5, color="#888888", alpha=0.12, linewidth=0)
    axes.grid(axis="y", visible=False)
    axes.set_yticks(range(len(families)), families)
    axes.set(xlabel=_TIME, ylim=(len(families) - 0.5, -0.5))
    return _finish(figure, axes, results, "family")


PLOTS: dict[str, Callable[[Results], Figure]] = {
    "size": by_size,
    "range": by_range,
    "family": by_family,
}
