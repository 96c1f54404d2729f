from dataclasses import replace

import pytest

from tests.support import require
from verify.judge import submissions
from verify.judge.judge import judge_all
from verify.judge.settings import Settings
from verify.problem.inputs import contest_tests
from verify.process.pool import ProcessPool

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
    with ProcessPool() as shared:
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
