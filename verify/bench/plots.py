"""Plots of time per score, by n, `max_score` and family, and a grid of the fastest classes."""

from collections.abc import Callable
from itertools import product

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.ticker import FuncFormatter, NullFormatter

from algorithms.text.language import later, tr
from verify.bench.plan import Plan
from verify.bench.results import Measurement, Results, fastest, fastest_without_numpy
from verify.bench.tables import short

# Mid-tones that read on a light page and on a dark one. Each approach keeps its own.
_COLOURS = ("#d1495b", "#e8890c", "#a8850f", "#2f9e62", "#12a0b5", "#4f7fe8", "#a367dc", "#d667ad")
_MARKERS = "osD^vP*X"
_TIME = later("microseconds per score")
_NUMBER = FuncFormatter(lambda value, _: short(int(value)) if value >= 1 else f"{value:g}")


def _titled(title: str, width: float, height: float) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(width, height), layout="constrained")
    figure.suptitle(title, x=0.01, ha="left", fontweight="bold", fontsize="medium")
    return figure, figure.subplots()


def _axes(title: str, height: float = 5.6) -> tuple[Figure, Axes]:
    figure, axes = _titled(title, 5.4, height)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(color="#888888", alpha=0.25)
    axes.set_xscale("log")
    axes.xaxis.set_major_formatter(_NUMBER)
    axes.xaxis.set_minor_formatter(NullFormatter())
    return figure, axes


def _look(results: Results, run: Measurement) -> tuple[str, str]:
    index = list(dict.fromkeys(each.name for each in results.measurements)).index(run.name)
    return _COLOURS[index % len(_COLOURS)], _MARKERS[index % len(_MARKERS)]


def _draw(
    axes: Axes,
    results: Results,
    run: Measurement,
    points: list[tuple[float, float, bool]],
    *,
    line: bool,
) -> None:
    """Draw x, y and whether the run was cut off, which leaves the marker hollow."""
    colour, marker = _look(results, run)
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
        axes.plot([], [], "o", color="#888888", markerfacecolor="none", label=tr("stopped"))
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
    axes.set(xlabel=label, ylabel=tr(_TIME), yscale="log")
    axes.yaxis.set_major_formatter(_NUMBER)
    axes.yaxis.set_minor_formatter(NullFormatter())
    return _finish(figure, axes, results, group)


def by_size(results: Results) -> Figure:
    return _lines(results, "size", "n", tr("By number of scores"), tr("number of scores, n"))


def by_range(results: Results) -> Figure:
    title = tr("By range of scores, n = {n:,}", n=results.where("range")[0].n)
    return _lines(results, "range", "max_score", title, "max_score")


def by_family(results: Results) -> Figure:
    runs = results.where("family")
    figure, axes = _axes(tr("By input family, n = {n:,}", n=runs[0].n), height=7)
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
    axes.set(xlabel=tr(_TIME), ylim=(len(families) - 0.5, -0.5))
    return _finish(figure, axes, results, "family")


def winners(results: Results) -> Figure:
    """A tie has no colour. Where NumPy wins, the fastest class without it is in brackets."""
    figure, axes = _titled(tr("The fastest class"), 7.2, 6.4)
    sizes, tops = Plan.grid_sizes, Plan.grid_max_scores
    for (row, n), (column, top) in product(enumerate(sizes), enumerate(tops)):
        rivals = results.lessons_on(n, top)
        best = fastest(rivals)
        lines = [run.name for run in best]
        if len(best) == 1:
            colour, _ = _look(results, best[0])
            axes.add_patch(Rectangle((column, row), 1, 1, color=colour, alpha=0.3, linewidth=0))
        elif best:
            lines.insert(0, tr("tie:"))
        lines += [f"({run.name})" for run in fastest_without_numpy(rivals)]
        text = "\n".join(lines)
        axes.text(column + 0.5, row + 0.5, text, ha="center", va="center", parse_math=False)
    for axis, values in ((axes.xaxis, tops), (axes.yaxis, sizes)):
        axis.set_ticks([place + 0.5 for place in range(len(values))], map(short, values))
        axis.set_ticks(range(len(values) + 1), minor=True)
    axes.grid(which="minor", color="#888888")
    axes.tick_params(which="both", length=0)
    axes.set(xlabel="max_score", ylabel=tr("number of scores, n"))
    return figure


PLOTS: dict[str, Callable[[Results], Figure]] = {
    "size": by_size,
    "range": by_range,
    "family": by_family,
    "grid": winners,
}
