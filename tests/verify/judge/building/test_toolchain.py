import os

import pytest

from tests.support import write
from verify.judge.building import toolchain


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
