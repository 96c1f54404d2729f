"""Only a copy of a source is built, however it was saved and named."""

import os

import pytest

from tests.support import require, verifier, write
from tests.verify.judge.programs import JAVA, PYTHON, C, bucket
from tests.verify.judge.support import ROOMY, TESTS
from verify.problem.cases import SAMPLE_CASES

# In GBK the last byte of this comment is a backslash, which would swallow the next line.
CHINESE = bucket(top="// 直播獲獎 誠\nint fine;", step="fine++;").replace("\n", "\r\n")
AS_SAVED = {
    "gbk.cpp": CHINESE.encode("gbk"),
    "bom.CPP": CHINESE.encode("utf-8-sig"),
    "-张 三's.cpp": CHINESE.encode("utf-16"),
    "live.c": C,
    "gbk.py": PYTHON.encode("gbk"),
    "declared.py": ("# -*- coding: gbk -*-\n" + PYTHON + "exit()\n").encode("gbk"),
    "s01.java": JAVA.encode("gbk"),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", AS_SAVED)
def test_any_name_and_encoding_is_built_and_left_alone(judge, tmp_path, name):
    report = judge(AS_SAVED[name], name, tests=TESTS[:1], limits=ROOMY, extra=())
    assert (report.verdict, report.score, report.findings) == ("AC", 100, ())
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_pause_prints_nothing(judge, tmp_path, monkeypatch):
    write(tmp_path, {"bin/pause": "#!/bin/sh\necho Press any key"})
    (tmp_path / "bin" / "pause").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}")
    report = judge(bucket(end='system ("pause");'), given=SAMPLE_CASES)
    assert report.verdict == "AC"
    assert "Remove the pause on line 21" in report.notes[0]


@pytest.mark.slow
def test_the_compiler_is_never_given_the_temporary_folders_name(tmp_path):
    require("g++")
    write(tmp_path, {"李.cpp": "int main() { nothing(); }", "张三/keep": "", "in": "1 1 1"})
    environment = os.environ | dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(tmp_path / "张三"))
    environment["PYTHONIOENCODING"] = "cp1252"
    output = verifier("check", "李.cpp", "--input", "in", cwd=tmp_path, env=environment).stdout
    assert "\n李.cpp:1:14: error" in output
    assert "张三" not in output
