"""Figures from the committed benchmark run.

MkDocs rewrites no link in generated text, so these lead to the built pages, `NAME.html`.
"""

from functools import partial
from pathlib import Path

from algorithms import registry
from algorithms.contest import MAX_COUNT
from algorithms.text.language import tr
from docs.figures import markup
from verify.bench import results, tables, targets
from verify.bench.plots import PLOTS

_DOCS = Path(__file__).parent.parent
RESULTS = results.load(_DOCS / "benchmarks.json")


def points(name: str) -> str:
    found = RESULTS.one("points", name=name)
    return str(found.points) if found else "-"


def cost(name: str) -> str:
    """Return what was measured of one approach: a table, with a paragraph on each side."""
    by_size, by_range = (
        [run for run in RESULTS.where(group, label=name) if run.has_finished and run.n <= MAX_COUNT]
        for group in ("size", "range")
    )
    if not by_size:
        return tr("It has not been [measured](../benchmarks.html) yet.")
    runs = [by_size[0], by_size[-1], *by_range[:1], *by_range[1:][-1:]]
    opening = tr(
        "The stated cost of a score is {cost}. This is what the Python class above was"
        " [measured](../benchmarks.html) to take on uniform scores. A step is one line run, or one"
        " comparison of scores.",
        cost=tr(registry.find(name).time),
    )
    rows = [("n", "`max_score`", tr("Steps per score"), tr("µs per score"))]
    rows += [(f"{m.n:,}", f"{m.max_score:,}", tables.steps(m), tables.time(m)) for m in runs]

    sentences = []
    if any(run.steps_miss_main_cost for run in runs):
        sentences.append(tr("A star marks a count that misses the main cost, so go by the time."))
    if tuned := RESULTS.one("size", name=name, n=by_size[-1].n, tuned=True):
        sentences.append(
            tr(
                "Its tuned version, which is not shown here, takes {time} µs in the second row.",
                time=tables.rounded(tuned.microseconds_per_score),
            )
        )
    sentences.append(
        tr(
            "On the 20 contest-sized tests, the class earns **{points} points**.",
            points=points(name),
        )
    )
    if RESULTS.one("points", name=f"{name}.cpp"):
        sentences.append(
            tr("The C++ program earns **{points} points**.", points=points(f"{name}.cpp"))
        )
    return "\n\n".join([opening, markup.table(rows), " ".join(sentences)])


def choosing() -> str:
    """Return the table of approaches. It fails the build if one has no page."""
    rows = [
        (
            tr("Approach"),
            tr("Idea"),
            tr("Time per score"),
            tr("Memory"),
            tr("Python points"),
            tr("C++ points"),
        )
    ]
    for each in registry.APPROACHES:
        page = f"approaches/{each.name}"
        if not (_DOCS / f"{page}.md").exists():
            raise FileNotFoundError(f"{each.name} is registered, but docs/{page}.md does not exist")
        scores = points(each.name), points(f"{each.name}.cpp")
        rows.append(
            (f"[{each.name}]({page}.html)", tr(each.idea), tr(each.time), each.memory, *scores)
        )
    return markup.table(rows)


def plot(group: str) -> str:
    descriptions = {
        "size": tr("Time per score, by the number of scores"),
        "range": tr("Time per score, by the range of scores"),
        "family": tr("Time per score, by input family"),
        "grid": tr("The fastest class, by the number and the range of scores"),
    }
    return markup.plot(partial(PLOTS[group], RESULTS), descriptions[group])


def steps_table(group: str) -> str:
    return markup.table(tables.steps_table(RESULTS, group))


def time_table(group: str) -> str:
    return markup.table(tables.time_table(RESULTS, group))


def growth_table() -> str:
    return markup.table(tables.summary(RESULTS))


def peers_table() -> str:
    return markup.table(tables.peers(RESULTS))


def ratios_table() -> str:
    return markup.table([row[:2] for row in targets.table(RESULTS)])


def setting() -> str:
    return tr(
        "**Command:** `{command}`. **Hardware:** {hardware}. **Software:** {software}.",
        command=RESULTS.command,
        hardware=RESULTS.processor,
        software=", ".join(f"{name} {version}" for name, version in RESULTS.versions.items()),
    )
