"""The benchmarks. Run `python -m verify bench`, or `pytest verify/_bench/suite.py -k ...`."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import algorithms
from algorithms import _registry
from algorithms._cli.program import UsageError
from algorithms._contest import MAX_SCORE
from algorithms._standalone import PROGRAMS
from algorithms._text.arrays import ArrayWriter
from algorithms._text.writer import as_line
from verify import _oracle
from verify._bench.plan import PERCENT, Plan
from verify._bench.results import Measurement
from verify._bench.schedule import schedule
from verify._bench.workshop import Workshop, digest
from verify._families import generate
from verify._judge import submissions
from verify._judge.build import Builder
from verify._judge.report import points
from verify._judge.runs import Runner, Verdict
from verify._judge.settings import Settings
from verify._judge.system.jobs import megabytes
from verify._judge.system.machine import Machine

PLAN = pytest.StashKey[Plan]()
_WRONG = "wrong answer"
_STEP = 20  # Scores between looks at the clock, for an approach that may need cutting off.


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    wanted = schedule(metafunc.config.stash.setdefault(PLAN, Plan()))[metafunc.function.__name__]
    ids = [f"{m.group}-{m.name}-{m.family}-n{m.n}-max{m.max_score}" for m in wanted]
    metafunc.parametrize("result", wanted, ids=ids)


@pytest.fixture
def plan(request: pytest.FixtureRequest) -> Plan:
    return request.config.stash[PLAN]


@pytest.fixture(scope="module")
def workshop() -> Iterator[Workshop]:
    with (
        tempfile.TemporaryDirectory(prefix="live-award-") as folder,
        closing(Workshop(Path(folder))) as made,
    ):
        yield made


def _time(
    benchmark: Any,
    result: Measurement,
    work: Callable[[], object],
    rounds: int,
    **hooks: Callable[[], object],
) -> None:
    benchmark.group = f"{result.group}: {result.family}, n {result.n}, max {result.max_score}"
    benchmark.pedantic(work, rounds=rounds, **hooks)
    result.seconds, result.rounds = float(f"{benchmark.stats['median']:.4g}"), rounds


def test_board(benchmark: Any, plan: Plan, result: Measurement) -> None:
    """One approach in process, on a list, or on an array if that is what it is made for."""
    approach = _registry.find(result.name)
    array = generate(result.family, result.n, max_score=result.max_score)
    scores: list[int] = array.tolist()
    board_class = approach.load()
    answers: list[Any] = []

    def solve() -> None:
        board = board_class(PERCENT, max_score=result.max_score)
        answers.append(board.extend(array if approach.arrays else scores))

    # A first, untimed pass finds out whether it is affordable, and how many rounds are.
    board = board_class(PERCENT, max_score=result.max_score)
    step = result.n if approach.bulk else _STEP
    cutoffs: list[int] = []
    started = time.perf_counter()
    spent = 0.0
    while len(board) < result.n and spent < plan.cut_off_seconds:
        cutoffs += board.extend(scores[len(board) : len(board) + step])
        spent = time.perf_counter() - started
    assert _oracle.first_wrong(scores[: len(board)], PERCENT, cutoffs) is None, _WRONG
    if len(board) < result.n:
        result.seconds, result.cut_off_after = round(spent, 3), len(board)
        pytest.skip(f"cut off after {plan.cut_off_seconds:g} s")

    affordable = plan.seconds_per_figure / spent
    _time(benchmark, result, solve, 1 if affordable < 0.2 else max(3, min(int(affordable), 25)))
    assert all(np.array_equal(answer, cutoffs) for answer in answers), _WRONG


def test_points(workshop: Workshop, result: Measurement) -> None:
    """A whole process on the 20 tests, under the contest's limits."""
    settings = Settings()
    with Machine() as machine:
        if result.name in PROGRAMS:
            [submission], _ = submissions.find([str(PROGRAMS[result.name])])
            try:
                command = Builder(machine, settings, submission).build().command
            except UsageError:
                pytest.skip("no C++ compiler, so no points for the C++ programs")
        else:
            command = workshop.command(result.name)
        runner = Runner(machine, command, settings.limits, "stdio", workshop.environment)
        runs = runner.run_all(test.case for test in settings.tests)
    assert {run.verdict for run in runs} <= {Verdict.AC, Verdict.TLE}, _WRONG
    result.points = points([run.verdict for run in runs])
    result.peak_mb = megabytes(max(run.execution.peak_bytes or 0 for run in runs) or None)


def test_process(benchmark: Any, plan: Plan, workshop: Workshop, result: Measurement) -> None:
    """A whole process, from start-up to the last byte of output."""
    through_pipe = result.group == "pipe"
    if through_pipe and os.name != "posix":
        pytest.skip("no named pipes here, so no pipe figures")
    command = workshop.command(result.name)
    right = workshop.right_digest(result.family, result.n)
    workshop.prepare(result.family, result.n)
    peaks: list[float | None] = []

    def check() -> None:
        assert workshop.output_digest() == right, _WRONG

    _time(
        benchmark,
        result,
        lambda: peaks.append(workshop.run(command, through_pipe=through_pipe)),
        3,
        setup=workshop.clear_output,
        teardown=check,
    )
    result.peak_mb = max(filter(None, peaks), default=None)


def test_array(benchmark: Any, workshop: Workshop, result: Measurement) -> None:
    """`solve` on an array, beside the data frame libraries' nearest equivalents."""
    scores, quantile = generate("uniform", result.n), 1 - PERCENT / 100
    if result.name != "solve":
        library = pytest.importorskip(result.name, reason=f"{result.name} is not installed")
        series = library.Series(scores)
        peers = {
            "pandas": lambda: series.expanding().quantile(quantile, interpolation="higher"),
            "polars": lambda: series.rolling_quantile(quantile, "higher", result.n, min_samples=1),
        }
        _time(benchmark, result, peers[result.name], 3)
        return
    right = workshop.right_digest("uniform", result.n)
    answers: list[Any] = []

    def check() -> None:
        assert digest(as_line([ArrayWriter(MAX_SCORE).spell(answers.pop())])) == right, _WRONG

    _time(
        benchmark,
        result,
        lambda: answers.append(algorithms.solve(scores, PERCENT)),
        7,
        teardown=check,
    )
