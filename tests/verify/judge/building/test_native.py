import pytest

from tests.verify.judge.programs import bucket
from tests.verify.judge.support import case, warning_of
from verify.judge.running.jobs import MB, Limits
from verify.problem.cases import SAMPLE_CASES


@pytest.mark.parametrize(
    ("name", "source", "message"),
    [
        ("mine.cpp", bucket(top="using namespace std; int rank;", step="rank++;"), "ambiguous"),
        ("mine.cpp", bucket(step="std::vector<int> v;"), "mine.cpp:"),
        ("mine.py", "print 1", "SyntaxError"),
        ("mine.cpp", " " * (MB + 1), "over the limit"),
    ],
    ids=["rank", "header", "python-2", "huge"],
)
def test_a_compile_error_shows_the_first_lines(grade, name, source, message):
    report = grade(source, name)
    assert (report.verdict, report.score, report.tests) == ("CE", 0, ())
    assert message in report.compile_error
    assert "live-award-" not in report.compile_error


def test_cxx_may_hold_flags(grade, monkeypatch):
    monkeypatch.setenv("CXX", "g++ -DFROM_CXX=1")
    assert grade(bucket(top="int x = FROM_CXX;"), given=SAMPLE_CASES[:1]).verdict == "AC"


def test_a_newer_standard_is_used_with_a_warning_unless_one_was_chosen(grade):
    source = bucket(top="consteval int one() { return 1; }")
    report = grade(source)
    assert report.verdict == "AC"
    assert "-std=c++20" in warning_of(report, "newer-standard").sentence
    assert grade(source, compile_flags=("-std=c++14",)).verdict == "CE"


def test_the_compiler_has_limits(grade, monkeypatch):
    monkeypatch.setattr("verify.judge.building.compiler.COMPILER_LIMITS", Limits(20, 100 * MB))
    assert "memory limit" in grade('#include "/dev/zero"\n').compile_error


@pytest.mark.slow
@pytest.mark.parametrize(("cells", "verdict"), [(b"50000000", "WA"), (b"300000000", "CE")])
def test_a_larger_executable_is_judged_until_it_is_past_the_memory_limit(judge, cells, verdict):
    report = judge(
        case("large-executable.cpp")[0].replace(b"30000000", cells), shrink_budget=0, extra=()
    )
    assert (report.verdict, "array-too-large" in report.mistakes) == (verdict, verdict == "CE")
