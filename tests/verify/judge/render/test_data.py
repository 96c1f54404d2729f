"""The JSON and the CSV."""

import csv
import json
from dataclasses import replace

import pytest

from tests.support import ANSWER
from tests.verify.judge.support import report_on, run_of
from verify.judge.conclusions.findings import Edit, Evidence, Finding, Role
from verify.judge.conclusions.report import ClassResults, Missing
from verify.judge.render import data
from verify.judge.running.jobs import Confinement
from verify.problem.cases import SAMPLE_CASES, Case

HOSTILE = "=1+1<b>[red]\x1b"


@pytest.fixture(scope="module")
def results():
    prints_html = run_of(Case((0,), 1), b"<script>\x1b[2J\n")
    wrong = replace(report_on("", "live.c", student=HOSTILE), counterexample=prints_html)
    broken = replace(report_on("", "live.cpp", student="s03"), compile_error="error", runs=())
    passed = run_of(SAMPLE_CASES[0], ANSWER)
    right = replace(report_on("", "live.cpp", student="张三"), runs=(passed,), counterexample=None)
    return ClassResults([wrong, broken, Missing("s04", "Absent."), right], [], Confinement.FULL)


def test_the_json_has_its_documented_keys(results):
    found = json.loads(data.as_json(results))
    wrong, broken, right = found["programs"]
    assert [(each["student"], each["reason"]) for each in found["missing"]] == [("s04", "Absent.")]
    assert (right["path"], right["verdict"], right["score"]) == ("live.cpp", "AC", 100)
    assert set(right["tests"][0]) == {"number", "verdict", "seconds", "memory_mb"}
    assert (right["counterexample"], right["mistakes"]) == (None, [])
    assert [right[key] for key in ("notes", "warnings", "lines", "edits")] == [[]] * 4
    assert (broken["verdict"], broken["score"], broken["tests"]) == ("CE", 0, [])
    assert wrong["counterexample"] == {
        "input": "1 1\n0\n",
        "expected": "0\n",
        "got": "<script>\x1b[2J\n",
    }


def test_the_json_gives_an_edit_as_whole_lines():
    fix = Finding(Role.CAUSE, "zero-missed", "Fix.", (2,), Evidence.EDIT, (Edit(2, "\tb", "\tc"),))
    results = ClassResults([report_on("a\n\tb", "live.py", fix)], [], Confinement.FULL)
    [program] = json.loads(data.as_json(results))["programs"]
    assert (program["lines"], program["mistakes"]) == ([2], ["zero-missed"])
    assert program["edits"] == [{"line": 2, "old": "\tb", "new": "\tc"}]


def test_the_csv_opens_in_excel_and_holds_no_formula(results):
    content = data.as_csv(results)
    assert content.startswith(b"\xef\xbb\xbf")
    head, *rows = csv.reader(content.decode("utf-8-sig").splitlines())
    assert head[:5] == ["student", "path", "score", "verdict", "mistakes"]
    assert [row[0] for row in rows] == ["'=1+1<b>[red]\\x1b", "s03", "s04", "张三"]
