"""A mistake is named by what the program prints."""

import pytest

from tests.verify.judge.programs import PYTHON, WRONG, bucket
from tests.verify.judge.support import SHRINKING, case, run_of, told
from verify.judge.evidence.outputs import _reproduces
from verify.judge.render.wording import all_notes
from verify.problem.cases import SAMPLE_CASES


@pytest.mark.slow
@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_program_is_shrunk_and_named(judge, name):
    source, mistakes, longest = WRONG[name]
    report = judge(source, **SHRINKING)
    assert (report.verdict, report.mistakes) == ("WA", mistakes)
    assert len(report.counterexample.case) <= longest


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "name", "mistakes"),
    [
        (bucket(end="return 1;"), "live.cpp", ["bad-ending"]),
        (PYTHON + "input()", "live.py", ["bad-ending"]),
        # These also fail after a right answer, but fixing the ending would not be the cure.
        (bucket(show='printf("%d ", x);', end="return 1;"), "live.cpp", []),
        (bucket(end="return seen[600] > 0;"), "live.cpp", []),
    ],
    ids=["return-1", "input", "also-wrong", "only-sometimes"],
)
def test_a_right_answer_with_a_bad_ending(judge, source, name, mistakes):
    report = judge(source, name)
    assert (report.verdict, report.mistakes) == ("RE", mistakes)


@pytest.mark.slow
def test_a_failure_that_only_size_triggers(judge):
    report = judge(bucket(step="if (p > 1000) abort();"), **SHRINKING)
    assert (report.verdict, report.mistakes) == ("RE", ["size-limit"])
    assert len(report.counterexample.case) == 1001
    assert "passes with n = 1,000 and fails with n = 1,001" in all_notes(report)[0]


def test_a_program_that_varies_is_reported_as_that(judge):
    report = judge("import os\nprint(int.from_bytes(os.urandom(8)))", "live.py", extra=SAMPLE_CASES)
    assert "unrepeatable" in report.mistakes


def test_a_wrong_shape_is_said_first(judge):
    report = judge(*case("other-problem.cpp"), sanitize=True, **SHRINKING)
    assert told(report)[0] == "It prints one number, where n are needed."
    assert (report.mistakes, len(report.counterexample.case)) == (["too-few-numbers"], 2)
    assert "Also seen, on line 10: A number grows too large for its type here." in told(report)


def test_a_mistake_does_not_explain_a_crash_where_it_would_print_a_number():
    def prints_ones(case):
        return [1] * len(case)

    wrong = run_of(SAMPLE_CASES[0], b"1 " * len(SAMPLE_CASES[0]))
    crashed = run_of(SAMPLE_CASES[1], b"", status=1)
    assert _reproduces(prints_ones, [wrong])
    assert not _reproduces(prints_ones, [wrong, crashed])
