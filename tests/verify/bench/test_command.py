"""What a run of `bench` prints and writes. Nothing here asserts a speed."""

import os
import re
import shutil
import subprocess
import sys

import pytest

import algorithms
from algorithms.text.hints import NO_HEADER
from tests.support import (
    INPUTS,
    ROOT,
    SAMPLE,
    case_text,
    command,
    solver,
    verifier,
    verify_in_process,
)
from tests.verify.bench.support import bench
from verify.bench.plan import Candidate, Workload, candidates_of
from verify.bench.results import load


def test_a_quick_run_is_short_and_leaves_nothing_behind(tmp_path):
    result = verifier("bench", "--quick", cwd=tmp_path)
    assert (result.returncode, result.stderr, list(tmp_path.iterdir())) == (0, "", [])
    lines = result.stdout.splitlines()
    candidates = candidates_of(algorithms.names())
    for candidate in candidates:
        assert sum(line.startswith(f"{candidate}  ") for line in lines) == 2
    assert len(lines) - 2 * len(candidates) <= 25  # So 45 lines for ten classes.
    assert max(map(len, lines)) <= 80
    assert re.search(r"(?m)^heaps( +[\d.]+±\d+%){6}$", result.stdout)
    assert re.search(
        r"(?m)^heaps +2\d kB +2\d0 kB +2\.\d MB +2\d kB +17( +\d\d){3}$", result.stdout
    )
    assert re.search(r"(?m)^insertion .* too slow ", result.stdout)
    assert re.search(r"(?m)^Which to pick\n  n=100, V=600 +\w", result.stdout)


# The command, with a smaller plan, and with some modules as if they were not installed.
TINY_RUN = """
import sys
sys.modules |= dict.fromkeys({hidden})
from verify import cli
from verify.bench import plan
plan.FULL = plan.Plan((100, 200), (10, 100), 100, 50, True, most_counted=100, seconds_per_input=0)
sys.exit(cli.main())
"""


def tiny_run(folder, arguments, hidden=()):
    line = [sys.executable, "-c", TINY_RUN.format(hidden=hidden), "bench", *arguments.split()]
    return subprocess.run(line, cwd=folder, capture_output=True, text=True)


def test_it_needs_no_pytest_no_matplotlib_and_no_judge(tmp_path):
    hidden = "pytest", "matplotlib", "verify.judge"
    result = tiny_run(tmp_path, "-a heaps", hidden)
    assert (result.returncode, "up to five minutes" in result.stderr) == (0, True)
    refused = tiny_run(tmp_path, "-a heaps --out out", hidden)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert 'pip install ".[bench]"' in refused.stderr


def test_out_gets_the_figures_and_plots_of_the_classes_that_never_failed(tmp_path):
    pytest.importorskip("matplotlib")
    shutil.copy(ROOT / "docs" / "examples" / "shelves.py", tmp_path / "a$b$.py")
    (tmp_path / "late.py").write_text(case_text("fails_late.py"))
    result = tiny_run(tmp_path, "-a a$b$.py -a late.py -a cursor --out out")
    assert result.returncode == 1
    assert re.search(r"(?m)^late.py +- +crashed +- +-$", result.stdout)
    assert "FAILED: late.py, on 200 uniform scores up to 600, raised ZeroDivision" in result.stdout
    plots = {path.name for path in (tmp_path / "out").glob("*.png")}
    times = {f"time-by-{name}.png" for name in ("size", "range", "family", "grid")}
    assert plots == times | {"memory-by-size.png", "memory-by-range.png"}
    results, _ = load(tmp_path / "out" / "benchmarks.json")
    others = [Candidate("a$b$.py"), Candidate("cursor"), Candidate("cursor", tuned=True)]
    assert list(results[Workload(100)]) == list(results[Workload(50, family="bell")]) == others


