"""`check`, as a student or a coach runs it."""

import html
import json
import os
import re
import shlex
import shutil

import pytest

from tests.support import SAMPLE, require, verifier, verify_in_process, write
from tests.verify.judge.programs import FLOAT_QUOTA, PYTHON, bucket, resort
from tests.verify.judge.submissions.classes import make_zip
from tests.verify.judge.support import csv_rows, quick_check


def test_a_student_gets_a_report_and_a_command_that_replays_it(tmp_path):
    require("g++")
    write(tmp_path, {"-my live.cpp": bucket(FLOAT_QUOTA)})
    result = verifier("check", "-my live.cpp", "--compile-flags", "-O1", cwd=tmp_path)
    assert result.returncode == 1
    for words in ("wrong answer (WA)", "50 * 58 / 100 = 29", "(float-quota)", "p * w / 100"):
        assert words in result.stdout
    lead = result.stdout.splitlines()[:9]
    assert re.fullmatch(r"./-my live.cpp: \d+ out of 100, wrong answer .WA.", lead[0])
    assert re.fullmatch(r"Tests +[.W]{20} +\d+ of 20 passed; at most \d.\d\d s, \d+ MB", lead[1])
    assert lead[4].startswith("Line 15: The quota is computed in floating point. A computer")
    assert lead[8] == "With this change it scores 100."
    assert result.stdout.count("floating point") == 1

    replay = shlex.split(re.search(r"again with +python -m verify (.*)", result.stdout)[1])
    assert "after score 50 of 50" in verify_in_process(*replay, cwd=tmp_path).stdout
    write(tmp_path, {"-my live.cpp": bucket()})
    assert verify_in_process(*replay, cwd=tmp_path).returncode == 0
    assert {path.name for path in tmp_path.iterdir()} == {"-my live.cpp", "verify-failures"}


@pytest.mark.slow
def test_a_class_is_graded_on_all_the_tests(tmp_path):
    require("g++")
    files = {
        "s03/live/live.cpp": "int main( {",
        "s04/power/power.cpp": "not judged",
        "s05/live/live.cpp": resort(),
        "张三/live/live.cpp": bucket(),
        "张三/power/power.cpp": "not judged",
    }
    write(tmp_path / "class", files)
    result = quick_check("class", "--json", "--csv", "r.csv", "--time-limit", "0.5", cwd=tmp_path)
    assert result.returncode == 1
    [absent] = json.loads(result.stdout)["missing"]
    assert absent["reason"].startswith("Holds power.cpp, and no program for this problem.")
    broken, slow, right = json.loads(result.stdout)["programs"]
    assert (right["path"], right["score"], broken["verdict"]) == (
        "class/张三/live/live.cpp",
        100,
        "CE",
    )
    verdicts = [test["verdict"] for test in slow["tests"]]
    assert (verdicts[:10], verdicts[17:]) == (["AC"] * 10, ["TLE"] * 3)
    assert (slow["verdict"], slow["mistakes"]) == ("TLE", ["too-slow"])
    assert [row["student"] for row in csv_rows(tmp_path / "r.csv")] == ["s03", "s04", "s05", "张三"]


def test_a_suggested_command_keeps_the_flags(tmp_path):
    write(tmp_path, {"c/a.py": PYTHON, "c/b.py": "print(", "t/1.in": SAMPLE})
    flags = ["--time-limit=2.0", "--io=stdio", "--tests=t"]
    output = quick_check("c", *flags, cwd=tmp_path).stdout
    assert shlex.split(output.splitlines()[-1])[-4:] == [os.path.join("c", "b.py"), *flags]


def run_as_shown(command, folder):
    name, *arguments = shlex.split(html.unescape(command).partition("-m verify ")[2])
    assert name == "check"
    return quick_check(*arguments, cwd=folder).stdout


@pytest.mark.slow
def test_each_command_repeats_the_result_for_a_student_in_a_zip(tmp_path):
    """The fault shows only on the coach's own test."""
    picky = PYTHON.replace("print(*cutoffs)", "print(*cutoffs if scores != [5, 9, 7] else [])")
    make_zip(tmp_path / "our class.zip", {"张三/live.py": picky, "amy/live.py": PYTHON})
    write(tmp_path, {"t/1.in": SAMPLE, "t/2.in": "3 1\n5 9 7\n"})
    reports = ("--html", "r.html", "--sheets", "out")
    result = quick_check("our class.zip", "--tests", tmp_path / "t", *reports, cwd=tmp_path)

    full = re.search("for one full report, run +(.*)", result.stdout)[1]
    assert "50 out of 100" in run_as_shown(full, tmp_path)

    class_page = (tmp_path / "r.html").read_text("utf-8")
    replay = re.search("(?s)try it again with.*?(python -m verify [^<]*)", class_page)[1]
    assert "(WA) on this input" in run_as_shown(replay, tmp_path)

    sheet = (tmp_path / "out/张三.html").read_text("utf-8")
    assert (str(tmp_path) in sheet, "First ask your coach for the tests" in sheet) == (False, True)
    write(home := tmp_path / "home", {"live.py": picky})
    shutil.copytree(tmp_path / "t", home / "t")
    assert "50 out of 100" in run_as_shown(re.search("<code.*?>(.*?)</code>", sheet)[1], home)
