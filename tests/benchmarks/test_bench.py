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
from verify.bench import command, results
from verify.bench.plan import SOLVER
from verify.bench.processes import Processes

pytest.importorskip("pytest_benchmark")
pytest.importorskip("matplotlib")

pytestmark = pytest.mark.benchmark

TINY_RUN = """
import sys
from verify import cli
from verify.bench import plan
plan.quick = lambda names, with_peers: plan.Plan(
    ["heaps"] if with_peers else names, with_peers, quick=True,
    patience=plan.Patience(0.05, 0.1), most_rounds=2, grid_sizes=(100,), grid_max_scores=(1000,),
    sizes=(100, 200, 3_000_000), max_scores=(10, 100), range_size=100,
    family_size=100, large=5000, large_families=("sweeping",), array_sizes=(5000,),
    oracle_limit=1000)
sys.exit(cli.main())
"""


def tiny_run(folder, names=()):
    arguments = ["bench", "--quick", "--out", "out", *(f"--algorithm={name}" for name in names)]
    line = [sys.executable, "-c", TINY_RUN, *arguments]
    return subprocess.run(line, cwd=folder, capture_output=True, text=True)


def test_a_run_reports_and_writes_its_figures_and_plots(tmp_path):
    require("g++")
    result = tiny_run(tmp_path)
    assert result.returncode == 0, result.stderr
    assert re.search(r"^heaps +\d+ +\d+ +\d+ \(to [\d.]+k\)$", result.stdout, re.MULTILINE)
    assert re.search(r"^heaps( +[\d.]+ ±\d+%){2} +[\d.]+ \(to \S+\)$", result.stdout, re.MULTILINE)
    assert [path.name for path in tmp_path.iterdir()] == ["out"]
    plots = {path.name for path in (tmp_path / "out").glob("*.png")}
    assert plots == {f"time-by-{group}.png" for group in ("size", "range", "family", "grid")}

    text = (tmp_path / "out" / "benchmarks.json").read_text()
    assert set(json.loads(text)) == {"command", "method", "processor", "versions", "measurements"}
    assert f'"{platform.node()}' not in text
    loaded = results.load(tmp_path / "out" / "benchmarks.json")
    assert loaded.to_json() == text
    assert loaded.labels("process") == ["solver", "heaps.py", "tuned.cpp", "textbook.cpp"]
    assert loaded.one("process", name=SOLVER).rounds == 4 * 3
    released = {"group", "name", "n", "family", "max_score", "tuned", "seconds", "rounds"}
    keys = [set(row) for row in json.loads(text)["measurements"]]
    assert set.intersection(*keys) == released
    assert set.union(*keys) >= {"cut_off_after", "peak_mb", "points"}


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


def test_what_a_readers_file_imports_is_compiled_only_once(tmp_path):
    (tmp_path / "mine.py").write_text("from algorithms.approaches.sortedlist import *")
    with closing(Processes(tmp_path, 0)) as processes:
        processes.solver_with(str(tmp_path / "mine.py"), "SortedListBoard")
    assert list(tmp_path.glob("pyc/**/sortedcontainers/*.pyc"))


def test_without_its_extra_it_prints_the_install_line(monkeypatch):
    monkeypatch.setattr(command, "find_spec", lambda name: None)
    with pytest.raises(UsageError, match=r'pip install "\.\[bench\]"'):
        command.run(Namespace())


def test_an_unknown_name_lists_the_valid_ones(tmp_path):
    result = verifier("bench", "-a", "quick", cwd=tmp_path)
    assert result.returncode == 2
    assert "choose from resort" in result.stderr
