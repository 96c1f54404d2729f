"""`python -m verify bench`."""

import io
import platform
import threading
from argparse import ArgumentParser, Namespace
from contextlib import closing
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from rich.console import Console
from rich.table import Table

from algorithms.arguments import MAX_SCORE_LIMIT
from algorithms.cli import choice
from algorithms.cli.files import check_writable, open_input, read_blocks, write_whole
from algorithms.cli.program import EXIT_FOUND_WRONG, EXIT_OK, UsageError, integer_from, print_stderr
from algorithms.contest import MAX_COUNT, MAX_SCORE
from algorithms.text.parser import Parser
from algorithms.text.reader import Reader
from verify import terminal
from verify.bench import tables
from verify.bench.measuring import Bench
from verify.bench.plan import FULL, QUICK, Candidate, Plan, Workload, candidates_of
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
    add("--out", metavar="DIR", help="also write the figures as JSON, and the plots")
    return parser.parse_args(words)


def run(options: Namespace) -> int:
    candidates = candidates_of(choice.all_named(options.algorithm))
    plan = QUICK if options.quick else FULL
    own = _own_input(options)
    in_tables = [own] if own else plan.by_size + plan.by_range
    counted = [work for work in in_tables if own or work.n <= plan.most_counted]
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
    try:
        if own:
            _show_one_input(out, bench.results, own)
        else:
            _show_plan(out, bench.results, candidates, plan)
        for failure in bench.failures:
            out.print(terminal.plain(f"FAILED: {failure}", "bold red"), soft_wrap=True)
    finally:  # A closed pipe must not cost the figures.
        if options.out:
            _write(Path(options.out), bench.results, plan if in_plots else None)
    return EXIT_FOUND_WRONG if bench.failures else EXIT_OK


def _own_input(options: Namespace) -> Workload | None:
    """Return the one input that the user asks about, if they do."""
    if len(options.input) > 1:
        raise UsageError("bench takes one --input; run it once for each file")
    if options.input:
        return _read(options.input[0], options.max_score)
    if options.size or options.max_score is not None:
        max_score = MAX_SCORE if options.max_score is None else options.max_score
        return Workload(options.size or MAX_COUNT, max_score)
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


def _show_one_input(out: Console, results: Results, work: Workload) -> None:
    title = f"n = {work.n:,}, w = {work.percent}, scores up to {work.max_score:,}"
    _show_table(out, title, tables.by_place(work, results[work]))
    out.print(tables.KEY, style="dim")
    out.print(terminal.plain(f"Which to pick: {tables.pick(results[work])}", "bold"))


def _show_plan(out: Console, results: Results, candidates: list[Candidate], plan: Plan) -> None:
    sizes = {f"n={tables.short(work.n)}": work for work in plan.by_size}
    title = f"Microseconds and steps per score, on n uniform scores up to {MAX_SCORE}"
    _show_table(out, title, tables.by_input(results, candidates, sizes, plan.most_counted))

    ranges = {f"V={tables.short(work.max_score)}": work for work in plan.by_range}
    title = f"Microseconds and steps per score, on {plan.range_size:,} uniform scores up to V"
    _show_table(out, title, tables.by_input(results, candidates, ranges, plan.most_counted))

    picks = {
        f"n={tables.short(work.n)}, V={tables.short(work.max_score)}": tables.pick(results[work])
        for work in plan.by_size + plan.by_range
    }
    out.print("Which to pick", style="bold")
    out.print(terminal.labelled(list(picks.items())))
    out.print(tables.KEY, style="dim")


def _show_table(out: Console, title: str, rows: tables.TextTable) -> None:
    head, *body = rows
    grid = Table(*head, box=None, pad_edge=False)
    for column in grid.columns:
        column.justify = "left" if column.header == "approach" else "right"
        column.overflow = "fold"
    for row in body:
        grid.add_row(*map(terminal.plain, row))
    out.print(title, style="bold")
    out.print(grid, "")


def _write(folder: Path, results: Results, plotted: Plan | None) -> None:
    libraries = [f"{name} {metadata.version(name)}" for name in ("numpy", "sortedcontainers")]
    software = ", ".join([platform.system(), f"Python {platform.python_version()}", *libraries])
    write_whole(str(folder / _JSON_FILE), [to_json(results, software).encode()])
    if plotted:
        from verify.bench.plots import Plots

        for name, draw in Plots(results, plotted).by_name().items():
            draw().savefig(picture := io.BytesIO(), format="png", dpi=130)
            write_whole(str(folder / f"time-by-{name}.png"), [picture.getvalue()])
    print_stderr(f"The figures are in {folder}")
