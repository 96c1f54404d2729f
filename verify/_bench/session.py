"""Runs the suite inside this process, away from the user's own pytest settings and folder."""

import io
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from pathlib import Path
from unittest import mock

import pytest

from algorithms._cli.program import UsageError
from verify._bench import results, suite
from verify._bench.plan import Plan
from verify._bench.results import Measurement, Results
from verify._judge.toolchain import find_tool
from verify._sandbox import usable_cores


class Session:
    """A pytest plug-in that hands the suite its plan, and collects what it measures."""

    def __init__(self, plan: Plan, progress: Callable[[int, int, str], None]) -> None:
        self._plan, self._progress = plan, progress
        self._wanted: dict[str, Measurement] = {}
        self._failed: set[str] = set()
        self.failures: list[str] = []
        self.omissions: list[str] = []

    def run(self) -> Results:
        isolated = {name: value for name, value in os.environ.items() if "PYTEST_" not in name}
        isolated["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
        with (
            tempfile.TemporaryDirectory(prefix="live-award-") as scratch,
            mock.patch.dict(os.environ, isolated, clear=True),
            redirect_stdout(io.StringIO()) as log,
        ):
            settings = Path(scratch, "pytest.ini")
            settings.touch()
            arguments = [
                *(suite.__file__, "-c", str(settings), "--noconftest", "--capture=no"),
                *("-p", "pytest_benchmark.plugin", f"--benchmark-storage={scratch}"),
                *("-p", "no:cacheprovider", "-p", "no:faulthandler", "--assert=plain"),
            ]
            status = pytest.main(arguments, plugins=[self])
        if status == pytest.ExitCode.INTERRUPTED and self._wanted:
            raise KeyboardInterrupt
        if status not in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED):
            print(log.getvalue(), file=sys.stderr)
            raise UsageError("pytest could not run the benchmarks; its output is above")
        measured = [
            each
            for test, each in self._wanted.items()
            if test not in self._failed and (each.seconds or each.points) is not None
        ]
        processor = f"{results.processor()}, {usable_cores()} cores"
        command = "python -m verify bench" + " --quick" * self._plan.quick
        if not self._plan.with_peers:
            command += "".join(f" -a {name}" for name in self._plan.names)
        return Results(
            command,
            results.METHOD,
            processor,
            results.versions() | _compiler(),
            results.merge_turns(measured),
        )

    def pytest_configure(self, config: pytest.Config) -> None:
        config.stash[suite.PLAN] = self._plan

    def pytest_collection_modifyitems(self, items: list[pytest.Function]) -> None:
        # A test with nothing to measure is still collected once, with a placeholder.
        items[:] = [
            item for item in items if isinstance(item.callspec.params["result"], Measurement)
        ]
        for item in items:
            wanted = item.callspec.params["result"]
            assert isinstance(wanted, Measurement)
            self._wanted[item.nodeid] = wanted

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        each = self._wanted[nodeid]
        done = list(self._wanted).index(nodeid)
        self._progress(done, len(self._wanted), f"{each.group:7} {each.name:13}")

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        each = self._wanted[report.nodeid]
        if report.failed:
            self._failed.add(report.nodeid)
            lines = [
                line[1:].strip() for line in report.longreprtext.splitlines() if line[:1] == "E"
            ]
            self.failures.append(f"{each.name} on {each.n:,} {each.family} scores: {lines[0]}")
        elif report.skipped and not each.cut_off_after and isinstance(report.longrepr, tuple):
            reason = report.longrepr[2].removeprefix("Skipped: ")
            self.omissions += [reason] * (reason not in self.omissions)


def _compiler() -> dict[str, str]:
    with suppress(UsageError, OSError, subprocess.CalledProcessError):
        version = subprocess.check_output([*find_tool("C++"), "--version"], text=True)
        return {"C++": version.partition("\n")[0]}
    return {}
