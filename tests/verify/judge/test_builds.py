import re
import subprocess

import pytest

from tests.support import require
from tests.verify.judge.conftest import warning_of
from tests.verify.judge.programs import FILES, JAVA, PYTHON, C, bucket
from verify.judge.building.builder import Builder
from verify.judge.building.program import Rules
from verify.judge.render.story import all_notes
from verify.judge.running.jobs import MB, Limits
from verify.judge.source import languages
from verify.judge.source.files import Source
from verify.problem.cases import SAMPLE_CASES

pytestmark = pytest.mark.compiler

ROOMY = Limits(10, 256 * MB)
# In GBK the last byte of this comment is a backslash, which would swallow the next line.
CHINESE = bucket(top="// 直播獲獎 誠\nint fine;", step="fine++;").replace("\n", "\r\n")

HABITS = {
    "live.cpp": bucket(
        top="#include <bits/stdc++.h>\nvoid deep() { volatile char a[1 << 24]; a[0] = 1; }",
        start='register int r = 0; deep(); fputs("debug", stderr);',
        end='system("pause");',
    ),
    "gbk.cpp": CHINESE.encode("gbk"),
    "bom.CPP": CHINESE.encode("utf-8-sig"),
    "-张 三's.cpp": CHINESE.encode("utf-16"),
    "live.c": C,
    "gbk.py": PYTHON.encode("gbk"),
    "declared.py": ("# -*- coding: gbk -*-\n" + PYTHON + "exit()\n").encode("gbk"),
    "s01.java": JAVA.encode("gbk"),
}


@pytest.mark.parametrize("name", HABITS)
def test_habits_cost_no_points(judge, tmp_path, name):
    report = judge(HABITS[name], name, limits=ROOMY)
    assert (report.verdict, report.score, report.mistakes) == ("AC", 100, [])
    pause = ["Remove the pause on line 22 before you hand it in. It was skipped here."]
    assert (report.notes, report.warnings) == (pause if name == "live.cpp" else [], [])
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_an_executable(judge, tmp_path):
    require("gcc")
    subprocess.run(["gcc", "-xc", "-", "-o", tmp_path / "a.exe"], input=C.encode(), check=True)
    assert judge(None, "a.exe").verdict == "AC"


def test_an_executable_for_another_system(judge, tmp_path):
    (tmp_path / "a.exe").touch(0o755)
    assert "cannot run the file" in judge(b"\x01\x02", "a.exe").compile_error


@pytest.mark.parametrize(
    ("name", "source", "message"),
    [
        ("mine.cpp", bucket(top="using namespace std; int rank;", step="rank++;"), "ambiguous"),
        ("mine.cpp", bucket(step="std::vector<int> v;"), "mine.cpp:"),
        ("mine.py", "print 1", "SyntaxError"),
        ("mine.cpp", " " * (MB + 1), "over the limit"),
    ],
    ids=["rank", "header", "python-2", "huge"],
)
def test_a_compile_error_shows_the_first_lines(judge, name, source, message):
    report = judge(source, name)
    assert (report.verdict, report.score, report.tests) == ("CE", 0, ())
    assert message in report.compile_error
    assert "live-award-" not in report.compile_error


def test_the_compiler_has_limits(judge, monkeypatch):
    monkeypatch.setattr("verify.judge.building.compiler.COMPILER_LIMITS", Limits(20, 100 * MB))
    assert "memory limit" in judge('#include "/dev/zero"\n').compile_error


def test_a_newer_standard_is_used_with_a_warning_unless_one_was_chosen(judge):
    source = bucket(top="consteval int one() { return 1; }")
    report = judge(source)
    assert report.verdict == "AC"
    assert "-std=c++20" in warning_of(report, "newer-standard").sentence
    assert judge(source, compile_flags=("-std=c++14",)).verdict == "CE"


def test_cxx_may_hold_flags(judge, monkeypatch):
    monkeypatch.setenv("CXX", "g++ -DFROM_CXX=1")
    assert judge(bucket(top="int x = FROM_CXX;"), given=SAMPLE_CASES[:1]).verdict == "AC"


def test_a_class_shares_one_precompiled_header(pool):
    require("g++")
    builder = Builder(pool, Rules(compile_flags=("-H",)))
    source = Source("", "a.cpp", languages.CPP, "#include <bits/stdc++.h>\n" * 2 + "int main() {}")
    used = [re.search(r"(?m)^! .*gch", builder.build(source).warnings) for _ in range(4)]
    assert list(map(bool, used)) == [False, False, True, True]


READ_OR_STOP = 'if (scanf("%d %d", &n, &w) != 2) return 0;'
GUARDED = f"\n#ifndef ONLINE_JUDGE\n{FILES}\n#endif\n"


@pytest.mark.parametrize(
    ("start", "io", "score", "note"),
    [
        (FILES, None, 100, "It uses live.in and live.out"),
        (FILES, "files", 100, None),
        (f"// {FILES}", None, 100, None),
        (GUARDED, None, 100, "ONLINE_JUDGE defined"),
        (GUARDED, "files", 100, None),
        (FILES, "stdio", 0, "--io stdio demands standard input and output"),
        ("", "files", 0, "--io files demands live.in and live.out"),
        (FILES.replace("live.out", "Live.out"), None, 0, "writes to 'Live.out'"),
        (FILES.replace("live.in", "lvie.in"), None, 0, "opens 'lvie.in'"),
        (FILES.split(";")[0] + ";", None, 0, "reads live.in, but writes standard output."),
    ],
)
def test_streams_and_files(judge, start, io, score, note):
    source = bucket(start=start).replace('scanf("%d %d", &n, &w);', READ_OR_STOP)
    report = judge(source, io=io)
    assert report.score == score
    sentences = all_notes(report)
    assert note in sentences[0] if note else sentences == []
    assert len(report.mistakes) == (score == 0)
