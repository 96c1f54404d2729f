"""The benchmarks, in the order in which they run. A wrong answer gets no figure."""

import gc
import os
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import cycle
from statistics import mean, median
from typing import Any

import pytest

import algorithms
from algorithms.cli import choice
from algorithms.contest import MAX_SCORE
from algorithms.text.writer import as_line
from verify.bench import steps
from verify.bench.plan import LESSONS, ONLY_PLOTTED, PERCENT, Plan
from verify.bench.processes import Processes, digest
from verify.bench.race import CLOCK, TURNS_IN_A_ROUND, Entry, Race
from verify.bench.results import Measurement, significant
from verify.problem.inputs import contest_tests, generate
from verify.process.jobs import megabytes
from verify.process.pool import ProcessPool
from verify.programs.build import Program, Rules
from verify.programs.runs import Runner, Verdict, points

_IN_PROCESS = pytest.mark.benchmark(timer=CLOCK)


def _check(is_right: bool, result: Measurement) -> None:
    if not is_right:
        result.seconds = None
        pytest.fail("wrong answer")


def _add_round(result: Measurement, seconds: float) -> None:
    """A machine may flip between two speeds. The mean then repeats, and the median does not."""
    result.round_seconds.append(significant(seconds, 4))
    result.rounds = len(result.round_seconds)
    result.seconds = significant(mean(result.round_seconds), 4)


def _add_turn(result: Measurement, benchmark: Any) -> None:
    """Wall time has outliers, so this takes the median of each turn, and then of the turns."""
    result.round_seconds.append(significant(benchmark.stats["median"], 4))
    result.rounds = (result.rounds or 0) + benchmark.stats["rounds"]
    result.seconds = significant(median(result.round_seconds), 4)


@pytest.fixture(autouse=True)
def _only_own_garbage() -> None:
    """Otherwise a board that sets off the collector pays for a walk through all the inputs."""
    gc.freeze()


@pytest.fixture(scope="module")
def processes(tmp_path_factory: pytest.TempPathFactory, plan: Plan) -> Iterator[Processes]:
    with closing(Processes(tmp_path_factory.mktemp("processes"), plan.oracle_limit)) as made:
        yield made


@_IN_PROCESS
def test_trying(benchmark: Any, plan: Plan, entry: Entry) -> None:
    """A first run finds the pace. It is the figure only for an entry that has to be stopped."""
    result = entry.result
    done = benchmark.pedantic(entry.run_alone, [plan.patience])
    _check(entry.was_right(), result)
    result.seconds, result.rounds = significant(benchmark.stats["total"], 4), 1
    result.cut_off_after = done if done < result.n else None


@_IN_PROCESS
def test_timing(benchmark: Any, plan: Plan, race: Race) -> None:
    """One round of a race. pytest-benchmark times each turn."""
    entries = [entry for entry in race.entries if entry.result.has_finished]
    if not entries or (race.rounds >= 2 and race.seconds > plan.seconds_per_input):
        return
    takers = cycle([entry.turns() for entry in entries])
    benchmark.pedantic(lambda: next(next(takers)), rounds=TURNS_IN_A_ROUND * len(entries))
    for place, entry in enumerate(entries):
        own_turns = benchmark.stats["data"][place :: len(entries)]
        _add_round(entry.result, sum(own_turns) / entry.runs)
    race.rounds += 1
    race.seconds += benchmark.stats["total"]


def test_checking(entry: Entry) -> None:
    if entry.result.seconds:
        _check(entry.was_right(), entry.result)


def test_counting(plan: Plan, entry: Entry) -> None:
    race, result = entry.race, entry.result
    if not result.seconds or result.tuned or result.group in ONLY_PLOTTED:
        return
    work = race.scores, race.percent, race.max_score
    if counted := steps.count_steps(result.name, *work, plan.patience):
        per_score, done = counted
        result.steps = significant(per_score, 4)
        result.steps_cut_off_after = done if done < result.n else None
        is_slower = steps.miss_main_cost(per_score, result.microseconds_per_score)
        result.steps_miss_main_cost = entry.approach.arrays or is_slower


def test_scoring(benchmark: Any, processes: Processes, contestant: Measurement) -> None:
    """A whole process on the 20 tests, under the contest's limits."""
    if (source := LESSONS / contestant.name).is_file():
        command = processes.compiled(source)
    else:
        approach = choice.named(contestant.name)
        path = getattr(approach, "path", LESSONS / f"{approach.name}.py")
        command = processes.solver_with(os.path.abspath(path), approach.class_name)
    with ProcessPool() as pool:
        program = Program(command, readable=("/",))  # It is ours, or the reader's own.
        runner = Runner(pool, program, Rules().limits, "stdio", os.environ | processes.environment)
        runs = benchmark.pedantic(runner.run_all, [[test.case for test in contest_tests()]])
    for run in runs:
        if run.verdict is Verdict.RE:
            pytest.fail(run.execution.stderr.decode(errors="replace"))
        _check(run.verdict is not Verdict.WA, contestant)
    _add_turn(contestant, benchmark)
    contestant.points = points([run.verdict for run in runs])
    contestant.peak_mb = megabytes(max(run.execution.peak_bytes or 0 for run in runs) or None)


def test_running(benchmark: Any, processes: Processes, program: Measurement) -> None:
    """A whole process, from start-up to the last byte of output."""
    through_pipe = program.group == "pipe"
    if through_pipe and os.name != "posix":
        pytest.skip("no named pipes here, so no pipe figures")
    command = processes.command(program.name)
    right = processes.right_digest(program.family, program.n)
    processes.prepare(program.family, program.n)
    peaks = [program.peak_mb]

    def run() -> None:
        peaks.append(processes.run(command, through_pipe=through_pipe))

    def check() -> None:
        _check(processes.output_digest() == right, program)

    benchmark.pedantic(run, setup=processes.clear_output, teardown=check, rounds=3)
    _add_turn(program, benchmark)
    program.peak_mb = max(filter(None, peaks), default=None)


def test_calling(benchmark: Any, processes: Processes, call: Measurement) -> None:
    """`solve` on an array, beside the data frame libraries' nearest equivalents."""
    scores, quantile = generate("uniform", call.n), 1 - PERCENT / 100
    if call.name == "solve":
        right = processes.right_digest("uniform", call.n)
        cutoffs = benchmark.pedantic(algorithms.solve, [scores, PERCENT], rounds=9)
        _check(digest(as_line([cutoffs.tolist()], MAX_SCORE)) == right, call)
    else:
        library = pytest.importorskip(call.name, reason=f"{call.name} is not installed")
        series = library.Series(scores)
        peers: dict[str, Callable[[], object]] = {
            "pandas": lambda: series.expanding().quantile(quantile, interpolation="higher"),
            "polars": lambda: series.rolling_quantile(quantile, "higher", call.n, min_samples=1),
        }
        benchmark.pedantic(peers[call.name], rounds=3)
    _add_turn(call, benchmark)
