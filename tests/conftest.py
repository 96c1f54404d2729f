import os
import signal
import tempfile

import pytest
from hypothesis import HealthCheck, configuration, settings

from tests.support import require

# Children inherit these: reports in English on known lines, and a Ctrl-C that works even when
# the tests were started in the background, where it is ignored.
os.environ |= {"COLUMNS": "110", "LC_MESSAGES": "C"}
os.environ.pop("LC_ALL", None)
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each child would compile every library anew.
signal.signal(signal.SIGINT, signal.default_int_handler)

_storage = tempfile.TemporaryDirectory(prefix="live-award-tests-")
configuration.set_hypothesis_home_dir(_storage.name)
os.environ["HYPOTHESIS_STORAGE_DIRECTORY"] = _storage.name  # For workers.

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="module")
def browser():
    path = require("chromium", "chromium-browser", "google-chrome")
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=quiet)


def pytest_configure(config):
    """pytest-benchmark's ten columns do not fit on a screen."""
    if not config.getoption("benchmark_columns", default=None):
        config.option.benchmark_columns = ["min", "median", "stddev", "rounds"]


def _only_benchmarks(config):
    return config.getoption("benchmark_only", default=False)


def pytest_ignore_collect(collection_path, config):
    """With `--benchmark-only`, the other tests need not even be importable."""
    return (_only_benchmarks(config) and "benchmarks" not in collection_path.parts[-2:]) or None


def pytest_collection_modifyitems(config, items):
    """Left to itself, `--benchmark-only` prints a line for each test that it skips."""
    if _only_benchmarks(config):
        items[:] = [item for item in items if "benchmark" in getattr(item, "fixturenames", ())]
