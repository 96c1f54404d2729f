"""The whole solver, from start-up to its last byte of output, beside the three baselines."""

import hashlib
import subprocess
import sys
from functools import cache, lru_cache
from pathlib import Path

import psutil
import pytest

from algorithms.contest import MAX_COUNT
from algorithms.text.writer import format_cutoffs
from tests.benchmarks.targets import COMMA_FORMS, LARGE, WITHIN_A_SECOND
from tests.support import ROOT, command, require
from verify.problem.cases import Case
from verify.problem.families import FAMILIES, generate

pytest.importorskip("pytest_benchmark")

BASELINES = Path(__file__).with_name("baselines")
PERCENT = 50


@pytest.fixture(scope="module")
def command_of(tmp_path_factory):
    folder = tmp_path_factory.mktemp("programs")

    @cache
    def made(program):
        if program.endswith(".cpp"):
            binary = folder / f"{program}.exe"
            subprocess.check_call([require("g++"), "-O2", "-w", BASELINES / program, "-o", binary])
            return [binary]
        if program.endswith(".py"):
            return [sys.executable, BASELINES / program]
        return command("algorithms", "-a", "auto" if program == "solver" else program)

    return made


@lru_cache(maxsize=1)
def input_and_answer(family, n):
    case = Case(tuple(generate(family, n).tolist()), PERCENT)
    return case.data, case.answer


def time_and_check(benchmark, words, folder, data, answer, rounds):
    (folder / "in").write_bytes(data)

    def clear_output():
        (folder / "out").unlink(missing_ok=True)

    def run():
        with (folder / "in").open("rb") as stdin, (folder / "out").open("wb") as stdout:
            subprocess.check_call(words, stdin=stdin, stdout=stdout, cwd=ROOT)

    # The first run leaves Python's bytecode cached, as an installer does.
    benchmark.pedantic(run, setup=clear_output, rounds=rounds, warmup_rounds=1)
    is_right = (folder / "out").read_bytes().rstrip() == answer.rstrip()
    assert is_right  # Named first, or pytest would compare megabytes to explain a failure.


@pytest.mark.parametrize("program", ["solver", "heaps.py", "textbook.cpp", "tuned.cpp"])
@pytest.mark.parametrize("n", [MAX_COUNT, 1_000_000])
def test_program(benchmark, note_time, command_of, tmp_path, program, n):
    benchmark.group = f"whole programs: {n:,} uniform scores"
    data, answer = input_and_answer("uniform", n)
    time_and_check(benchmark, command_of(program), tmp_path, data, answer, rounds=11)
    note_time(program, n)


@pytest.mark.long
@pytest.mark.parametrize("program", ["solver", "textbook.cpp", "tuned.cpp"])
@pytest.mark.parametrize("family", FAMILIES)
def test_ten_million(benchmark, note_time, command_of, tmp_path, program, family):
    benchmark.group = f"whole programs: {LARGE:,} {family} scores"
    data, answer = input_and_answer(family, LARGE)
    time_and_check(benchmark, command_of(program), tmp_path, data, answer, rounds=3)
    note_time(program, LARGE, family)


@pytest.mark.long
@pytest.mark.benchmark(group=f"the solver with --percent: {LARGE:,} scores, by their separators")
@pytest.mark.parametrize("form", ["spaces", *COMMA_FORMS])
def test_commas(benchmark, note_time, command_of, tmp_path, form):
    data, answer = input_and_answer("uniform", LARGE)
    before, between, after = COMMA_FORMS.get(form, (b"", b" ", b"\n"))
    scores = before + data.splitlines()[1].replace(b" ", between) + after
    words = [*command_of("solver"), "--percent", str(PERCENT)]
    time_and_check(benchmark, words, tmp_path, scores, answer, rounds=5)
    note_time(form, LARGE)


@pytest.mark.long
@pytest.mark.parametrize("name", WITHIN_A_SECOND)
@pytest.mark.parametrize("family", FAMILIES)
def test_contest(benchmark, note_time, command_of, tmp_path, name, family):
    benchmark.group = f"the solver with -a {name}: {MAX_COUNT:,} scores"
    data, answer = input_and_answer(family, MAX_COUNT)
    time_and_check(benchmark, command_of(name), tmp_path, data, answer, rounds=3)
    note_time(name, MAX_COUNT, family)


@pytest.mark.long
@pytest.mark.benchmark(group="the solver, reading a pipe")
@pytest.mark.parametrize("n", [LARGE, 10 * LARGE])
def test_pipe(benchmark, note_time, command_of, tmp_path, n):
    """The input repeats a million scores. It is too long for the oracle, so tuned.cpp checks it."""
    million, resident = format_cutoffs(generate("uniform", 1_000_000).tolist()), []

    def run(program):
        with (
            (tmp_path / program).open("wb") as stdout,
            psutil.Popen(command_of(program), stdin=subprocess.PIPE, stdout=stdout, cwd=ROOT) as it,
        ):
            it.stdin.write(b"%d %d\n" % (n, PERCENT))
            for _ in range(n // 1_000_000):
                resident.append(it.memory_info().rss)
                it.stdin.write(million)

    def digest(program):
        data = (tmp_path / program).read_bytes()
        (tmp_path / program).unlink()
        return hashlib.sha256(data.rstrip()).hexdigest()

    benchmark.pedantic(run, ["solver"], rounds=3, warmup_rounds=1)
    peak_mb = max(resident) / 2**20
    run("tuned.cpp")
    assert digest("solver") == digest("tuned.cpp")
    note_time("pipe", n, peak_mb=peak_mb)
