"""That the benchmarks run, check their answers and report. Nothing here asserts a speed."""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
from argparse import Namespace
from contextlib import closing

import pytest

from algorithms.cli.program import UsageError
from tests.support import ROOT, require, verifier
from verify.bench import command, results, tables
from verify.bench.plan import SOLVER, Measurement
from verify.bench.processes import Processes
from verify.bench.results import Results
from verify.bench.tables import targets

pytestmark = pytest.mark.benchmark

TINY_RUN = """
import sys
from argparse import Namespace
from verify.bench import command, plan
plan.quick = lambda names, with_peers: plan.Plan(
    ["heaps"] if with_peers else names, with_peers, quick=True, cut_off_seconds=0.3,
    seconds_per_figure=0, sizes=(100, 200, 3_000_000), max_scores=(10, 100), range_size=100,
    family_size=100, large=5000, large_families=("sweeping",), array_sizes=(5000,),
    oracle_limit=1000)
sys.exit(command.run(Namespace(algorithm={names}, quick=True, out="out")))
"""


def tiny_run(folder, names=None):
    code = TINY_RUN.format(names=names)
    return subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True)


def made_up(*measurements):
    return Results("", "", "", {}, list(measurements))


def test_a_run_reports_and_writes_its_figures_and_plots(tmp_path):
    require("g++")
    result = tiny_run(tmp_path)
    assert result.returncode == 0, result.stderr
    assert "cut off\n" in result.stdout
    assert [path.name for path in tmp_path.iterdir()] == ["out"]
    plots = {path.name for path in (tmp_path / "out").glob("*.png")}
    assert plots == {"time-by-size.png", "time-by-range.png", "time-by-family.png"}

    text = (tmp_path / "out" / "benchmarks.json").read_text()
    assert set(json.loads(text)) == {"command", "method", "processor", "versions", "measurements"}
    assert f'"{platform.node()}' not in text
    loaded = results.load(tmp_path / "out" / "benchmarks.json")
    assert loaded.to_json() == text
    assert loaded.labels("process") == ["solver", "heaps.py", "tuned.cpp", "textbook.cpp"]


def test_pytest_alone_times_every_approach():
    result = subprocess.run(
        [
            sys.executable,
            "-m",
            "pytest",
            "--benchmark-only",
            "--benchmark-max-time=0",
            "-k",
            "heaps",
        ],
        cwd=ROOT,
        env={name: value for name, value in os.environ.items() if "PYTEST_" not in name},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout
    assert re.search(r"Median.*\n-+\ntest_approach\[heaps\]", result.stdout)


def test_your_own_class_is_timed_unless_it_is_wrong(tmp_path):
    shutil.copytree(ROOT / "docs" / "examples", tmp_path, dirs_exist_ok=True)
    result = tiny_run(tmp_path, ["shelves.py:ShelfBoard", "forgetful.py:SetBoard"])
    assert result.returncode == 1
    assert re.search(r"forgetful.py:SetBoard on 200 uniform .*: wrong answer", result.stderr)
    figures = results.load(tmp_path / "out" / "benchmarks.json")
    assert figures.labels("size") == figures.labels("points") == ["shelves.py:ShelfBoard"]


def test_children_run_the_same_copy_of_the_project_as_the_command(tmp_path):
    for package in ("algorithms", "verify"):
        shutil.copytree(ROOT / package, tmp_path / package)
    shutil.copy(ROOT / "docs" / "examples" / "shelves.py", tmp_path / "algorithms" / "approaches")
    listing = tmp_path / "algorithms" / "registry.py"
    entry = 'APPROACHES = (Approach("shelves", "ShelfBoard"),'
    listing.write_text(listing.read_text().replace("APPROACHES = (", entry))
    result = tiny_run(tmp_path, ["shelves"])
    assert result.returncode == 0, result.stderr
    assert results.load(tmp_path / "out" / "benchmarks.json").one("points").points > 0


def test_a_timed_process_compiles_no_python(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    with closing(Processes(tmp_path, 0)) as processes:
        python, *arguments = processes.command(SOLVER)
        processes.prepare("uniform", 500_000)
        processes.clear_output()
        processes.run([python, "-v", *arguments])
    loaded = re.findall(r"# code object from '?(.*?)'?$", (tmp_path / "err").read_text(), re.M)
    assert any("numpy" in path for path in loaded)
    assert [path for path in loaded if not path.endswith(".pyc")] == []


def test_the_exponent_leaves_out_runs_that_were_cut_off():
    runs = [Measurement("size", "resort", n, seconds=n * n / 1e6) for n in (10, 100, 1000)]
    figures = made_up(*runs, Measurement("size", "resort", 10_000, seconds=5, cut_off_after=2000))
    assert figures.exponent("resort") == pytest.approx(2)
    assert tables.by_size(figures)[1] == ("resort", "10", "100", "1000", "cut off")


def test_turns_are_merged_into_their_median():
    times = (("solver", 1), ("heaps.py", 5), ("solver", 9), ("solver", 2))
    turns = [Measurement("process", name, 10, seconds=s, rounds=3) for name, s in times]
    merged = [(each.name, each.seconds, each.rounds) for each in results.merge_turns(turns)]
    assert merged == [("solver", 2, 9), ("heaps.py", 5, 3)]


def test_a_missed_target_is_shown_as_missed():
    times = {("solver", "bell"): 1, ("solver", "zigzag"): 7}
    times |= {("textbook.cpp", family): 10 for family in ("bell", "zigzag")}
    runs = [Measurement("process", n, 10**7, f, seconds=s) for (n, f), s in times.items()]
    [worst] = targets(made_up(*runs))
    assert "zigzag" in worst.work
    assert worst.cells[1:] == ("0.70 of textbook.cpp", "at most 0.6", "MISSED")


def test_without_its_extra_it_prints_the_install_line(monkeypatch):
    monkeypatch.setattr(command, "find_spec", lambda name: None)
    with pytest.raises(UsageError, match=r'pip install "\.\[bench\]"'):
        command.run(Namespace())


def test_an_unknown_name_lists_the_valid_ones(tmp_path):
    result = verifier("bench", "-a", "quick", cwd=tmp_path)
    assert result.returncode == 2
    assert "choose from resort" in result.stderr
