"""`--tests` and `--input`."""

import json
import os
import re

from tests.support import SAMPLE, case_path, require, write
from tests.verify.judge.programs import PYTHON
from tests.verify.judge.support import quick_check


def test_tests_are_taken_from_subfolders_and_the_rest_is_named(tmp_path):
    tests = {"secret/10.in": "1 1 3", "secret/2.in": "1 1 2", "sample/2.in": "1 1 1"}
    write(tmp_path / "t", tests | {"sample/2.ans": "1", "secret/3.ans": "9", ".DS_Store": ""})
    write(tmp_path, {"a.py": "print(2)"})
    result = quick_check("a.py", "--tests", "t", "--json", cwd=tmp_path)
    [program] = json.loads(result.stdout)["programs"]
    assert [test["verdict"] for test in program["tests"]] == ["WA", "AC", "WA"]
    assert result.stderr.endswith(f"were left out: {os.path.join('t', 'secret', '3.ans')}\n")


def test_every_input_is_run_with_its_own_line_ends_and_standard_error(tmp_path):
    require("g++")
    source = case_path("breaks-on-crlf.cpp").read_text()
    noisy = source.replace("    for (int p", '    fprintf(stderr, "n is %d", n);\n    for (int p')
    write(tmp_path, {"a.cpp": noisy, "untidy.in": "2,50\r\n7,9\r\n"})
    inputs = ("--input", case_path("crlf.in"), "--input", "untidy.in")
    result = quick_check("a.cpp", *inputs, cwd=tmp_path)
    assert result.returncode == 1
    assert "wrong answer (WA); 1 of 2 inputs pass" in result.stdout
    assert re.search(r"your output +0 7", result.stdout)
    assert len(re.findall(r"standard error +n is 2", result.stdout)) == 2


def check(folder, *arguments):
    result = quick_check(*arguments, "--json", cwd=folder)
    return json.loads(result.stdout)["programs"]


def test_the_coachs_own_tests(tmp_path):
    picky = "import sys\nif b'\\r' in sys.stdin.buffer.peek(): sys.exit()\n" + PYTHON
    tests = {"t10.in": "1 50\r\n7\r\n", "t2.in": "2 50 7 9", "t2.out": "7 9 \r\n", "t1.IN": SAMPLE}
    write(tmp_path, {"a.py": picky} | {f"t/{name}": text for name, text in tests.items()})
    [program] = check(tmp_path, "a.py", "--tests", "t")
    assert [test["verdict"] for test in program["tests"]] == ["AC", "AC", "WA"]
    assert (program["score"], program["warnings"]) == (66, ["crlf-input"])
    assert program["counterexample"]["input"] == "1 50\r\n7\r\n"
