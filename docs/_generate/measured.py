"""Figures from the committed benchmark runs.

`runs/all` has every approach. A folder named for one approach has its figures, beside the
baseline's. MkDocs rewrites no link in generated text, so these lead to the built pages.
"""

from dataclasses import replace
from pathlib import Path

from algorithms import registry
from algorithms.contest import MAX_COUNT
from algorithms.text.language import tr, with_translation
from docs._generate import markup
from verify.bench import tables
from verify.bench.plan import FULL, Candidate, Workload, candidates_of
from verify.bench.plots import Plots
from verify.bench.results import Figures, Results, load

_DOCS = Path(__file__).parent.parent
_RUNS = Path(__file__).with_name("runs")
BASELINE = Candidate("heaps")


def _add_run(results: Results, name: str, path: Path) -> None:
    """Keep the approach's ratios to the baseline, since the two runs differ in speed."""
    for work, measurement in load(path)[0].items():
        if BASELINE not in measurement:
            raise ValueError(f"{path} must be measured with -a {BASELINE} too")
        for candidate, figures in measurement.items():
            if candidate.name == name and work in results:
                rounds = []
                if figures.rounds:
                    ratio = figures.microseconds / measurement[BASELINE].microseconds
                    rounds = [ratio * each for each in results[work][BASELINE].rounds]
                results[work][candidate] = replace(figures, rounds=rounds)


def committed(runs: Path = _RUNS) -> tuple[Results, str]:
    results, software = load(runs / "all" / "benchmarks.json")
    for name in registry.names():
        if (path := runs / name / "benchmarks.json").exists():
            _add_run(results, name, path)
    return results, software


RESULTS, SOFTWARE = committed()


def _figures(candidate: Candidate, work: Workload) -> Figures:
    return RESULTS[work].get(candidate, tables.NOT_MEASURED)


def _time(candidate: Candidate, work: Workload, scale: float = 1) -> str:
    figures = _figures(candidate, work)
    return tr(figures.why_unfinished) or tables.rounded(figures.microseconds * scale)


def is_measured(name: str) -> bool:
    return any(Candidate(name) in measurement for measurement in RESULTS.values())


def _how_to_measure(name: str) -> str:
    command = f"python -m verify bench -a {name} -a {BASELINE} --out docs/_generate/runs/{name}"
    return tr("`{name}` has no figures yet. To add them, run `{run}`.", name=name, run=command)


def unmeasured() -> str:
    return "\n\n".join(_how_to_measure(name) for name in registry.names() if not is_measured(name))


def cost(name: str) -> str:
    """Return what was measured of one approach."""
    if not is_measured(name):
        return _how_to_measure(name)
    opening = tr("[Measured](../lessons.html#the-cost) on the Python class:")
    rows = [("n", "`max_score`", tr("Steps per score"), tr("µs per score"), tr("Memory"))]
    for work in (*FULL.by_size[:3], FULL.by_range[1], FULL.by_range[-1]):
        figures = _figures(Candidate(name), work)
        cells = tables.steps(figures), _time(Candidate(name), work), tables.memory(figures)
        rows.append((f"{work.n:,}", f"{work.max_score:,}", *cells))
    return f"{opening}\n\n{markup.table(rows)}"


def choosing() -> str:
    """Return the table of approaches. It fails the build if one has no page."""
    seconds = tr("Seconds for {n:,} scores", n=MAX_COUNT)
    rows = [(tr("Approach"), tr("Idea"), tr("Time per score"), seconds)]
    for each in registry.APPROACHES:
        page = f"approaches/{each.name}"
        if not (_DOCS / f"{page}.md").exists():
            raise FileNotFoundError(f"{each.name} is registered, but docs/{page}.md does not exist")
        total = _time(Candidate(each.name), Workload(MAX_COUNT), scale=MAX_COUNT / 1e6)
        link = f"[{with_translation(each.name)}]({page}.html)"
        rows.append((link, tr(each.idea), tr(each.time), total))
    return markup.table(rows)


def choosing_by_memory() -> str:
    works = FULL.by_range[0], FULL.by_range[-1]
    titles = (tr("{n:,} scores up to {top:,}", n=work.n, top=work.max_score) for work in works)
    rows = [(tr("Approach"), tr("Memory"), *titles)]
    for each in registry.APPROACHES:
        figures = (_figures(Candidate(each.name), work) for work in works)
        sizes = (tr(one.why_unfinished) or tables.memory(one) for one in figures)
        rows.append((with_translation(each.name), each.memory, *sizes))
    return markup.table(rows)


def plot(name: str) -> str:
    descriptions = {
        "time-by-size": tr("Time per score, by the number of scores"),
        "time-by-range": tr("Time per score, by the range of scores"),
        "time-by-family": tr("Time per score, by input family"),
        "memory-by-size": tr("Memory, by the number of scores"),
        "memory-by-range": tr("Memory, by the range of scores"),
        "time-by-grid": tr("The fastest approach, by the number and the range of scores"),
    }
    return markup.plot(Plots(RESULTS, FULL).by_name()[name], descriptions[name])


def by_size() -> str:
    return _ratios({f"n = {work.n:,}": work for work in FULL.by_size})


def by_range() -> str:
    return _ratios({f"`max_score` {work.max_score:,}": work for work in FULL.by_range})


def _ratios(columns: dict[str, Workload]) -> str:
    scales = {work: 1 / RESULTS[work][BASELINE].microseconds for work in columns.values()}
    rows = [(tr("Approach"), *columns)]
    for candidate in candidates_of([name for name in registry.names() if is_measured(name)]):
        rows.append(
            (candidate.label, *(_time(candidate, work, scale) for work, scale in scales.items()))
        )
    return markup.table(rows)
