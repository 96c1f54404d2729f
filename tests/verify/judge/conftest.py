from dataclasses import replace
from unittest import mock

import pytest

from tests.support import require, write
from tests.verify.judge.support import REDUCED, SHORT_EXTRA_INPUTS, pool_with
from verify import translation
from verify.judge.building.builder import Builder
from verify.judge.building.program import Rules
from verify.judge.conclusions.report import Report
from verify.judge.examining import extra_inputs, sanitizer
from verify.judge.judge import Judge, Record
from verify.judge.repair import steps
from verify.judge.running.pool import ProcessPool
from verify.judge.submissions import students
from verify.judge.submissions.listing import Lister
from verify.judge.submissions.programs import Programs

_COMPILERS = {".cpp": "g++", ".c": "gcc", ".java": "javac"}
_BEST_CHECKS = {}  # By language: a compiler's folder of helpers, and the checks that work with it.


@pytest.fixture(autouse=True)
def _known_tools(request, monkeypatch):
    """Each run of the judge first tries out its tools. That is done here only where it matters."""
    if "unknown_tools" in request.fixturenames:
        return
    find_checks = sanitizer.best_checks

    def best_checks(compiler):
        if compiler.language not in _BEST_CHECKS:
            _BEST_CHECKS[compiler.language] = compiler.include, find_checks(compiler)
        folder, checks = _BEST_CHECKS[compiler.language]
        flags = (flag.replace(folder, compiler.include) for flag in checks.link_flags)
        return replace(checks, link_flags=tuple(flags))

    monkeypatch.setattr(sanitizer, "best_checks", best_checks)
    monkeypatch.setattr(Builder, "check_tools", lambda builder, language: None)


@pytest.fixture
def unknown_tools():
    """Ask for this to have the judge try out the compilers, as it does for a user."""


@pytest.fixture
def stand_in(tmp_path, monkeypatch, unknown_tools):
    """Make a script the C++ compiler."""

    def use(script):
        write(tmp_path, {"compiler": script})
        (tmp_path / "compiler").chmod(0o755)
        monkeypatch.setenv("CXX", str(tmp_path / "compiler"))

    require("g++")
    return use


@pytest.fixture(scope="module")
def pool():
    with ProcessPool() as shared:
        yield shared


@pytest.fixture(scope="module")
def unconfined():
    with pool_with(landlock_version=0) as shared:
        yield shared


@pytest.fixture
def builder(pool):
    require("g++")
    return Builder(pool, Rules())


@pytest.fixture
def notes(tmp_path):
    """A file of the coach's, which no program may change."""
    write(tmp_path, {"coach/notes.txt": "mine"})
    return tmp_path / "coach/notes.txt"


@pytest.fixture
def in_chinese():
    translation.use("zh")
    yield
    translation.use("en")


@pytest.fixture
def record_of(tmp_path, pool):
    """Grade a program, and perhaps diagnose it. `changes` are to `REDUCED`.

    `extra` are the inputs beyond the tests, and `kinds` the edits that a search tries.
    """

    def run(
        source,
        name="live.cpp",
        *,
        on=pool,
        diagnose=False,
        extra=SHORT_EXTRA_INPUTS,
        kinds=steps.KINDS,
        **changes,
    ):
        path = tmp_path / name
        if compiler := _COMPILERS.get(path.suffix):
            require(compiler)
        if source is not None:
            write(tmp_path, {name: source})
        settings = replace(REDUCED, **changes)
        [submission] = Programs(students.find([str(path)], Lister(tmp_path))).to_grade.values()
        record = Record(Report(submission, is_replay=bool(settings.given)))
        with (
            mock.patch.object(extra_inputs, "most_different", return_value=extra),
            mock.patch.object(steps, "KINDS", kinds),
        ):
            judging = Judge(on, settings, [record], is_class=False)
            judging.grade_all()
            if diagnose:
                judging.diagnose([record])
        # The judge catches its own errors, which would let a test of "no edit" pass on a crash.
        assert "the judge itself failed" not in (record.report.failure or "")
        return record

    return run


@pytest.fixture
def grade(record_of):
    """Return the report with a program's score and its compile error, and no diagnosis."""
    return lambda *program, **changes: record_of(*program, **changes).report


@pytest.fixture
def judge(record_of):
    """Return the whole report."""
    return lambda *program, **changes: record_of(*program, diagnose=True, **changes).report
