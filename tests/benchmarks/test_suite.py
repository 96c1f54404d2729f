"""`pytest --benchmark-only`, as its users run it."""

import re

import pytest

from tests.support import ROOT, run_pytest

pytest.importorskip("pytest_benchmark")


@pytest.mark.slow
def test_one_approach_can_be_saved_and_compared(tmp_path):
    options = ["--benchmark-only", "-k", "fenwick", f"--benchmark-storage={tmp_path}"]
    options += ["--benchmark-max-time=0", "--benchmark-min-rounds=1"]
    saved = run_pytest(ROOT, *options, "--benchmark-save=before")
    assert re.search(r"'by size: 10,000 .*\nName .* Median .*\n-+\ntest_size\[fenwick-", saved)
    assert ("heaps" in saved, "skipped" in saved.lower()) == (False, False)
    compared = run_pytest(ROOT, *options, "--benchmark-compare")
    assert "test_range[fenwick-100] (0001_before)" in compared
