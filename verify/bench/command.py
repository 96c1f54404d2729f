"""`python -m verify bench`."""

import io
import json
import os
import platform
import subprocess
import sys
import tempfile
from argparse import Namespace
from contextlib import suppress
from dataclasses import asdict, replace
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from rich.console import Console

from algorithms.cli import choice
from algorithms.cli.files import write_whole
from algorithms.cli.program import EXIT_FOUND_WRONG, EXIT_OK, UsageError, tell
from verify.bench import plan, tables
from verify.bench.results import METHOD, Results, merge_turns
from verify.console import terminal
from verify.process.jobs import usable_cores
from verify.programs.toolchain import find_tool

_WORDS = ("approach", "stated cost per score", "program", "run as", "work", "measured", "target")
_PACKAGES = ("live-award", "numpy", "sortedcontainers", "pytest-benchmark", "pandas", "polars")


def run(options: Namespace) -> int:
    if not all(map(find_spec, ("pytest", "pytest_benchmark", "matplotlib"))):
        raise UsageError('bench needs its extra; in a clone, run: python -m pip install ".[bench]"')
    names = choice.all_named(options.algorithm)
    for name in names:
        choice.named(name).load()  # A slip in a reader's file is reported once, and at once.
    chosen = (plan.quick if options.quick else plan.Plan)(names, not options.algorithm)
    if options.out:
        Path(options.out).mkdir(parents=True, exist_ok=True)

    with tempfile.TemporaryDirectory(prefix="live-award-") as scratch:
        report, outcomes = _run_suite(chosen, Path(scratch))
    failures = [case for case in outcomes.iter("testcase") if case.find("failure") is not None]
    for case in failures:
        work = case.attrib["name"].partition("[")[2].removesuffix("]")
        tell(f"error: {work}: {case[0].attrib['message'].splitlines()[0]}")
    reasons = [skipped.attrib["message"] for skipped in outcomes.iter("skipped")]
    for reason in dict.fromkeys(reasons if chosen.with_peers else ()):
        tell(f"note: {reason}")
    results = _results(chosen, report)
    try:
        _show(terminal.console(), results, chosen)
    finally:
        if options.out:
            _write(Path(options.out), results)
    return EXIT_FOUND_WRONG if failures else EXIT_OK


def _run_suite(chosen: plan.Plan, scratch: Path) -> tuple[dict[str, Any], ElementTree.Element]:
    """Run pytest away from the user's own settings. Return its figures and its tests' outcomes."""
    settings, figures, outcomes = (scratch / name for name in ("pytest.ini", "json", "xml"))
    settings.touch()
    environment = {name: value for name, value in os.environ.items() if "PYTEST_" not in name}
    # Children must import this copy of the project, even if another one is installed.
    search = [str(plan.LESSONS.parent.parent), *filter(None, [os.environ.get("PYTHONPATH")])]
    environment["PYTHONPATH"] = os.pathsep.join(search)
    environment[plan.PLAN_VARIABLE] = json.dumps(asdict(chosen))
    environment["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    command = [
        *(sys.executable, "-P", "-m", "pytest", str(Path(__file__).with_name("suite.py"))),
        *("-c", str(settings), f"--basetemp={scratch / 'work'}", f"--junit-xml={outcomes}"),
        *("--noconftest", "--assert=plain", "-q", "--tb=line", "--no-summary"),
        *("-p", "no:cacheprovider", "-p", "pytest_benchmark.plugin", "--benchmark-quiet"),
        *(f"--benchmark-storage={scratch}", f"--benchmark-json={figures}"),
        *("--benchmark-min-rounds=1", f"--benchmark-max-time={chosen.seconds_per_figure}"),
    ]
    # On a terminal, pytest's dots show the progress.
    log = sys.stderr if sys.stderr.isatty() else subprocess.PIPE
    done = subprocess.run(command, env=environment, stdout=log, stderr=log, errors="replace")
    tree = ElementTree.parse(outcomes).getroot() if done.returncode in (0, 1) else None
    if tree is None or tree.find(".//error") is not None:
        print(done.stdout or "", done.stderr or "", file=sys.stderr)
        raise UsageError("pytest could not run the benchmarks; its output is above")
    return json.loads(figures.read_bytes() or "{}"), tree


def _results(chosen: plan.Plan, report: dict[str, Any]) -> Results:
    measured = [
        replace(
            plan.Measurement(**each["extra_info"]),
            seconds=float(f"{each['stats']['median']:.4g}"),
            rounds=each["stats"]["rounds"],
        )
        for each in report.get("benchmarks", ())
        if each["extra_info"]
    ]
    command = "python -m verify bench" + " --quick" * chosen.quick
    if not chosen.with_peers:
        command += "".join(f" -a {name}" for name in chosen.names)
    cpu = report.get("machine_info", {}).get("cpu", {}).get("brand_raw", platform.machine())
    versions = {"system": platform.system(), "Python": platform.python_version()}
    for package in _PACKAGES:
        with suppress(metadata.PackageNotFoundError):
            versions[package] = metadata.version(package)
    with suppress(UsageError, OSError, subprocess.CalledProcessError):
        banner = subprocess.check_output([*find_tool("C++"), "--version"], errors="replace")
        versions["C++"] = banner.partition("\n")[0]
    hardware = f"{cpu}, {usable_cores()} cores"
    return Results(command, METHOD, hardware, versions, merge_turns(measured))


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
            grid = terminal.table(*head, left=_WORDS)
            for row in rows:
                grid.add_row(*map(terminal.plain, row))
            out.print(title, style="bold")
            out.print(grid, "")


def _write(folder: Path, results: Results) -> None:
    from verify.bench.plots import PLOTS

    write_whole(str(folder / "benchmarks.json"), [results.to_json().encode()])
    for group, draw in PLOTS.items():
        if results.where(group):
            draw(results).savefig(picture := io.BytesIO(), format="png", dpi=130)
            write_whole(str(folder / f"time-by-{group}.png"), [picture.getvalue()])
    tell(f"The figures and plots are in {folder}")
