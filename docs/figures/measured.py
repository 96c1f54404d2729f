"""Figures from the committed benchmark run."""

from functools import partial
from pathlib import Path

from algorithms import registry
from algorithms.contest import MAX_COUNT
from docs.figures import markup
from verify.bench import results, tables
from verify.bench.plots import PLOTS

_DOCS = Path(__file__).parent.parent
RESULTS = results.load(_DOCS / "benchmarks.json")


def points(name: str) -> str:
    found = RESULTS.one("points", name=name)
    return str(found.points) if found else "-"


def cost(name: str) -> str:
    """Return what was measured of one approach, as a paragraph."""
    finished = RESULTS.where("size", label=name, cut_off_after=None)
    if not finished:
        return "It has not been [measured](../benchmarks.md) yet."
    run = [each for each in finished if each.n <= MAX_COUNT][-1]
    in_cpp = points(f"{name}.cpp")
    return (
        f"[Measured](../benchmarks.md) in Python, a score takes {tables.per_score(run)} µs at"
        f" n = {run.n:,}, and total time grows like n<sup>{RESULTS.exponent(name):.1f}</sup>."
        f" On the 20 contest-sized tests it earns **{points(name)} points in Python**"
        + ("." if in_cpp == "-" else f" and **{in_cpp} in C++**.")
    )


def choosing() -> str:
    """Return the table of approaches. It fails the build if one has no page."""
    rows = [("Approach", "Idea", "Time per score", "Memory", "Python points", "C++ points")]
    for each in registry.APPROACHES:
        page = f"approaches/{each.name}.md"
        if not (_DOCS / page).exists():
            raise FileNotFoundError(f"{each.name} is registered, but docs/{page} does not exist")
        scores = points(each.name), points(f"{each.name}.cpp")
        rows.append((f"[{each.name}]({page})", each.idea, each.time, each.memory, *scores))
    return markup.table(rows)


def plot(group: str) -> str:
    return markup.plot(partial(PLOTS[group], RESULTS), f"Time per score, by {group}")


def setting() -> str:
    versions = ", ".join(f"{name} {version}" for name, version in RESULTS.versions.items())
    return (
        f"All figures come from one run of `{RESULTS.command}`, kept in"
        f" [benchmarks.json](benchmarks.json). {RESULTS.method}\n\n"
        f"**Hardware:** {RESULTS.processor}. **Software:** {versions}."
    )
