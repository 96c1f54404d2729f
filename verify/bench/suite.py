"""The benchmarks that `python -m verify bench` runs. A wrong answer gets no figure."""

import json
import os
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import asdict
from typing import Any

import numpy as np
import pytest

import algorithms
from algorithms.cli import choice
from algorithms.text.writer import as_line, spell
from verify.bench import plan
from verify.bench.plan import LESSONS, PERCENT, Measurement
from verify.bench.processes import Processes, digest
from verify.problem import oracle
from verify.problem.inputs import contest_tests, generate
from verify.process.jobs import megabytes
from verify.process.pool import ProcessPool
from verify.programs.build import Rules
from verify.programs.runs import Runner, Verdict, points

PLAN = plan.Plan(**json.loads(os.environ.get(plan.PLAN_VARIABLE, "{}")))
_WRONG = "wrong answer"


def _each(measurements: list[Measurement]) -> pytest.MarkDecorator:
    ids = [f"{m.label} on {m.n:,} {m.family} scores up to {m.max_score}" for m in measurements]
    return pytest.mark.parametrize("result", measurements, ids=ids)


@pytest.fixture(scope="module")
def processes(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Processes]:
    with closing(Processes(tmp_path_factory.mktemp("processes"), PLAN.oracle_limit)) as made:
        yield made


@_each(plan.boards(PLAN))
def test_board(benchmark: Any, result: Measurement) -> None:
    """One approach in process, on a list, or on an array if that is what it is made for."""
    approach = choice.named(result.name)
    board_class = approach.load() if result.tuned else approach.lesson()
    array = generate(result.family, result.n, max_score=result.max_score)
    scores: Any = array if approach.arrays else array.tolist()

    def solve() -> list[Any]:
        board, pieces = board_class(PERCENT, max_score=result.max_score), []
        deadline = time.perf_counter() + PLAN.cut_off_seconds
        while (done := len(board)) < result.n and time.perf_counter() < deadline:
            # Growing pieces cost next to nothing, and let a slow approach be cut off.
            size = result.n if result.tuned or approach.arrays else 10 + done // 8
            pieces.append(board.extend(scores[done : done + size]))
        return pieces

    cutoffs = np.concatenate(benchmark(solve)).tolist()
    assert oracle.first_wrong(array[: len(cutoffs)].tolist(), PERCENT, cutoffs) is None, _WRONG
    result.cut_off_after = len(cutoffs) if len(cutoffs) < result.n else None
    benchmark.extra_info.update(asdict(result))


@_each(plan.contestants(PLAN))
def test_points(benchmark: Any, processes: Processes, result: Measurement) -> None:
    """A whole process on the 20 tests, under the contest's limits."""
    if (source := LESSONS / result.name).is_file():
        command = processes.compiled(source)
    else:
        approach = choice.named(result.name)
        path = getattr(approach, "path", LESSONS / f"{approach.name}.py")
        command = processes.solver("-a", f"{os.path.abspath(path)}:{approach.class_name}")
    with ProcessPool() as pool:
        runner = Runner(pool, command, Rules().limits, "stdio", processes.environment)
        runs = benchmark.pedantic(runner.run_all, [[test.case for test in contest_tests()]])
    for run in runs:
        assert run.verdict is not Verdict.RE, run.execution.stderr.decode(errors="replace")
        assert run.verdict is not Verdict.WA, _WRONG
    result.points = points([run.verdict for run in runs])
    result.peak_mb = megabytes(max(run.execution.peak_bytes or 0 for run in runs) or None)
    benchmark.extra_info.update(asdict(result))


@_each(plan.processes(PLAN))
def test_process(benchmark: Any, processes: Processes, result: Measurement) -> None:
    """A whole process, from start-up to the last byte of output."""
    through_pipe = result.group == "pipe"
    if through_pipe and os.name != "posix":
        pytest.skip("no named pipes here, so no pipe figures")
    command = processes.command(result.name)
    right = processes.right_digest(result.family, result.n)
    processes.prepare(result.family, result.n)
    peaks: list[float | None] = []

    def run() -> None:
        peaks.append(processes.run(command, through_pipe=through_pipe))

    def check() -> None:
        assert processes.output_digest() == right, _WRONG

    benchmark.pedantic(run, setup=processes.clear_output, teardown=check, rounds=3)
    result.peak_mb = max(filter(None, peaks), default=None)
    benchmark.extra_info.update(asdict(result))


@_each(plan.arrays(PLAN))
def test_array(benchmark: Any, processes: Processes, result: Measurement) -> None:
    """`solve` on an array, beside the data frame libraries' nearest equivalents."""
    scores, quantile = generate("uniform", result.n), 1 - PERCENT / 100
    if result.name == "solve":
        right = processes.right_digest("uniform", result.n)
        cutoffs = benchmark(algorithms.solve, scores, PERCENT)
        assert digest(as_line([spell(cutoffs.tolist())])) == right, _WRONG
    else:
        library = pytest.importorskip(result.name, reason=f"{result.name} is not installed")
        series = library.Series(scores)
        peers: dict[str, Callable[[], object]] = {
            "pandas": lambda: series.expanding().quantile(quantile, interpolation="higher"),
            "polars": lambda: series.rolling_quantile(quantile, "higher", result.n, min_samples=1),
        }
        benchmark.pedantic(peers[result.name], rounds=3)
    benchmark.extra_info.update(asdict(result))
