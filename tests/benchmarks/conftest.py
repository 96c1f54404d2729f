import pytest

from tests.benchmarks import targets

_SECONDS, _PEAK_MB = {}, []


@pytest.fixture
def note_time(benchmark):
    """Keep a finished benchmark's median for the targets."""

    def note(name, n, family="uniform", *, peak_mb=None):
        if benchmark.stats:  # There are none if it ran once, as a plain test.
            _SECONDS[name, n, family] = benchmark.stats["median"]
        if peak_mb:
            _PEAK_MB.append(peak_mb)

    return note


@pytest.hookimpl(trylast=True)
def pytest_terminal_summary(terminalreporter):
    if lines := list(targets.report(_SECONDS, _PEAK_MB)):
        terminalreporter.section("ratios of median times, and their targets")
        for line in lines:
            terminalreporter.line(line)
