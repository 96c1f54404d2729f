from dataclasses import replace

import pytest

from tests.support import require
from verify._inputs import contest_tests
from verify._judge import submissions
from verify._judge.judge import judge_all
from verify._judge.settings import Settings
from verify._judge.system.machine import Machine

COMPILERS = {".cpp": "g++", ".c": "gcc", ".java": "javac"}
TESTS = contest_tests()
# Four tests up to n = 2,000, no hunt beyond the telling inputs, and no second build.
REDUCED = Settings(
    tests=[TESTS[index] for index in (0, 1, 3, 7)],
    hunt_seconds=0,
    shrink_seconds=30,
    sanitize=False,
)


@pytest.fixture(scope="module")
def machine():
    with Machine() as shared:
        yield shared


@pytest.fixture
def judge(tmp_path, machine):
    def run(source, name="live.cpp", on=machine, **changes):
        path = tmp_path / name
        if compiler := COMPILERS.get(path.suffix):
            require(compiler)
        if source is not None:
            path.write_bytes(source if isinstance(source, bytes) else source.encode())
        found, _ = submissions.find([str(path)])
        [report] = judge_all(on, replace(REDUCED, **changes), found)
        return report

    return run
