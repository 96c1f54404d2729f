"""`pytest --benchmark-only`, as its users run it."""

import re

import pytest

from tests.benchmarks.targets import LARGE, report
from tests.support import ROOT, run_pytest

pytest.importorskip("pytest_benchmark")


@pytest.mark.benchmark
def test_one_approach_can_be_saved_and_compared(tmp_path):
    options = ["--benchmark-only", "-k", "fenwick", f"--benchmark-storage={tmp_path}"]
    options += ["--benchmark-max-time=0", "--benchmark-min-rounds=1"]
    saved = run_pytest(ROOT, *options, "--benchmark-save=before")
    assert re.search(r"'by size: 10,000 .*\nName .* Median .*\n-+\ntest_size\[fenwick-", saved)
    assert ("heaps" in saved, "skipped" in saved.lower()) == (False, False)
    compared = run_pytest(ROOT, *options, "--benchmark-compare")
    assert "test_range[fenwick-100] (0001_before)" in compared


def test_a_missed_target_is_shown_as_missed():
    seconds = {("solver", LARGE, "bell"): 1, ("solver", LARGE, "zigzag"): 7}
    seconds |= {("textbook.cpp", LARGE, family): 10 for family in ("bell", "zigzag")}
    bell, zigzag = report(seconds, peak_mb=[])
    assert bell.endswith(": 0.1 (at most 0.6: met)")
    assert re.fullmatch(r"solver .* zigzag .* textbook.cpp .*: 0.7 \(at most 0.6: MISSED\)", zigzag)
