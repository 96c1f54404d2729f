"""Figures from the committed benchmark run."""

from functools import partial
from pathlib import Path

from algorithms import registry
from algorithms.contest import MAX_COUNT
from docs.figures import markup
from verify.bench import results, tables
from verify.bench.plots import PLOTS
from verify.console.language import tr

_DOCS = Path(__file__).parent.parent
RESULTS = results.load(_DOCS / "benchmarks.json")


def points(name: str) -> str:
    found = RESULTS.one("points", name=name)
    return str(found.points) if found else "-"


def cost(name: str) -> str:
    """Return what was measured of one approach, as a paragraph."""
    finished = RESULTS.where("size", label=name, cut_off_after=None)
    if not finished:
        return tr("It has not been [measured](../benchmarks.md) yet.")
    run = [each for each in finished if each.n <= MAX_COUNT][-1]
    sentences = [
        tr(
            "[Measured](../benchmarks.md) at n = {n:,}, the Python class above takes {time} µs"
            " for each score.",
            n=run.n,
            time=tables.per_score(run),
        )
    ]
    if tuned := RESULTS.one("size", name=name, n=run.n, tuned=True):
        sentences.append(
            tr(
                "Its tuned version, which is not shown here, takes {time} µs.",
                time=tables.per_score(tuned),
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
    return " ".join(sentences)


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
        page = f"approaches/{each.name}.md"
        if not (_DOCS / page).exists():
            raise FileNotFoundError(f"{each.name} is registered, but docs/{page} does not exist")
        scores = points(each.name), points(f"{each.name}.cpp")
        rows.append((f"[{each.name}]({page})", tr(each.idea), tr(each.time), each.memory, *scores))
    return markup.table(rows)


def plot(group: str) -> str:
    return markup.plot(partial(PLOTS[group], RESULTS), f"Time per score, by {group}")


def setting() -> str:
    versions = ", ".join(f"{name} {version}" for name, version in RESULTS.versions.items())
    return (
        f"The approaches' figures all come from one run of `{RESULTS.command}`, kept in"
        f" [benchmarks.json](benchmarks.json). {RESULTS.method}\n\n"
        f"**Hardware:** {RESULTS.processor}. **Software:** {versions}."
    )
