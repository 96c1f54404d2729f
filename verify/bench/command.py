"""`python -m verify bench`."""

import io
import platform
import threading
from argparse import ArgumentParser, Namespace
from contextlib import closing
from dataclasses import replace
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from algorithms.arguments import MAX_SCORE_LIMIT
from algorithms.cli import choice
from algorithms.cli.files import check_writable, open_input, read_blocks, write_whole
from algorithms.cli.program import (
    EXIT_FOUND_WRONG,
    EXIT_OK,
    UsageError,
    integer_from,
    percent_argument,
    print_stderr,
)
from algorithms.contest import MAX_COUNT, MAX_SCORE
from algorithms.text.parser import Parser
from algorithms.text.reader import Reader
from verify import terminal
from verify.bench import report
from verify.bench.measuring import Bench
from verify.bench.plan import FULL, QUICK, USUAL_PERCENT, Plan, Workload, candidates_of
from verify.bench.results import Results, to_json
from verify.worker import Worker

MOST_TIMED_SCORES = 10_000_000  # In a user's own input. This many take over 1 GB of memory.
_JSON_FILE = "benchmarks.json"


def parse(parser: ArgumentParser, words: list[str]) -> Namespace:
    add = parser.add_argument
    choice.add_flag(
        parser,
        action="append",
        help="measure this approach, or your own Scoreboard; repeat for more (default: all)",
    )
    add("--quick", action="store_true", help="smaller sizes: half a minute in place of a few")
    scores = parser.add_mutually_exclusive_group()
    scores.add_argument(
        "--size",
        type=integer_from(1, MOST_TIMED_SCORES),
        metavar="N",
        help="compare them on just N uniform scores",
    )
    scores.add_argument(
        "--input",
        action="append",
        default=[],
        metavar="FILE",
        help="compare them on just this input",
    )
    add(
        "--max-score",
        type=integer_from(0, MAX_SCORE_LIMIT),
        metavar="V",
        help=f"the highest possible score there (default: {MAX_SCORE}); alone, it means"
        f" --size {MAX_COUNT}",
    )
    add(
        "--percent",
        type=percent_argument,
        metavar="W",
        help=f"the percent that wins, for generated scores (default: {USUAL_PERCENT})",
    )
    add("--out", metavar="DIR", help="also write the figures as JSON, and the plots")
    return parser.parse_args(words)


def run(options: Namespace) -> int:
    candidates = candidates_of(choice.all_named(options.algorithm))
    plan = replace(QUICK if options.quick else FULL, percent=options.percent or USUAL_PERCENT)
    own = _own_input(options, plan.percent)
    in_tables = [own] if own else plan.in_tables
    counted = [own] if own else plan.with_steps
    in_plots = plan.by_family + plan.grid if options.out and not own else []
    if in_plots and not find_spec("matplotlib"):
        raise UsageError(
            '--out needs Matplotlib; in a clone, run: python -m pip install ".[bench]"'
        )
    if options.out:
        Path(options.out).mkdir(parents=True, exist_ok=True)
        check_writable(str(Path(options.out, _JSON_FILE)))
    if not own and not options.quick:
        print_stderr("Allow up to five minutes, or half a minute with --quick.")

    with closing(Worker(threading.Event())) as worker, terminal.progress_bar() as bar:
        bench = Bench(worker, candidates, plan.seconds_per_input)
        works = dict.fromkeys(in_tables + in_plots)
        task = bar.add_task("starting", total=len(works))
        for work in works:
            bar.update(task, description=f"timing {work}")
            bench.measure(work, with_steps=work in counted)
            bar.advance(task)

    out = terminal.console()
    out.width = min(out.width, report.WIDTH)
    try:
        if own:
            report.show_one_input(out, bench.results[own], own)
        else:
            report.show_plan(out, bench.results, candidates, plan)
        for failure in bench.failures:
            out.print(terminal.plain(f"FAILED: {failure}", "bold red"), soft_wrap=True)
    finally:  # Write the figures even if the output pipe was closed.
        if options.out:
            _write(Path(options.out), bench.results, plan if in_plots else None)
    return EXIT_FOUND_WRONG if bench.failures else EXIT_OK


def _own_input(options: Namespace, percent: int) -> Workload | None:
    """Return the one input that the user asks about, if they do."""
    if len(options.input) > 1:
        raise UsageError("bench takes one --input; run it once for each file")
    if options.input and options.percent:
        raise UsageError("an --input has its own percent, in its header; drop --percent")
    if options.input:
        return _read(options.input[0], options.max_score)
    if options.size or options.max_score is not None:
        max_score = MAX_SCORE if options.max_score is None else options.max_score
        return Workload(options.size or MAX_COUNT, max_score, percent=percent)
    return None


def _read(path: str, max_score: int | None) -> Workload:
    with open_input(path) as file:
        reader = Reader(read_blocks(file), parser := Parser(max_score))
        if parser.count > MOST_TIMED_SCORES:
            raise UsageError(
                f"the input has {parser.count:,} scores, and bench takes {MOST_TIMED_SCORES:,}"
            )
        reader.use_arrays()
        scores = np.concatenate([*reader.batches()])
    if reader.note:
        print_stderr(f"note: {reader.note}")
    return Workload(len(scores), parser.max_score, "given", parser.percent, scores)


def _write(folder: Path, results: Results, plotted: Plan | None) -> None:
    libraries = [f"{name} {metadata.version(name)}" for name in ("numpy", "sortedcontainers")]
    software = ", ".join([platform.system(), f"Python {platform.python_version()}", *libraries])
    write_whole(str(folder / _JSON_FILE), [to_json(results, software).encode()])
    if plotted:
        from verify.bench.plots import Plots

        for name, draw in Plots(results, plotted).by_name().items():
            draw().savefig(picture := io.BytesIO(), format="png", dpi=130)
            write_whole(str(folder / f"{name}.png"), [picture.getvalue()])
    print_stderr(f"The figures are in {folder}")