def test_a_run_in_which_every_class_fails_still_ends_with_its_report(tmp_path):
    pytest.importorskip("matplotlib")
    shutil.copy(ROOT / "docs" / "examples" / "forgetful.py", tmp_path)
    result = tiny_run(tmp_path, "-a forgetful.py --out out")
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert "none finished" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("-a quick", "unknown approach 'quick'; choose from"), ("-a no.py", "no.py: no such file")],
)
def test_an_approach_that_does_not_exist_is_refused(tmp_path, arguments, cause):
    result = bench(tmp_path, arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize("path", sorted((INPUTS / "refuse").iterdir())[::5], ids=lambda p: p.name)
def test_a_bad_file_gets_the_solvers_message(tmp_path, path):
    result = verify_in_process("bench", "--input", path, cwd=tmp_path)
    message = solver(path).stderr.decode().replace(f"; {NO_HEADER}", "")  # It has no --percent.
    assert (result.returncode, result.stderr) == (2, message)


def test_a_size_and_a_range_get_one_table_and_one_sentence(tmp_path):
    result = bench(tmp_path, "--size 5000 --max-score 1000000 -a bucket -a heaps --out out")
    assert (result.returncode, result.stderr) == (0, "The figures are in out\n")
    title, _, first, second, *_, last = result.stdout.splitlines()
    assert title == "n = 5,000, w = 50, scores up to 1,000,000"
    assert re.fullmatch(r" +1 +heaps +1\d0 kB +\d\d +[\d.]+±\d+% +[\d.]+ ms", first)
    assert re.fullmatch(r" +- +bucket +- +- +too slow +-", second)
    assert last == "Which to pick: heaps, the only one that finished"
    assert list(load(tmp_path / "out" / "benchmarks.json")[0]) == [Workload(5000, 1_000_000)]


def test_a_percent_counts_for_one_input(tmp_path):
    result = bench(tmp_path, "--size 300 --percent 1% -a bucket")
    title, _, row, *_ = result.stdout.splitlines()
    assert title == "n = 300, w = 1, scores up to 600"
    assert float(row.split()[4]) < 100  # The steps, which are about 900 at w = 50.


def test_a_percent_alone_counts_for_every_input(tmp_path):
    pytest.importorskip("matplotlib")
    result = tiny_run(tmp_path, "-a heaps --percent 90 --out out")
    assert result.stdout.startswith("n uniform scores up to V, with w = 90\n")
    assert {work.percent for work in load(tmp_path / "out" / "benchmarks.json")[0]} == {90}


def test_the_table_can_be_saved_in_the_code_page_of_chinese_windows(tmp_path):
    line = command("verify", "bench", "--size", "100", "-a", "vectorized")
    environment = os.environ | {"PYTHONIOENCODING": "cp936"}
    saved = subprocess.check_output(line, cwd=tmp_path, env=environment, encoding="cp936")
    assert re.search(r"vectorized .*±\d+%", saved)
    assert "\\" not in saved


EVERY_CLASS = candidates_of(algorithms.names())


def test_a_file_is_timed_with_its_own_percent_and_the_solvers_note(tmp_path):
    (tmp_path / "my.in").write_bytes(b"Sample 1\r\n" + SAMPLE.replace(b"600 600", b"700 700"))
    result = bench(tmp_path, "--input my.in --max-score 700")
    assert result.returncode == 0
    assert result.stderr == solver(tmp_path / "my.in", "--max-score", 700).stderr.decode() != ""
    assert result.stdout.startswith("n = 10, w = 60, scores up to 700\n")
    assert len(re.findall(r" ms$", result.stdout, re.MULTILINE)) == len(EVERY_CLASS)


def test_a_saved_failure_is_timed_with_its_own_max_score(tmp_path):
    (tmp_path / "saved.in").write_text("max_score 1024\n2 50\n1024 7\n")
    result = bench(tmp_path, "--input saved.in -a heaps")
    assert (result.stdout.splitlines()[0], result.stderr) == (
        "n = 2, w = 50, scores up to 1,024",
        "",
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--input a.in --size 5", "--size: not allowed with argument --input"),
        ("--input a.in --percent 50", "has its own percent, in its header; drop --percent"),
        ("--percent 0", "'0' is not a whole number from 1 to 100"),
        ("--input a.in --input a.in", "one --input"),
        ("--input a.in", "has 10,000,001 scores, and bench takes 10,000,000"),
        ("--size 10000001", "from 1 to 10000000"),
    ],
)
def test_a_question_that_cannot_be_answered_is_refused(tmp_path, arguments, cause):
    (tmp_path / "a.in").write_text("10000001 50\n1 2 3\n")
    result = bench(tmp_path, arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
