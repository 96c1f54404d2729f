"""One test for each promise under "Diagnosis" in `docs/judge.md`.

Where an edit must be refused, a control shows that the same edit is offered without the obstacle.
Obstacles are inside macros, where no edit reaches them.
"""

from types import SimpleNamespace

import pytest

from tests.verify.judge.conftest import PLAIN, TESTS, new_lines
from tests.verify.judge.programs import C
from verify.judge.examining.runs import Run
from verify.judge.examining.settings import Budget
from verify.judge.render.story import all_notes
from verify.judge.running.jobs import MB, Execution, Limits
from verify.judge.source import languages
from verify.problem.cases import SAMPLE_CASES

pytestmark = pytest.mark.compiler

NOT_FOUND = "No small change was found that mends it."


def with_macro(body, step):
    """Return a right program that takes this step after each score, in which `X` is a macro."""
    top = f"#include <stdlib.h>\n#include <time.h>\n#define X {body}\n"
    return top + C.replace('printf("%d ", s);', f'{step}\n        printf("%d ", X);')


def is_offered(judge, body, step="if (p >= 7) s++;", **options):
    """Tell whether the step, which is the fault, is taken out."""
    report = judge(with_macro(body, step), "live.c", **PLAIN | options)
    return bool(report.edits)


def test_the_control_gets_its_edit(judge):
    assert is_offered(judge, "s", sanitize=True)


def test_an_edit_must_be_right_on_every_test(judge):
    assert not is_offered(judge, "(s + (p == 700))")


def test_an_edit_must_be_right_on_every_extra_input(judge):
    assert not is_offered(judge, "(s + (n == 601 && w == 1))")


def test_an_edit_must_be_clean_under_the_sanitizer(judge):
    past_the_end = "(((volatile char *) malloc(1))[1], s)"
    assert is_offered(judge, past_the_end)
    assert not is_offered(judge, past_the_end, sanitize=True)


def test_an_edit_must_mend_the_failing_input_in_the_normal_build(judge):
    # Only shrinking leads to this input, and only the normal build has the file's own name.
    body = "(s + (__FILE__[0] == 'l' && p == 7 && n == 7 && w == 1 && seen[0] == 7))"
    assert not is_offered(judge, body)


def test_an_edit_may_not_lower_the_score(judge):
    # The fault costs no points, and mending it makes the program hang on the larger test.
    body = "({ while (n > 1000 && ON) clock(); s + (n == 601 && w == 1 && !ON); })"
    source = with_macro(body, "").replace("int seen", "int on = 0;\n#define ON (on == 1)\nint seen")
    options = PLAIN | {"limits": Limits(0.3, 256 * MB)}
    assert new_lines(judge(source, "live.c", **options | {"tests": TESTS[:1]})) == {
        5: "int on = 1;"
    }
    report = judge(source, "live.c", **options | {"tests": [TESTS[0], TESTS[7]]})
    assert (report.verdict, report.score, report.edits) == ("WA", 100, [])


def test_a_slow_program_gets_longer_to_show_its_short_array(judge):
    body = "({ while (p == 50000 && clock() < CLOCKS_PER_SEC * 0.8); kept.is_spoilt ? -1 : s; })"
    source = with_macro(body, "kept.scores[p + 9] = 1;").replace(
        "int seen", "struct { int scores[100000], is_spoilt, spare[50]; } kept;\nint seen"
    )
    options = {"tests": [TESTS[0], TESTS[17]], "limits": Limits(0.4, 256 * MB)}
    report = judge(source, "live.c", shrink_budget=0, **options)
    assert [test.verdict for test in report.tests] == ["AC", "TLE"]
    assert (report.verdict, len(report.counterexample.case) > 99_000) == ("WA", True)


def test_a_partial_mend_gives_its_line_and_no_edit(judge):
    source = with_macro("(s + (p == 700))", "").replace("k > 0", "k >= 0")
    report = judge(source, "live.c", **PLAIN)
    assert (report.lines, report.edits, NOT_FOUND in all_notes(report)) == ([13], [], True)
    assert "makes many more answers right, but not all" in " ".join(all_notes(report))


def test_three_edits_are_made_together(judge):
    source = C.replace('"%d ", s', '"%d,", s').replace("s = 601", "s = 600")
    report = judge(source.replace("return 0", "return 1"), "live.c", **PLAIN)
    assert sorted(new_lines(report)) == [9, 11, 13]


def test_a_long_source_is_not_searched(judge):
    report = judge(with_macro("s", "s++;") + "// " + "x" * 20_000, "live.c", **PLAIN)
    assert (report.edits, "too long to be searched" in str(all_notes(report))) == ([], True)


def test_a_search_that_runs_out_of_budget_raises_no_hope(judge):
    report = judge(with_macro("s", "s++;"), "live.c", **PLAIN | {"mend_budget": 0.01})
    assert (report.edits, NOT_FOUND in all_notes(report)) == ([], True)
    assert "may still" not in " ".join(all_notes(report))


@pytest.mark.parametrize(
    ("seconds", "idle_seconds", "runs"),
    [(0.01, 0, 25), (0.03, 0, 25), (0.25, 0, 4), (0.01, 0.49, 2)],
    ids=["idle computer", "busy computer", "heavy program", "sleeping program"],
)
def test_the_budget_counts_runs_and_a_programs_own_time(seconds, idle_seconds, runs):
    done = Execution(0, seconds, None, None, b"", b"", {}, idle_seconds)
    runner = SimpleNamespace(run=lambda case: Run(case, done, b""))
    budget, made = Budget(0.99, languages.PYTHON), []
    while budget.left > 0:
        made.append(budget.run(runner, SAMPLE_CASES[0]))
    assert len(made) == runs
