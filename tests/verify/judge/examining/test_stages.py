import pytest

from tests.verify.judge.programs import with_macro
from tests.verify.judge.support import ROOMY, TESTS, case, warning_of
from verify.judge.running.jobs import MB, Limits


def test_a_program_that_never_sorts(grade):
    assert grade(*case("never-sorts.py"), tests=TESTS, limits=ROOMY).score <= 10


@pytest.mark.slow
def test_a_slow_program_is_told_of_its_short_array_too(judge):
    tests, limits = [TESTS[0], TESTS[17]], Limits(0.2, 256 * MB)
    report = judge(*case("slow-and-short-array.cpp"), sanitize=True, tests=tests, limits=limits)
    assert (report.mistakes, warning_of(report, "undefined-behaviour").lines[0]) == (
        ["too-slow"],
        3,
    )


@pytest.mark.slow
def test_a_slow_program_gets_longer_to_show_its_short_array(judge):
    body = "({ while (p == 50000 && clock() < CLOCKS_PER_SEC * 0.8); kept.is_spoilt ? -1 : s; })"
    source = with_macro(body, "kept.scores[p + 9] = 1;").replace(
        "int seen", "struct { int scores[100000], is_spoilt, spare[50]; } kept;\nint seen"
    )
    options = {"tests": [TESTS[0], TESTS[17]], "limits": Limits(0.4, 256 * MB)}
    report = judge(source, "live.c", shrink_budget=0, **options)
    assert [test.verdict for test in report.tests] == ["AC", "TLE"]
    assert (report.verdict, len(report.counterexample.case) > 99_000) == ("WA", True)
