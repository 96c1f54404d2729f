"""`python -m verify bench`."""

import io
import platform
import subprocess
from argparse import Namespace
from contextlib import redirect_stdout, suppress
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from rich.console import Console

from algorithms.cli import choice
from algorithms.cli.files import write_whole
from algorithms.cli.program import EXIT_FOUND_WRONG, EXIT_OK, UsageError, tell
from verify.bench import plan, question, tables, targets
from verify.bench.race import CLOCK_NAME, Race
from verify.bench.results import Measurement, Results
from verify.console import terminal
from verify.problem.inputs import generate
from verify.programs.toolchain import find_tool
from verify.threads import usable_cores

_METHOD = (
    f"A class in process gets the mean {CLOCK_NAME} of its rounds, in which the classes take turns."
    " Whole processes and calls get the median wall time. The Benchmarks page gives the details."
)
_WORDS = ("approach", "fastest", "stated cost per score", "program", "run as", "work", "measured")
_PACKAGES = ("live-award", "numpy", "sortedcontainers", "pytest-benchmark", "pandas", "polars")


def run(options: Namespace) -> int:
    if not all(map(find_spec, ("pytest", "pytest_benchmark", "matplotlib"))):
        raise UsageError('bench needs its extra; in a clone, run: python -m pip install ".[bench]"')
    from verify.bench.engine import Engine

    names = choice.all_named(options.algorithm)
    is_question = question.is_asked(options)
    with redirect_stdout(io.StringIO()):  # A reader's file may print when it is loaded.
        if is_question:
            chosen = plan.question(names)
            races = [question.race(options, chosen)]
        else:
            chosen = (plan.quick if options.quick else plan.Plan)(names, not options.algorithm)
            races = list(map(_race, plan.races(chosen, with_plots=bool(options.out))))
    if options.out:
        Path(options.out).mkdir(parents=True, exist_ok=True)

    entries = [entry for race in races for entry in race.entries]
    others = {
        "contestant": [] if is_question else plan.contestants(chosen),
        "program": plan.processes(chosen),
        "call": plan.arrays(chosen),
    }
    engine = Engine(chosen, {"entry": entries, "race": races * chosen.most_rounds, **others})
    engine.run()
    for error in dict.fromkeys(engine.errors):
        tell(f"error: {error}")
    for reason in dict.fromkeys(engine.skips):
        tell(f"note: {reason}")

    planned = [entry.result for entry in entries] + [m for work in others.values() for m in work]
    measured = [each for each in dict.fromkeys(planned) if each.seconds is not None]
    results = _results(options, measured)
    try:
        if is_question:
            _show_answer(terminal.console(), races[0], measured)
        else:
            _show(terminal.console(), results, chosen)
    finally:
        if options.out:
            _write(Path(options.out), results)
    return EXIT_FOUND_WRONG if engine.errors else EXIT_OK


def _race(rivals: list[Measurement]) -> Race:
    work = rivals[0]
    return Race(rivals, generate(work.family, work.n, max_score=work.max_score), plan.PERCENT)


def _show(out: Console, results: Results, chosen: plan.Plan) -> None:
    sections = {}
    for group, inputs in (
        ("size", "uniform scores up to 600"),
        ("range", f"{chosen.range_size:,} uniform scores up to V"),
    ):
        sections[f"Steps per score, on {inputs}"] = tables.steps_table(results, group)
        sections[f"Microseconds per score, on {inputs}"] = tables.time_table(results, group)
    sections |= {
        "The fastest, leaving out the tuned classes": tables.winners(results),
        "Growth, and the 20 contest-sized tests at 1 s each": tables.summary(results),
        "Peers, on uniform scores": tables.peers(results),
        "Targets": targets.table(results),
    }
    for title, rows in sections.items():
        _show_table(out, title, rows)
    _show_key(out, results.where("size", "range"))


def _show_answer(out: Console, race: Race, rivals: list[Measurement]) -> None:
    title = f"n = {len(race.scores):,}, w = {race.percent}, scores up to {race.max_score:,}"
    _show_table(out, title, question.table(rivals))
    _show_key(out, rivals)
    out.print(terminal.plain(question.advice(rivals), "bold"))


def _show_table(out: Console, title: str, rows: tables.Rows) -> None:
    head, *body = rows
    if body:
        grid = terminal.table(*head, left=_WORDS)
        for row in body:
            grid.add_row(*map(terminal.plain, row))
        out.print(title, style="bold")
        out.print(grid, "")


def _show_key(out: Console, shown: list[Measurement]) -> None:
    if shown:
        out.print("\n".join(tables.key(shown)), end="\n\n", style="dim")


def _results(options: Namespace, measured: list[Measurement]) -> Results:
    from pytest_benchmark.plugin import get_cpu_info

    versions = {"system": platform.system(), "Python": platform.python_version()}
    for package in _PACKAGES:
        with suppress(metadata.PackageNotFoundError):
            versions[package] = metadata.version(package)
    with suppress(UsageError, OSError, subprocess.CalledProcessError):
        banner = subprocess.check_output([*find_tool("C++"), "--version"], errors="replace")
        versions["C++"] = banner.partition("\n")[0]
    cpu = get_cpu_info()  # type: ignore[no-untyped-call]
    hardware = f"{cpu.get('brand_raw', platform.machine())}, {usable_cores()} cores"
    words = ["python -m verify bench", *(f"-a {name}" for name in options.algorithm or ())]
    words += [f"--input {path}" for path in options.input]
    for flag, value in (("--size", options.size), ("--max-score", options.max_score)):
        if value is not None:
            words.append(f"{flag} {value}")
    if options.quick:
        words.append("--quick")
    return Results(" ".join(words), _METHOD, hardware, versions, measured)


def _write(folder: Path, results: Results) -> None:
    from verify.bench.plots import PLOTS

    write_whole(str(folder / "benchmarks.json"), [results.to_json().encode()])
    for group, draw in PLOTS.items():
        if results.where(group):
            draw(results).savefig(picture := io.BytesIO(), format="png", dpi=130)
            write_whole(str(folder / f"time-by-{group}.png"), [picture.getvalue()])
    tell(f"The figures are in {folder}")
