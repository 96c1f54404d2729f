"""Runs the suite under pytest-benchmark, and shows its progress."""

import io
import os
import tempfile
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import pytest

from algorithms.cli.choice import describe_error
from algorithms.cli.program import Terminated, UsageError, tell
from algorithms.text.errors import printable
from verify.bench.plan import LESSONS, Plan
from verify.console.terminal import progress_bar


class Engine:
    """A pytest plugin. `work` holds the values of each parameter that the suite's tests take."""

    def __init__(self, plan: Plan, work: dict[str, Sequence[object]]) -> None:
        self._plan, self._work = plan, work
        self.errors: list[str] = []
        self.skips: list[str] = []
        self._ending: BaseException = KeyboardInterrupt()
        self._bar = progress_bar()
        self._bar.live.auto_refresh = False  # Its thread's CPU time would count as a board's.
        self._task = self._bar.add_task("starting")

    def run(self) -> None:
        """Fill in the measurements in `work`. The user's own settings for pytest play no part."""
        for name in [name for name in os.environ if name.startswith("PYTEST_")]:
            del os.environ[name]
        os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
        # Children must import this copy of the project, even if another one is installed.
        search = [str(LESSONS.parent.parent), *filter(None, [os.environ.get("PYTHONPATH")])]
        os.environ["PYTHONPATH"] = os.pathsep.join(search)
        with (
            tempfile.TemporaryDirectory(prefix="live-award-") as scratch,
            self._bar,
            redirect_stdout(io.StringIO()) as log,
        ):
            (settings := Path(scratch, "pytest.ini")).touch()
            arguments = [
                *(str(Path(__file__).with_name("suite.py")), "-c", str(settings), "--noconftest"),
                *("--assert=plain", "--capture=sys", "--tb=line", "-p", "no:cacheprovider"),
                *(f"--basetemp={Path(scratch, 'work')}", f"--benchmark-storage={scratch}"),
                *("-p", "pytest_benchmark.plugin", "--import-mode=importlib"),
            ]
            status = pytest.main(arguments, [self])
        if status == pytest.ExitCode.INTERRUPTED:
            raise self._ending
        if status not in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED):
            for line in log.getvalue().splitlines():
                tell(line)
            raise UsageError("pytest could not run the benchmarks; its output is above")

    @pytest.fixture(scope="session")
    def plan(self) -> Plan:
        return self._plan

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        [name] = self._work.keys() & metafunc.fixturenames
        metafunc.parametrize(name, self._work[name])

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        items[:] = [item for item in items if not item.get_closest_marker("skip")]  # No work.
        self._bar.update(self._task, total=len(items))

    def pytest_runtest_protocol(self, item: Any) -> None:
        doing = item.originalname.removeprefix("test_")
        description = printable(f"{doing}: {_work_of(item)}")
        self._bar.update(self._task, description=description, advance=1, refresh=True)

    def pytest_runtest_makereport(self, item: Any, call: pytest.CallInfo[None]) -> None:
        if call.excinfo is None:
            return
        error = call.excinfo.value
        if isinstance(error, Terminated):
            self._ending, item.session.shouldstop = error, "terminated"
        elif isinstance(error, pytest.skip.Exception):
            self.skips.append(str(error))
        else:
            cause = (
                str(error) if isinstance(error, pytest.fail.Exception) else describe_error(error)
            )
            self.errors.append(f"{_work_of(item)}: " + cause.partition("\n")[0])


def _work_of(item: Any) -> object:
    [work] = item.callspec.params.values()
    return work
