import subprocess

from tests.support import require
from tests.verify.judge.programs import C


def test_an_executable(grade, tmp_path):
    require("gcc")
    subprocess.run(["gcc", "-xc", "-", "-o", tmp_path / "a.exe"], input=C.encode(), check=True)
    assert grade(None, "a.exe").verdict == "AC"


def test_an_executable_for_another_system(grade, tmp_path):
    (tmp_path / "a.exe").touch(0o755)
    assert "cannot run the file" in grade(b"\x01\x02", "a.exe").compile_error
