from itertools import combinations

import pytest

from tests.verify.judge.programs import PYTHON, bucket
from tests.verify.judge.support import ALL_EXTRA_INPUTS, ROOMY, SHRINKING, TESTS, case, told
from verify.judge.examining import extra_inputs
from verify.judge.examining.extra_inputs import distinguishing_inputs
from verify.judge.render.wording import failure_rows
from verify.problem.models import MODELS


def test_the_telling_inputs_tell_all_mistakes_apart():
    outputs = {
        name: [list(MODELS[name](case)) for case in distinguishing_inputs()] for name in MODELS
    }
    for one, other in combinations(MODELS, 2):
        assert one.split(":")[0] == other.split(":")[0] or outputs[one] != outputs[other]


@pytest.mark.slow
@pytest.mark.parametrize("product", ["p * w * 0.01", "p * w / 100.0"])
def test_safe_floating_point_gets_no_name(judge, product):
    report = judge(
        bucket(f"std::max(1, (int)({product}))"), extra_inputs_budget=60, extra=ALL_EXTRA_INPUTS
    )
    assert (report.verdict, report.score, report.mistakes) == ("AC", 100, [])


@pytest.mark.slow
def test_extra_inputs_are_tried_at_100_points(judge):
    report = judge(
        bucket(step="if (w == 23 && p > 40) x = seen[600]++;"), extra_inputs_budget=60, **SHRINKING
    )
    assert (report.verdict, report.score) == ("WA", 100)
    assert (len(report.counterexample.case), report.counterexample.case.percent) == (41, 23)


def test_a_16_bit_counter_is_found_with_no_budget_for_extra_inputs(judge):
    longest = ALL_EXTRA_INPUTS[:2]
    report = judge(*case("counts-in-16-bits.py"), extra=longest, shrink_budget=0, limits=ROOMY)
    assert (report.verdict, report.score, report.lines) == ("RE", 100, [6])


def test_a_search_that_is_cut_short_says_so(judge, monkeypatch):
    assert (
        judge(PYTHON, "live.py", tests=TESTS[:1], limits=ROOMY, extra=ALL_EXTRA_INPUTS).warnings
        == []
    )
    monkeypatch.setattr(extra_inputs, "_BUDGET_OVERRUN", 0)
    assert "search-cut-short" in judge(bucket()).warnings


@pytest.mark.parametrize(
    ("show", "first"),
    [
        ('printf("%d\\n", x + 1);', "The layout of the output is wrong."),
        ('if (p != 3) printf("%d ", x + 1);', "wrong number of cutoffs: 2, where n is 3."),
    ],
)
def test_shrinking_keeps_a_wrong_shape_in_view(judge, show, first):
    report = judge(bucket(show=show), **SHRINKING)
    assert report.counterexample.has_wrong_shape
    assert told(report)[0].endswith(first)


def test_a_crash_is_shrunk_and_explained(judge):
    report = judge(bucket(step="if (x == 600) abort();"), **SHRINKING)
    assert (report.verdict, report.counterexample.case.scores) == ("RE", (600,))
    assert "SIGABRT" in dict(failure_rows(report, report.counterexample))["what happened"]
