"""What Windows needs, as far as it can be tested on any system."""

import errno
import io
import os
import subprocess
import sys

import pytest

from algorithms.cli import files
from tests.support import ROOT, require, verifier
from tests.verify.judge.conftest import warning_of, write
from tests.verify.judge.programs import bucket
from verify.judge.building import toolchain
from verify.judge.examining import sanitizer
from verify.judge.examining.runs import Run
from verify.judge.running.jobs import Execution
from verify.judge.running.pool import ProcessPool
from verify.problem.cases import SAMPLE_CASES


@pytest.mark.parametrize(
    ("status", "words"),
    [(3221225477, "not its own (0xC0000005)"), (0xC00000FD, "out of stack"), (3, "exit status 3")],
)
def test_a_crash_is_named(status, words):
    assert words in Run(SAMPLE_CASES[0], Execution(status, 0, 0, None, b"", b"", {}), b"").crash


@pytest.mark.parametrize(
    "folder",
    [
        "Dev-Cpp/MinGW64",
        "Embarcadero/Dev-Cpp/TDM-GCC-64",
        "RedPanda-Cpp/mingw64",
        "CodeBlocks/MinGW",
    ],
)
def test_an_editors_compiler_is_found(tmp_path, monkeypatch, folder):
    write(tmp_path, {f"{folder}/bin/g++.exe": ""})
    for name, value in (("PATH", ""), ("CXX", ""), ("ProgramFiles(x86)", str(tmp_path))):
        monkeypatch.setenv(name, value)
    assert toolchain.find_tool(toolchain.CXX) == [str(tmp_path / folder / "bin" / "g++.exe")]
    assert str(tmp_path / folder / "bin") in os.environ["PATH"]


@pytest.mark.compiler
def test_pause_prints_nothing(judge, tmp_path, monkeypatch):
    write(tmp_path, {"bin/pause": "#!/bin/sh\necho Press any key"})
    (tmp_path / "bin" / "pause").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}")
    report = judge(bucket(end='system ("pause");'), given=SAMPLE_CASES)
    assert report.verdict == "AC"
    assert "Remove the pause on line 21" in report.notes[0]


@pytest.mark.compiler
def test_without_a_sanitizer_library_indices_are_still_checked(judge, monkeypatch):
    monkeypatch.setattr(sanitizer, "_FULL", ("-fsanitize=address", "-lno-such-library"))
    report = judge(bucket(top="int a[2000];", step="a[p] = x;"), sanitize=True)
    assert warning_of(report, "undefined-behaviour").lines[0] == 14
    assert report.notes == ["This compiler cannot check numbers that grow too large."]


@pytest.mark.compiler
def test_the_compiler_is_never_given_the_temporary_folders_name(tmp_path):
    require("g++")
    write(tmp_path, {"李.cpp": "int main() { nothing(); }", "张三/keep": "", "in": "1 1 1"})
    environment = os.environ | dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(tmp_path / "张三"))
    environment["PYTHONIOENCODING"] = "cp1252"
    output = verifier("check", "李.cpp", "--input", "in", cwd=tmp_path, env=environment).stdout
    assert "\n李.cpp:1:14: error" in output
    assert "张三" not in output


def test_scratch_space_has_a_name_that_the_code_page_can_spell(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "张三"))
    monkeypatch.setattr("locale.getencoding", lambda: "cp1252")
    monkeypatch.setenv("PUBLIC", str(tmp_path))
    with ProcessPool() as pool:
        assert pool.scratch.new_path().parent.parent == tmp_path


def test_a_closed_pipe_as_windows_reports_it(tmp_path):
    class Closed(io.FileIO):
        def write(self, data):
            raise OSError(errno.EINVAL, "Invalid argument")

    class Output(files.Output, Closed):
        pass

    with Output(tmp_path / "out", "w") as output, pytest.raises(files.OutputClosedError):
        output.write(b"1")


@pytest.mark.parametrize("package", ["algorithms", "verify"])
def test_an_old_python_is_told_which_is_needed(package):
    code = f"import sys, runpy; sys.version_info = (3, 8, 10); runpy.run_module({package!r})"
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    [line] = done.stderr.splitlines()
    assert done.returncode
    assert "needs Python 3.11 or later, and this is 3.8" in line
