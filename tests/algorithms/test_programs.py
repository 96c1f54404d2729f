"""The whole programs that the lessons show."""

import ast
import json
import shutil

import pytest

from tests.support import WHOLE_PROGRAMS, require, verifier

PROGRAMS = {path.name: path for path in WHOLE_PROGRAMS.glob("[a-z]*.*")}
SLOW = {"resort.cpp", "insertion.cpp"}


@pytest.mark.parametrize("name", ["heaps.py", "cursor.py"])
def test_the_standalone_python_is_for_3_8_and_needs_no_package(name):
    tree = ast.parse(PROGRAMS[name].read_text(), feature_version=(3, 8))
    imports = [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]
    modules = {getattr(node, "module", node.names[0].name) for node in imports}
    assert modules <= {"__future__", "sys", "heapq"}


def judged(folder, names, *flags):
    require("g++")
    require("javac")
    for name in names:  # In folders, or bucket.c and bucket.cpp would be one row.
        (folder / name).mkdir()
        shutil.copy(PROGRAMS[name], folder / name)
    programs = json.loads(verifier("check", ".", "--json", *flags, cwd=folder).stdout)["programs"]
    assert len(programs) == len(names)
    for program in programs:
        assert (program["counterexample"], program["edits"]) == (None, [])
        assert "undefined-behaviour" not in program["warnings"]
    return programs


@pytest.mark.slow
def test_every_quick_program_passes_through_check(tmp_path):
    for program in judged(tmp_path, PROGRAMS.keys() - SLOW):
        assert (program["score"], program["mistakes"]) == (100, [])


@pytest.mark.slow
def test_the_others_are_only_too_slow(tmp_path):
    for program in judged(tmp_path, SLOW, "--time-limit=0.2"):
        assert (program["score"] >= 50, program["mistakes"]) == (True, ["too-slow"])
