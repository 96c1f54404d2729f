"""Plots of time and memory by n and `max_score`, of time by family, and of the fastest approach."""

from collections.abc import Callable
from functools import partial
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.ticker import FuncFormatter, NullFormatter

from algorithms.text.language import tr, translatable, with_translation
from verify.bench.plan import USUAL_PERCENT, Candidate, Plan, Workload
from verify.bench.results import Results, fastest, fastest_without_numpy
from verify.bench.tables import NOT_MEASURED, byte_count, short

# Mid-tones that read on a light page and on a dark one. There is one more marker than colours,
# so that a reused colour gets a different marker.
_COLOURS = ("#d1495b", "#e8890c", "#a8850f", "#2f9e62", "#12a0b5", "#4f7fe8", "#a367dc", "#d667ad")
_MARKERS = "osD^vP*X<"
_TIME = translatable("microseconds per score")
_NUMBER = FuncFormatter(lambda value, _: short(int(value)) if value >= 1 else f"{value:g}")
_BYTES = FuncFormatter(lambda value, _: byte_count(value))

DrawLines = Callable[[Axes, dict[int, Workload]], None]  # Gets each x, with its input.


class Plots:
    """A class has no point on an input that it did not finish."""

    def __init__(self, results: Results, plan: Plan) -> None:
        self._results, self._plan = results, plan
        finished = (
            candidate
            for measurement in results.values()
            for candidate in measurement
            if measurement[candidate].rounds
        )
        self._candidates = list(dict.fromkeys(finished))
        self._names = _names_of(self._candidates)

    def by_name(self) -> dict[str, Callable[[], Figure]]:
        if not self._candidates:
            return {}
        plots: dict[str, Callable[[], Figure]] = {
            "time-by-size": partial(self._by_size, self._draw_time),
            "time-by-range": partial(self._by_range, self._draw_time),
            "time-by-family": self._by_family,
            "memory-by-size": partial(self._by_size, self._draw_memory),
            "memory-by-range": partial(self._by_range, self._draw_memory),
        }
        return plots | {"time-by-grid": self._grid} if self._plan.has_grid else plots

    def _by_size(self, draw: DrawLines) -> Figure:
        columns = {work.n: work for work in self._plan.by_size}
        return self._lines(tr("By number of scores"), tr("number of scores, n"), columns, draw)

    def _by_range(self, draw: DrawLines) -> Figure:
        columns = {work.max_score: work for work in self._plan.by_range}
        title = tr("By range of scores, n = {n:,}", n=self._plan.range_size)
        return self._lines(title, "max_score", columns, draw)

    def _lines(
        self, title: str, x_label: str, columns: dict[int, Workload], draw: DrawLines
    ) -> Figure:
        figure, axes = _with_log_x(self._with_percent(title), height=5.6)
        axes.set(xlabel=x_label, yscale="log")
        axes.yaxis.set_minor_formatter(NullFormatter())
        draw(axes, columns)
        _add_legend(figure)
        return figure

    def _draw_time(self, axes: Axes, columns: dict[int, Workload]) -> None:
        for candidate in self._candidates:
            times = [self._time(candidate, work) for work in columns.values()]
            dashes = "--" if candidate.tuned else "-"
            axes.plot(list(columns), times, linestyle=dashes, **self._look(candidate))
        axes.set_ylabel(tr(_TIME))
        axes.yaxis.set_major_formatter(_NUMBER)

    def _draw_memory(self, axes: Axes, columns: dict[int, Workload]) -> None:
        """A tuned class would only repeat its lesson's line."""
        for candidate in map(Candidate, self._names):
            sizes = [self._memory(candidate, work) for work in columns.values()]
            axes.plot(list(columns), sizes, **self._look(candidate))
        axes.set_ylabel(tr("memory"))
        axes.yaxis.set_major_formatter(_BYTES)

    def _by_family(self) -> Figure:
        works = self._plan.by_family
        title = tr("By input family, n = {n:,}", n=self._plan.family_size)
        figure, axes = _with_log_x(self._with_percent(title), height=8)
        for index, candidate in enumerate(self._candidates):
            # Equal times must not overlap.
            nudge = 0.6 * ((index + 0.5) / len(self._candidates) - 0.5)
            times = [self._time(candidate, work) for work in works]
            rows = [row + nudge for row in range(len(works))]
            axes.plot(times, rows, linestyle="none", **self._look(candidate))
        for row in range(0, len(works), 2):
            axes.axhspan(row - 0.5, row + 0.5, color="#888888", alpha=0.12, linewidth=0)
        axes.grid(axis="y", visible=False)
        families = [with_translation(work.family).replace(" ", "\n") for work in works]
        axes.set_yticks(range(len(works)), families, fontsize="small")
        axes.set(xlabel=tr(_TIME), ylim=(len(works) - 0.5, -0.5))
        _add_legend(figure)
        return figure

    def _grid(self) -> Figure:
        """A tie has no colour. Where NumPy wins, the fastest without it is in brackets."""
        figure, axes = _titled(self._with_percent(tr("The fastest approach")), 6.6, 5.8)
        sizes, tops = self._plan.sizes, self._plan.max_scores
        in_legend = set()
        for work in self._plan.grid:
            x, y, measurement = tops.index(work.max_score), sizes.index(work.n), self._results[work]
            lines = _names_of(fastest(measurement))
            if len(lines) == 1:
                look = self._look(Candidate(lines[0]))
                cell = Rectangle((x, y), 1, 1, color=look["color"], alpha=0.3, linewidth=0)
                if lines[0] not in in_legend:
                    cell.set_label(look["label"])
                    in_legend.add(lines[0])
                axes.add_patch(cell)
            elif lines:
                lines.insert(0, tr("tie:"))
            lines += [f"({name})" for name in _names_of(fastest_without_numpy(measurement))]
            axes.text(
                x + 0.5, y + 0.5, "\n".join(lines), ha="center", va="center", parse_math=False
            )
        for axis, values in ((axes.xaxis, tops), (axes.yaxis, sizes)):
            axis.set_ticks([place + 0.5 for place in range(len(values))], map(short, values))
            axis.set_ticks(range(len(values) + 1), minor=True)
        axes.grid(which="minor", color="#888888")
        axes.tick_params(which="both", length=0)
        axes.set(xlabel="max_score", ylabel=tr("number of scores, n"))
        if in_legend:
            _add_legend(figure)
        return figure

    def _time(self, candidate: Candidate, work: Workload) -> float:
        figures = self._results[work].get(candidate, NOT_MEASURED)
        return figures.microseconds if figures.rounds else float("nan")

    def _memory(self, candidate: Candidate, work: Workload) -> float:
        return self._results[work].get(candidate, NOT_MEASURED).memory or float("nan")

    def _with_percent(self, title: str) -> str:
        percent = self._plan.percent
        return title if percent == USUAL_PERCENT else f"{title}, w = {percent}"

    def _look(self, candidate: Candidate) -> dict[str, Any]:
        index = self._names.index(candidate.name)
        return {
            "label": candidate.label.replace("$", r"\$"),
            "color": _COLOURS[index % len(_COLOURS)],
            "marker": _MARKERS[index % len(_MARKERS)],
            "fillstyle": "none" if candidate.tuned else "full",
        }


def _names_of(candidates: list[Candidate]) -> list[str]:
    return list(dict.fromkeys(candidate.name for candidate in candidates))


def _add_legend(figure: Figure) -> None:
    figure.legend(
        loc="outside lower center", ncols=2, frameon=False, fontsize="small", columnspacing=1
    )


def _titled(title: str, width: float, height: float) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(width, height), layout="constrained")
    figure.suptitle(title, x=0.01, ha="left", fontweight="bold", fontsize="medium")
    return figure, figure.subplots()


def _with_log_x(title: str, height: float) -> tuple[Figure, Axes]:
    figure, axes = _titled(title, 5.4, height)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(color="#888888", alpha=0.25)
    axes.set_xscale("log")
    axes.xaxis.set(major_formatter=_NUMBER, minor_formatter=NullFormatter())
    return figure, axes
