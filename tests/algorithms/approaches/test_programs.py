"""The whole programs that the lessons show."""

import ast
import json
import os
import shutil

import pytest

from tests.support import LESSONS, require, verifier

PROGRAMS = {
    path.name: path
    for pattern in ("*.cpp", "*.c", "*.java", "*_program.py")
    for path in sorted(LESSONS.glob(pattern))
}


@pytest.mark.parametrize("name", ["heaps_program.py", "cursor_program.py"])
def test_the_standalone_python_is_for_3_8_and_needs_no_package(name):
    tree = ast.parse(PROGRAMS[name].read_text(), feature_version=(3, 8))
    imports = [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]
    modules = {getattr(node, "module", node.names[0].name) for node in imports}
    assert modules <= {"__future__", "sys", "heapq"}


@pytest.mark.slow
def test_every_standalone_program_passes_through_check(tmp_path):
    require("g++")
    require("javac")
    for name, path in PROGRAMS.items():  # In folders, or bucket.c and bucket.cpp would be one row.
        (tmp_path / name).mkdir()
        shutil.copy(path, tmp_path / name)
    programs = json.loads(verifier("check", ".", "--json", cwd=tmp_path).stdout)["programs"]
    assert len(programs) == len(PROGRAMS)
    for program in programs:
        name = os.path.basename(program["path"])
        may_be_slow = name in ("resort.cpp", "insertion.cpp")
        assert program["counterexample"] is None
        assert program["mistakes"] in ([], ["too-slow"] * may_be_slow)
        assert program["score"] >= (50 if may_be_slow else 100)
        assert ("undefined-behaviour" in program["warnings"], program["edits"]) == (False, [])
