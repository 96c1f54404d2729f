"""A standard run of `bench`. Nothing here asserts a speed."""

import re
import shutil
import subprocess
import sys

import pytest

import algorithms
from tests.support import ROOT, verifier
from verify.bench.plan import Rival, Workload, rivals_of
from verify.bench.results import load

pytestmark = pytest.mark.benchmark

# The command, with a smaller plan, and with some modules as if they were not installed.
TINY_RUN = """
import sys
sys.modules |= dict.fromkeys({hidden})
from verify import cli
from verify.bench import plan
plan.FULL = plan.Plan((100, 200), (10, 100), 100, 50, True, most_counted=100, seconds_per_input=0)
sys.exit(cli.main())
"""
FAILS_LATE = """
from algorithms.approaches.heaps import HeapsBoard

class Late(HeapsBoard):
    def insert(self, score):
        super().insert(score // (len(self) < 150))
"""


def tiny_run(folder, arguments, hidden=()):
    line = [sys.executable, "-c", TINY_RUN.format(hidden=hidden), "bench", *arguments.split()]
    return subprocess.run(line, cwd=folder, capture_output=True, text=True)


def test_a_quick_run_is_short_and_leaves_nothing_behind(tmp_path):
    result = verifier("bench", "--quick", cwd=tmp_path)
    assert (result.returncode, result.stderr, list(tmp_path.iterdir())) == (0, "", [])
    lines = result.stdout.splitlines()
    rivals = rivals_of(algorithms.names())
    for rival in rivals:
        assert sum(line.startswith(f"{rival}  ") for line in lines) == 2
    assert len(lines) - 2 * len(rivals) <= 20
    assert max(map(len, lines)) <= 80
    assert re.search(r"(?m)^heaps( +[\d.]+ ±\d+%){4} +13 +\d\d$", result.stdout)
    assert re.search(r"(?m)^insertion .* too slow +\d+ +[\d,]+$", result.stdout)
    assert re.search(r"(?m)^Which to pick\n  n=100, V=600 +\w", result.stdout)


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
    (tmp_path / "late.py").write_text(FAILS_LATE)
    result = tiny_run(tmp_path, "-a a$b$.py -a late.py -a cursor --out out")
    assert result.returncode == 1
    assert re.search(r"(?m)^late.py +- +crashed +-$", result.stdout)
    assert "FAILED: late.py, on 200 uniform scores up to 600, raised ZeroDivision" in result.stdout
    plots = {path.name for path in (tmp_path / "out").glob("*.png")}
    assert plots == {f"time-by-{name}.png" for name in ("size", "range", "family", "grid")}
    results, _ = load(tmp_path / "out" / "benchmarks.json")
    others = [Rival("a$b$.py"), Rival("cursor"), Rival("cursor", tuned=True)]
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
    result = verifier("bench", *arguments.split(), cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
