"""Whole searches. They keep each promise under "Diagnosis" in `docs/judge.md`.

Where an edit must be refused, a control shows that the same edit is offered without the obstacle.
Obstacles are inside macros, where no edit reaches them.
"""

import pytest

from tests.benchmarks.faulty import RIGHT
from tests.support import case_text
from tests.verify.judge.programs import C, bucket, with_macro
from tests.verify.judge.support import (
    SANITIZED_SEARCH,
    SEARCH,
    SHORT_EXTRA_INPUTS,
    TESTS,
    TIMED,
    all_said,
    case,
    new_lines,
    told,
)
from verify.judge.render.wording import all_notes
from verify.judge.repair import expressions, numbers, statements, streams
from verify.judge.running.jobs import MB, Limits


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "right", "wrong", "mistakes"),
    [
        ("heaps.py", "max(1, (i + 1) * w // 100)", "(i + 1) * w // 100", ["no-minimum-winner"]),
        ("bucket.c", "j = 600; j >= 0; j--", "j = 0; j <= 600; j++", ["kth-lowest"]),
        ("Main.java", "s >= 0", "s > 0", ["zero-missed"]),
        ("files.cpp", "--line;", "--line；", ["compile-error"]),
    ],
)
def test_each_language_gets_its_own_text_back(judge, name, right, wrong, mistakes):
    report = judge(
        RIGHT[name].replace(right, wrong).replace("\n", "\r\n"), name, **SANITIZED_SEARCH
    )
    [edit] = report.edits
    assert edit.new == RIGHT[name].split("\n")[edit.line - 1]
    assert (report.lines[0], report.mistakes) == (edit.line, mistakes)


@pytest.mark.slow
def test_a_fixed_program_that_is_still_slow_is_told_so(judge):
    source = RIGHT["sorting.py"].replace("reverse=True", "")
    options = SANITIZED_SEARCH | TIMED | {"extra": SHORT_EXTRA_INPUTS}
    report = judge(source, "live.py", **options)
    assert new_lines(report) == {6: "b.sort(reverse=True)"}
    assert report.mistakes == ["kth-lowest", "too-slow"]
    assert any("still too slow, and scores 50" in note for note in all_notes(report))


@pytest.mark.slow
def test_a_starting_value_goes_where_the_variable_is_declared(judge):
    # The compiler warns at the loop, and a reset before the loop would fix it too.
    top = """extern int seen[601];
int from(int s) {
    int sum;
    for (; s <= 600; s++) sum += seen[s];
    return sum;
}"""
    source = bucket(top=top).replace("total += seen[s]", "total = from(s)")
    assert new_lines(judge(source, **SEARCH | {"sanitize": True})) == {6: "int sum = 0;"}


@pytest.mark.slow
def test_a_program_that_cannot_share_a_file_is_still_searched(judge):
    source = C.replace("seen", "new").replace("k > 0", "k >= 0")  # A keyword of C++.
    assert new_lines(judge(source, "live.c", **SEARCH)) == {10: "while (k > 0) k -= new[--s];"}


@pytest.mark.slow
def test_a_rewrite_is_not_attempted(judge):
    report = judge(*case("unfinished-buckets.cpp"), **SEARCH | {"repair_budget": 10})
    assert (report.mistakes, report.edits, report.lines) == (["never-sorted"], [], [])


DELETIONS = (statements.stray_statements,)


def is_offered(judge, body, step="if (p >= 7) s++;", **options):
    """Tell whether the step, which is the fault, is taken out."""
    report = judge(with_macro(body, step), "live.c", kinds=DELETIONS, **SEARCH | options)
    return bool(report.edits)


def test_the_control_gets_its_edit(judge):
    assert is_offered(judge, "s", sanitize=True)


@pytest.mark.slow
def test_an_edit_must_be_right_on_every_test(judge):
    assert not is_offered(judge, "(s + (p == 700))")


@pytest.mark.slow
def test_an_edit_must_be_right_on_every_extra_input(judge):
    assert not is_offered(judge, "(s + (n == 601 && w == 1))")


@pytest.mark.slow
def test_an_edit_must_be_clean_under_the_sanitizer(judge):
    past_the_end = "(((volatile char *) malloc(1))[1], s)"
    assert is_offered(judge, past_the_end)
    assert not is_offered(judge, past_the_end, sanitize=True)


