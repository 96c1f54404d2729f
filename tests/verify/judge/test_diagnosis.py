import re
from itertools import combinations

import pytest

from tests.verify.judge.conftest import TESTS, warning_of
from tests.verify.judge.programs import FLOAT_QUOTA, PYTHON, WRONG, bucket, resort
from verify.judge.advice.catalogue import CATALOGUE
from verify.judge.examining.hunt import telling_inputs
from verify.judge.render.story import all_notes
from verify.judge.running.jobs import MB, Limits
from verify.problem.models import MODELS

pytestmark = pytest.mark.compiler


def test_every_modelled_mistake_has_a_real_program():
    named = {slug for _, slugs, _ in WRONG.values() for slug in slugs}
    assert {mistake.slug for mistake in CATALOGUE if mistake.models} <= named


def test_the_telling_inputs_tell_all_mistakes_apart():
    outputs = {name: [list(MODELS[name](case)) for case in telling_inputs()] for name in MODELS}
    for one, other in combinations(MODELS, 2):
        assert one.split(":")[0] == other.split(":")[0] or outputs[one] != outputs[other]


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_program_is_shrunk_and_named(judge, name):
    source, mistakes, longest = WRONG[name]
    report = judge(source)
    assert (report.verdict, report.mistakes) == ("WA", mistakes)
    assert len(report.counterexample.case) <= longest


@pytest.mark.parametrize(
    ("source", "name", "mistakes"),
    [
        (bucket(end="return 1;"), "live.cpp", ["bad-ending"]),
        (PYTHON + "input()", "live.py", ["bad-ending"]),
        # These also fail after a right answer, but mending the ending would not be the cure.
        (bucket(show='printf("%d ", x);', end="return 1;"), "live.cpp", []),
        (bucket(end="return seen[600] > 0;"), "live.cpp", []),
    ],
    ids=["return-1", "input", "also-wrong", "only-sometimes"],
)
def test_a_right_answer_with_a_bad_ending(judge, source, name, mistakes):
    report = judge(source, name)
    assert (report.verdict, report.mistakes) == ("RE", mistakes)


@pytest.mark.parametrize("product", ["p * w * 0.01", "p * w / 100.0"])
def test_safe_floating_point_gets_no_name(judge, product):
    report = judge(bucket(f"std::max(1, (int)({product}))"), hunt_budget=60)
    assert (report.verdict, report.score, report.mistakes) == ("AC", 100, [])


def test_the_hunt_goes_on_at_100_points(judge):
    report = judge(bucket(step="if (w == 23 && p > 40) x = seen[600]++;"), hunt_budget=60)
    assert (report.verdict, report.score) == ("WA", 100)
    assert (len(report.counterexample.case), report.counterexample.case.percent) == (41, 23)


def test_a_slow_program_is_hunted_and_measured(judge):
    report = judge(resort(FLOAT_QUOTA), tests=[TESTS[0], TESTS[17]], limits=Limits(0.5, 256 * MB))
    assert [test.verdict for test in report.tests] == ["AC", "TLE"]
    assert (report.verdict, report.mistakes) == ("WA", ["float-quota", "too-slow"])
    assert report.counterexample.case.text == f"50 58\n{'1 ' * 28}{'0 ' * 21}0\n"
    assert re.search(r"like test 2, .* n = [\d,]+\.", all_notes(report)[-3])
    assert "std::sort" in report.source.line(report.lines[0])


def test_a_failure_that_only_size_triggers(judge):
    source = PYTHON.replace("    bisect", "    [0][p // 1001]\n    bisect")
    report = judge(source, "live.py")
    assert (report.verdict, report.mistakes) == ("RE", ["size-limit"])
    assert len(report.counterexample.case) == 1001
    assert "passes with n = 1,000 and fails with n = 1,001" in all_notes(report)[0]


def test_a_program_that_varies_is_reported_as_that(judge):
    report = judge("import os\nprint(int.from_bytes(os.urandom(8)))", "live.py")
    assert "unrepeatable" in report.mistakes


@pytest.mark.parametrize(
    ("source", "culprit", "words"),
    [
        (bucket(top="int a[2000];", step="a[p] = x;"), "a[p] = x;", "outside an array"),
        (bucket(top="int f() { rand(); }", step="f();"), "int f() {", "no return"),
    ],
    ids=["out-of-bounds", "no-return"],
)
def test_the_sanitizer_points_to_the_line(judge, source, culprit, words):
    line = next(at for at, text in enumerate(source.splitlines(), 1) if culprit in text)
    report = judge(source, sanitize=True, compile_flags=("-O0",))
    assert warning_of(report, "undefined-behaviour").lines[0] == line
    assert words in " ".join(all_notes(report))


def test_a_sanitizer_note_changes_neither_score_nor_verdict(judge):
    # The fault exists in the sanitizer's build alone, so the ordinary one is well defined.
    fault = "\n#ifdef __SANITIZE_ADDRESS__\nif (seen[x + 601]) x = 0;\n#endif\n"
    report = judge(bucket(step=fault), sanitize=True)
    assert (report.verdict, report.score, report.mistakes) == ("AC", 100, [])
    assert "outside an array" in warning_of(report, "undefined-behaviour").sentence
