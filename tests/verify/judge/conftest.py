import subprocess
import sys
from dataclasses import replace

import pytest

from tests.support import require
from verify.judge.conclusions.report import Report
from verify.judge.examining.settings import Settings
from verify.judge.handins import students
from verify.judge.handins.listing import Lister
from verify.judge.handins.programs import Programs
from verify.judge.judge import Judge, Record
from verify.judge.running import landlock
from verify.judge.running.jobs import MB, Limits
from verify.judge.running.pool import ProcessPool
from verify.problem.families import contest_tests

COMPILERS = {".cpp": "g++", ".c": "gcc", ".java": "javac"}
TESTS = contest_tests()
# Four tests up to n = 2,000, no hunt beyond the first inputs, no second build, and no edits.
REDUCED = Settings(
    tests=[TESTS[index] for index in (0, 1, 3, 7)],
    hunt_budget=0,
    shrink_budget=30,
    mend_budget=0,
    sanitize=False,
)
MENDING = {
    "mend_budget": Settings.mend_budget,
    "sanitize": True,
    "shrink_budget": 2,
    "limits": Limits(3, 256 * MB),
}


PLAIN = MENDING | {"sanitize": False, "limits": Limits(0.4, 256 * MB)}


def new_lines(report):
    assert all(report.source.line(edit.line) == edit.old for edit in report.edits)
    return {edit.line: edit.new.strip() for edit in report.edits}


def warning_of(report, slug):
    [warning] = [each for each in report.warning_findings if each.slug == slug]
    return warning


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())


@pytest.fixture(scope="module")
def pool():
    with ProcessPool() as shared:
        yield shared


@pytest.fixture(scope="module")
def unconfined():
    with pool_with(landlock_version=0) as shared:
        yield shared


def pool_with(landlock_version):
    """Imitate an older kernel, by asking Landlock for only what that one knew."""
    if landlock_version > landlock.usable_version():
        pytest.skip(f"needs version {landlock_version} of Landlock")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(landlock, "usable_version", lambda: landlock_version)
        return ProcessPool()


def check_unconfined(*arguments, cwd):
    """Run the command as on a system that cannot confine a run."""
    script = (
        "import sys; from verify import cli; from verify.judge.running import landlock\n"
        "landlock.usable_version = lambda: 0; sys.exit(cli.main())"
    )
    words = [sys.executable, "-c", script, "check", *arguments]
    return subprocess.run(words, cwd=cwd, capture_output=True, encoding="utf-8", timeout=400)


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """Make a script the C++ compiler."""

    def use(script):
        write(tmp_path, {"compiler": script})
        (tmp_path / "compiler").chmod(0o755)
        monkeypatch.setenv("CXX", str(tmp_path / "compiler"))

    require("g++")
    return use


@pytest.fixture
def judge(tmp_path, pool):
    def run(source, name="live.cpp", on=pool, **changes):
        path = tmp_path / name
        if compiler := COMPILERS.get(path.suffix):
            require(compiler)
        if source is not None:
            write(tmp_path, {name: source})
        settings = replace(REDUCED, **changes)
        [submission] = Programs(students.find([str(path)], Lister(tmp_path))).to_mark.values()
        record = Record(Report(submission, is_replay=bool(settings.given)))
        judging = Judge(on, settings, [record])
        judging.mark_all()
        judging.diagnose([record])
        return record.report

    return run