@pytest.mark.slow
def test_an_edit_must_fix_the_failing_input_in_the_normal_build(judge):
    # Only shrinking leads to this input, and only the normal build has the file's own name.
    body = "(s + (__FILE__[0] == 'l' && p == 7 && n == 7 && w == 1 && seen[0] == 7))"
    assert not is_offered(judge, body)


@pytest.mark.slow
def test_an_edit_may_not_lower_the_score(judge):
    # The fault costs no points, and fixing it makes the program hang on the larger test.
    body = "({ while (n > 1000 && ON) clock(); s + (n == 601 && w == 1 && !ON); })"
    source = with_macro(body, "").replace("int seen", "int on = 0;\n#define ON (on == 1)\nint seen")
    options = SEARCH | {"limits": Limits(0.3, 256 * MB), "kinds": (numbers.off_by_one,)}
    assert new_lines(judge(source, "live.c", **options | {"tests": TESTS[:1]})) == {
        5: "int on = 1;"
    }
    report = judge(source, "live.c", **options | {"tests": [TESTS[0], TESTS[7]]})
    assert (report.verdict, report.score, report.edits) == ("WA", 100, [])


@pytest.mark.slow
def test_three_edits_are_made_together(judge):
    source = C.replace('"%d ", s', '"%d,", s').replace("s = 601", "s = 600")
    kinds = (statements.endings, streams.separators, numbers.off_by_one)
    report = judge(source.replace("return 0", "return 1"), "live.c", kinds=kinds, **SEARCH)
    assert sorted(new_lines(report)) == [9, 11, 13]


def test_a_long_source_is_not_searched(judge):
    report = judge(with_macro("s", "s++;") + "// " + "x" * 20_000, "live.c", **SEARCH)
    assert (report.edits, "too long to be searched" in str(all_notes(report))) == ([], True)


NOT_FOUND = "No small change was found that fixes it."


def test_a_search_that_runs_out_of_budget_raises_no_hope(judge):
    report = judge(with_macro("s", "s++;"), "live.c", **SEARCH | {"repair_budget": 0.01})
    assert (report.edits, NOT_FOUND in all_notes(report)) == ([], True)
    assert "may still" not in " ".join(all_notes(report))


@pytest.mark.slow
def test_a_program_that_is_slow_once_fixed_gets_its_line_and_advice(judge):
    report = judge(*case("slow-once-fixed.cpp"), **SEARCH | TIMED)
    assert (list(new_lines(report)), report.lines) == ([4], [4, 12])
    assert report.mistakes == ["size-limit", "too-slow"]
    assert any("int main" in finding.code for finding in report.findings)


@pytest.mark.slow
def test_of_several_variables_those_with_no_value_get_one(judge):
    report = judge(*case("unset-wrong-name.cpp"), **SANITIZED_SEARCH)
    assert new_lines(report) == {4: "int total, rate, best = 0, worst = 600;"}
    assert told(report)[0] == "Line 4: Nothing gives a starting value to best, worst."


@pytest.mark.slow
def test_a_fault_behind_a_compile_error_is_found_too(judge):
    report = judge(*case("assigns-in-if.cpp"), **SEARCH)
    assert new_lines(report) == {6: "cin>>n>>w;//读入", 13: 'if(sum>=k){cout<<j<<" ";break;}'}
    assert (report.mistakes, report.warnings) == (["compile-error", "wrong-word"], [])


@pytest.mark.slow
def test_each_of_two_faults_is_named_as_if_it_were_alone(judge, tmp_path):
    source, name = case("no-minimum-and-zero-missed.cpp")
    report = judge(source, name, **SEARCH)
    assert new_lines(report) == {12: "int k=max(1,i*w/100),sum=0;", 13: "for(int j=600;j>=0;j--){"}
    assert report.mistakes == ["no-minimum-winner", "zero-missed"]
    assert report.counterexample
    assert (tmp_path / name).read_bytes() == source


@pytest.mark.slow
def test_an_edit_leaves_no_format_that_only_happens_to_work(judge):
    source = case_text("windows-format-edit.cpp").replace("%I64d", "%lf")
    assert new_lines(judge(source, **SEARCH)) == {13: 'printf("%lld ", line);'}


@pytest.mark.slow
def test_an_edit_is_found_beside_lines_that_an_if_leaves_out(judge):
    report = judge(*case("guarded-freopen.cpp"), kinds=(expressions.comparisons,), **SEARCH)
    assert (list(new_lines(report)), report.mistakes) == ([14], ["rank-off-by-one"])
    assert "in.txt" not in all_said(report)
