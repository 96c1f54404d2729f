"""A program gets its student's own headers and modules, and never a classmate's."""

import json

import pytest

from tests.support import CASES, SAMPLE, require, write
from tests.verify.judge.programs import PYTHON, bucket
from tests.verify.judge.submissions.classes import make_zip
from tests.verify.judge.support import SEARCH, new_lines, quick_check

BOARD = (CASES / "modules/own-module/board.py").read_text()


def test_a_module_may_be_called_live(grade, tmp_path):
    write(tmp_path, {"live.py": BOARD})
    assert grade("import live\nlive.run()", "start.py").score == 100


def results(folder, *arguments):
    write(folder, {"in": SAMPLE})
    return json.loads(quick_check(*arguments, "--input", "in", "--json", cwd=folder).stdout)


@pytest.mark.parametrize("path", ["own-module", "own-module/live.py"])
def test_a_program_and_its_module_are_one_students(tmp_path, path):
    found = results(tmp_path, CASES / "modules" / path)
    [program] = found["programs"]
    assert (program["verdict"], program["notes"], found["missing"]) == ("AC", [], [])
    assert {each["reason"] for each in found["passed_over"]} <= {"It is a part of live.py."}


USES_BOARD = (CASES / "modules/own-module/live.py").read_text()


def accepted(found):
    return {each["student"] for each in found["programs"] if each["verdict"] == "AC"}


@pytest.mark.slow
@pytest.mark.parametrize("given", ["class", "class.zip"])
def test_modules_and_headers_in_a_class(tmp_path, given):
    require("g++")
    files = {
        "module/live.py": USES_BOARD,
        "module/board.py": BOARD,
        "named-main/main.py": USES_BOARD,
        "named-main/board.py": BOARD,
        "package/live/live.py": "from parts import front as f\nf.run()",
        "package/live/parts/front.py": "from .工具 import run",
        "package/live/parts/工具.py": f"# coding: gbk\n{BOARD}".encode("gbk"),
        "stray/live.py": PYTHON,
        "stray/bisect.py": "print('practice')",
        "header/live/live.cpp": '#include "../lib/a.h"',
        "header/lib/a.h": '#include "b.hpp"\n#include "../../class.h"',
        "header/lib/b.hpp": "// 誠\n".encode("gbk") + bucket().encode(),
        "class.h": "",
        "x-module/live.py": USES_BOARD,
        "x-header/live.cpp": '#include "../header/lib/b.hpp"',
        "x-source/live.cpp": '#include "../header/live/live.cpp"',
    }
    write(tmp_path / "class", files)
    make_zip(tmp_path / "class.zip", files)
    found = results(tmp_path, given)
    assert accepted(found) == {"module", "named-main/main", "package", "stray", "header"}
    assert len(found["programs"]) == 8
    helpers = sorted(each["path"].rpartition("/")[2] for each in found["passed_over"])
    assert helpers == ["bisect.py", "board.py", "board.py", "front.py", "工具.py"]


@pytest.mark.slow
def test_in_a_shared_folder_a_classmates_program_is_no_module(tmp_path):
    require("g++")
    files = {"a.py": "import b", "b.py": PYTHON, "live.py": "import b"}
    write(tmp_path / "c", files | {"e.cpp": '#include "d.cpp"', "d.cpp": bucket()})
    assert accepted(results(tmp_path, "c")) == {"b", "d"}
    found = results(tmp_path, "c/a.py", "c/b.py")
    assert accepted(found) == {"b"}
    assert "in a folder that holds nobody else's" in found["programs"][0]["notes"][0]
    write(tmp_path, {"list.csv": "a"})
    assert accepted(results(tmp_path, "c", "--roster", "list.csv")) == {"?b", "?d"}


@pytest.mark.slow
def test_an_edit_is_found_in_a_program_with_a_module(judge, tmp_path):
    write(tmp_path, {"rules.py": "WHOLE = 100"})
    source = "from rules import WHOLE\n" + PYTHON.replace("max(1, p * w // 100)", "(p*w//WHOLE)")
    assert list(new_lines(judge(source, "live.py", **SEARCH))) == [7]
