"""A confined run may read its language, wherever that is installed."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support import require, write
from tests.verify.judge.programs import bucket
from tests.verify.judge.support import ONE_INPUT, case, needs_landlock, script

pytestmark = pytest.mark.usefixtures("unknown_tools")


def library_flags():
    """A copy of the driver looks for the library's headers beside itself."""
    said = subprocess.run(["g++", "-xc++", "-E", "-v", "-"], input=b"", capture_output=True).stderr
    folders = [line for line in said.decode().splitlines() if line.startswith(" /usr/include/")]
    return " ".join(f"-isystem{folder}" for folder in folders if "c++" in folder)


@pytest.mark.slow
@needs_landlock
@pytest.mark.parametrize("front", ["", "ccache", "script"])
def test_a_compiler_under_a_home_folder(grade, tmp_path, monkeypatch, front):
    """Its driver is a copy, and the rest of it is reached through links."""
    home, real = tmp_path / "home", Path(require("g++")).resolve()
    write(home, {"include/mine.h": "", "Documents/secret.h": ""})
    (home / "bin").mkdir()
    shutil.copy(real, compiler := home / "bin/g++")
    for part in ("lib", "libexec"):
        (home / part).symlink_to(real.parents[1] / part)
    script(tmp_path / "script", f'exec {compiler} "$@"')
    fronts = {"": "", "script": tmp_path / "script"}
    start = f"{require('ccache')} {compiler}" if front == "ccache" else fronts[front] or compiler
    monkeypatch.setenv("CXX", f"{start} -idirafter /usr/include/c++ {library_flags()}")
    for header, verdict in (("include/mine.h", "AC"), ("Documents/secret.h", "CE")):
        assert grade(bucket(top=f"#include <{home / header}>"), **ONE_INPUT).verdict == verdict


@pytest.mark.slow
@needs_landlock
def test_java_behind_a_version_managers_script(grade, tmp_path, monkeypatch):
    for tool in ("java", "javac"):
        script(tmp_path / f"manager/{tool}", f'exec {require(tool)} "$@"')
        script(tmp_path / f"shims/{tool}", f'exec {tmp_path}/manager/{tool} "$@"')
    monkeypatch.setenv("PATH", f"{tmp_path / 'shims'}:{os.environ['PATH']}")
    assert grade(*case("TwoMains.java"), **ONE_INPUT).verdict == "AC"
