"""What the pages are made from."""

import ast
import json
import os
import re
import shutil

import pytest

from algorithms import registry
from tests.support import LESSONS, ROOT, require, verifier
from verify.bench.results import fastest

measured = pytest.importorskip("docs.figures.measured")

PROGRAMS = {
    path.name: path
    for pattern in ("*.cpp", "*.c", "*.java", "*_program.py")
    for path in sorted(LESSONS.glob(pattern))
}


def test_a_registered_approach_with_no_page_fails_the_build(monkeypatch):
    extra = registry.Approach("shelves", "ShelfBoard", "", time="", memory="")
    monkeypatch.setattr(registry, "APPROACHES", (*registry.APPROACHES, extra))
    with pytest.raises(FileNotFoundError, match=r"approaches/shelves\.md"):
        measured.choosing()


@pytest.mark.compiler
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


@pytest.mark.parametrize("name", ["heaps_program.py", "cursor_program.py"])
def test_the_standalone_python_is_for_3_8_and_needs_no_package(name):
    tree = ast.parse(PROGRAMS[name].read_text(), feature_version=(3, 8))
    imports = [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]
    modules = {getattr(node, "module", node.names[0].name) for node in imports}
    assert modules <= {"__future__", "sys", "heapq"}


def test_the_sentences_about_speed_agree_with_the_committed_figures():
    results = measured.RESULTS

    def time(group, label, **input_):
        return results.one(group, label=label, **input_).microseconds_per_score

    def by_size(label, n, against):
        return time("size", label, n=n) / time("size", label, n=against)

    def winners(max_score):
        return [run.name for run in fastest(results.lessons_on(100_000, max_score))]

    assert 8 < by_size("insertion", 10_000, against=1000) < 12
    assert by_size("resort", 10_000, against=1000) < 8
    assert 2 < by_size("sortedlist", 1_000_000, against=1000) < 4
    assert 0.7 < by_size("heaps", 1_000_000, against=1000) < 1.3
    for heaps in results.where("size", "range", label="heaps"):
        cursor = results.one(heaps.group, label="cursor", n=heaps.n, max_score=heaps.max_score)
        assert cursor.beats(heaps) == (heaps.max_score <= 10_000)
    assert winners(100_000) == winners(1_000_000) == ["heaps"]
    for top in (100, 1000, 10_000, 100_000):
        wider = time("range", "bucket", max_score=10 * top)
        assert 7 < wider / time("range", "bucket", max_score=top) < 12
    for name in ("resort", "sortedlist", "fenwick", "heaps", "cursor"):
        times = [run.seconds for run in results.where("family", name=name)]
        assert max(times) < 2 * min(times)
    with_numpy, without = (results.one("points", name=name) for name in ("vectorized", "cursor"))
    assert with_numpy.seconds > without.seconds


@pytest.mark.parametrize("chinese", sorted((ROOT / "docs").rglob("*.zh.md")), ids=lambda p: p.name)
def test_a_chinese_page_shows_the_same_code_and_figures(chinese):
    def blocks(path):
        return re.findall(r"(?s)```.*?```", path.read_text(encoding="utf-8"))

    assert blocks(chinese) == blocks(chinese.with_name(chinese.name.replace(".zh", "")))
