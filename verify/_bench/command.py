"""`python -m verify bench`."""

import io
from argparse import Namespace
from importlib.util import find_spec
from pathlib import Path

from rich.console import Console

import algorithms
from algorithms._cli.files import write_whole
from algorithms._cli.program import EXIT_FOUND_WRONG, EXIT_OK, UsageError, tell
from verify import _terminal
from verify._bench import plan, tables
from verify._bench.results import Results

_WORDS = ("approach", "stated cost per score", "program", "run as", "work", "measured", "target")


def run(options: Namespace) -> int:
    if not all(map(find_spec, ("pytest", "pytest_benchmark", "matplotlib"))):
        raise UsageError('bench needs its extra; in a clone, run: python -m pip install ".[bench]"')
    from verify._bench.session import Session

    for name in set(options.names or ()) - set(algorithms.names()):
        raise UsageError(f"unknown approach {name!r}; choose from {', '.join(algorithms.names())}")
    names = [name for name in algorithms.names() if name in (options.names or [name])]
    chosen = (plan.quick if options.quick else plan.Plan)(names, not options.names)
    if options.out:
        Path(options.out).mkdir(parents=True, exist_ok=True)

    with _terminal.progress_bar() as bar:
        task = bar.add_task("starting", total=None)
        session = Session(
            chosen,
            lambda done, total, what: bar.update(
                task, completed=done, total=total, description=what
            ),
        )
        results = session.run()
    for reason in session.omissions:
        tell(f"note: {reason}")
    for failure in session.failures:
        tell(f"error: {failure}")
    try:
        _show(_terminal.console(), results, chosen)
    finally:
        if options.out:
            _write(Path(options.out), results)
    return EXIT_FOUND_WRONG if session.failures else EXIT_OK


def _show(out: Console, results: Results, chosen: plan.Plan) -> None:
    sections = {
        f"Microseconds per score, on uniform scores (cut off: over {chosen.cut_off_seconds:g} s)": (
            tables.by_size(results)
        ),
        "Growth, and the 20 contest-sized tests at 1 s each": tables.summary(results),
        "Peers, on uniform scores": tables.peers(results),
        "Targets": tables.target_rows(results),
    }
    for title, (head, *rows) in sections.items():
        if rows:
            grid = _terminal.table(*head, left=_WORDS)
            for row in rows:
                grid.add_row(*row)
            out.print(title, style="bold")
            out.print(grid, "")


def _write(folder: Path, results: Results) -> None:
    from verify._bench.plots import PLOTS

    write_whole(str(folder / "benchmarks.json"), [results.to_json().encode()])
    for group, draw in PLOTS.items():
        if results.where(group):
            draw(results).savefig(picture := io.BytesIO(), format="png", dpi=130)
            write_whole(str(folder / f"time-by-{group}.png"), [picture.getvalue()])
    tell(f"The figures and plots are in {folder}")
