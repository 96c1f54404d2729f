"""The slow line is measured, and its advice goes by what that line shows."""

import re

import pytest

from tests.benchmarks.faulty import RIGHT
from tests.verify.judge.conftest import PLAIN, TESTS, new_lines
from tests.verify.judge.test_warnings import case
from verify.judge.render.story import all_notes
from verify.process.jobs import MB, Limits

pytestmark = pytest.mark.compiler

OPTIONS = {"tests": [TESTS[0], TESTS[18]], "limits": Limits(0.3, 256 * MB)}


@pytest.mark.parametrize(
    ("name", "lines", "said"),
    [
        ("walks-a-multiset.cpp", [13], "grows with every new score"),
        ("counts-ranks.cpp", [7, 8, 9, 12, 13], "grows with every new score"),
        ("debug-line-in-the-scan.cpp", [16], "debugging text"),
        ("nth-element.cpp", [9], "grows with every new score"),
        ("slow-scan.py", [7, 8, 9], "move it only as far as needed"),
        ("sorting.cpp", [13], "sorts the scores again"),
        ("sorting.py", [6], "sorts the scores again.*one heap"),
    ],
)
def test_the_slow_line(judge, name, lines, said):
    source = RIGHT.get(name) or case(name)[0]
    tests = [TESTS[0], TESTS[17 if name == "slow-scan.py" else 18]]
    report = judge(source, name, **OPTIONS | {"tests": tests})
    [line] = report.lines
    assert (report.mistakes, line in lines) == (["too-slow"], True)
    assert re.search(rf"takes \d+% of the time.*{said}", all_notes(report)[-1])


def test_a_program_that_is_slow_once_mended_gets_its_line(judge):
    report = judge(*case("slow-once-mended.cpp"), **PLAIN | OPTIONS)
    assert (list(new_lines(report)), report.lines) == ([4], [4, 12])
    assert report.mistakes == ["size-limit", "too-slow"]
