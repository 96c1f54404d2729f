"""A broken tool is told from a broken source, and is never a student's 0."""

import os

import pytest

from tests.support import SAMPLE, posix_only, require, write
from tests.verify.judge.programs import JAVA, PYTHON, bucket
from tests.verify.judge.support import quick_check, verdicts_and_notes
from verify.judge.running.jobs import MB, Limits

pytestmark = pytest.mark.usefixtures("unknown_tools")
OPTIONS = ("--input", "in", "--csv", "r.csv")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({"PATH": "", "CXX": ""}, "g++ is needed"),
        ({"CXX": "no-such-compiler"}, "CXX names no-such-compiler"),
        ({"CXX": "g++ -nostdinc++"}, "even an empty C++"),
        ({"CXX": "gcc"}, "even an empty C++"),
    ],
    ids=["missing", "misnamed", "no headers", "no library"],
)
def test_without_a_working_compiler_the_rest_are_graded(tmp_path, variables, cause):
    require("g++")
    write(tmp_path, {"c/a.cpp": bucket(), "c/b.py": PYTHON, "in": SAMPLE})
    result = quick_check("c", *OPTIONS, cwd=tmp_path, **variables)
    rows = verdicts_and_notes(tmp_path)
    assert (result.returncode, rows["a"][0], rows["b"]) == (2, "", ("AC", ""))
    assert rows["a"][1].startswith(f"Not judged: {cause}")
    assert cause in result.stdout
    assert cause in result.stderr


@posix_only
@pytest.mark.parametrize("tool", ["javac", "java"])
def test_a_broken_jdk(grade, tmp_path, monkeypatch, tool):
    require("javac")
    write(tmp_path / "bin", {tool: "#!/bin/sh\necho no runtime found >&2; exit 1"})
    (tmp_path / "bin" / tool).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}:{os.environ['PATH']}")
    report = grade(JAVA, "s01.java")
    assert (report.score, "no runtime found" in report.failure) == (None, True)


def test_flags_or_a_limit_that_no_program_could_meet(grade):
    assert "-fnonsense" in grade(bucket(), compile_flags=("-fnonsense",)).failure
    assert "just to start" in grade(PYTHON, "live.py", limits=Limits(0.0001, 256 * MB)).failure
