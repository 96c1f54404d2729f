"""One true account of each fault: the programs in `tests/cases/words`, and others like them."""

import re

import psutil
import pytest

from tests.benchmarks.faulty import RIGHT
from tests.support import CASES, command, require
from tests.verify.judge.conftest import MENDING, PLAIN, new_lines
from tests.verify.judge.programs import PYTHON, C, bucket
from tests.verify.judge.test_warnings import case
from verify.judge.advice.catalogue import CATALOGUE
from verify.judge.conclusions.findings import Role
from verify.judge.render.blocks import Shape, blocks_of
from verify.judge.render.story import to_go_over

pytestmark = pytest.mark.compiler

# The search finds nothing for these programs, and need not use its whole budget to show that.
BRIEF = MENDING | {"mend_budget": 4}
SCORES_100 = "With this change it scores 100."


def told(report):
    """Return every sentence, hint and warning, in the order of the report."""
    shown = (Shape.SENTENCE, Shape.ADVICE, Shape.WARNING)
    blocks = [block for block in blocks_of(report) if block.shape in shown]
    return [text for each in blocks for text in [each.text, *dict(each.rows).values()] if text]


# The changed lines, and all that is said.
MENDED = {
    "unknown-name.cpp": (
        {5: 'scanf("%d %d", &total, &rate);', 7: 'scanf("%d", &mark);'},
        ["Line 5: scanf_s is not known here: it is misspelt, or was never set up.", SCORES_100],
    ),
    "windows-format.cpp": (
        {
            5: 'scanf("%lld %lld", &total, &rate);',
            7: 'scanf("%lld", &mark);',
            11: 'printf("%lld ", v);',
        },
        ["Line 5: %I64d works only on Windows. For a long long, write %lld.", SCORES_100],
    ),
    "windows-format-edit.cpp": (
        {13: 'printf("%lld ", line);'},
        ["Line 13: %I64d works only on Windows. For a long long, write %lld.", SCORES_100],
    ),
    "assigns-in-if.cpp": (
        {6: "cin>>n>>w;//读入", 13: 'if(sum>=k){cout<<j<<" ";break;}'},
        [
            "Line 6: This line holds a Chinese punctuation mark. Switch to English input, and type"
            " it again.",
            "Line 13: A single = stores a value, but a comparison is needed here.",
            SCORES_100,
        ],
    ),
    "unset-wrong-name.cpp": (
        {4: "int total, rate, best = 0, worst = 600;"},
        ["Line 4: Nothing gives a starting value to best, worst.", SCORES_100],
    ),
    "unset-bounds.cpp": (
        {6: "int people, percent, score, hi = 0, lo = 600;"},
        ["Line 6: Nothing gives a starting value to hi, lo.", SCORES_100],
    ),
    "said-twice.cpp": (
        {10: "sort(box + 1, box + k + 1, higher);", 11: "int q = max(1, k * percent / 100);"},
        [
            "Line 10: The sort does not cover just the scores that have been read.",
            "Line 11: The quota must be the number of scores so far, times the percent, divided by"
            " 100. It is a whole number, and at least 1.",
            SCORES_100,
        ],
    ),
    "one-cell-short.cpp": (
        {2: "int tally[601];"},
        [
            "Line 2: This array is too small.",
            "With this change it still scores 100, and no fault is found.",
            "No test shows this fault here, but it can fail on another computer.",
        ],
    ),
    "never-advances.cpp": (
        {6: "for (int p = 1; p <= n; p++) {"},
        ["Line 6: This loop never changes p.", SCORES_100],
    ),
}


@pytest.mark.parametrize("name", MENDED)
def test_an_edits_own_sentence_is_the_only_one(judge, name):
    edits, sentences = MENDED[name]
    report = judge(*case(name), **MENDING)
    assert new_lines(report) == edits
    assert [re.sub("it still scores 100, .*", "it scores 100.", each) for each in told(report)] == [
        re.sub("it still scores 100, .*", "it scores 100.", each) for each in sentences
    ]
    assert report.warnings == (["undefined-behaviour"] if report.verdict == "AC" else [])


def test_a_program_that_prints_for_ever_costs_the_judge_little_memory(tmp_path):
    require("g++")
    words = command("verify", "check", CASES / "words/never-advances.cpp")
    process, peak = psutil.Popen(words, cwd=tmp_path), 0
    while process.poll() is None:
        peak = max(peak, process.memory_info().rss)
        psutil.wait_procs([process], timeout=0.05)
    assert 0 < peak < 300 << 20


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("bucket.cpp", "cout", "cuot"),
        ("bucket.cpp", "namespace std", "namespace sdt"),
        ("bucket.cpp", "main", "mian"),
        ("bucket.c", "scanf", "scanf_s"),
        ("heaps.cpp", "push", "psuh"),
        ("heaps.py", "append", "apend"),
    ],
)
def test_a_misspelt_name_is_mended_wherever_it_stands(judge, name, right, wrong):
    source = RIGHT[name].replace("bits/stdc++.h", "iostream")
    report = judge(source.replace(right, wrong), name, **PLAIN)
    lines = {at: line.strip() for at, line in enumerate(source.split("\n"), 1) if right in line}
    assert new_lines(report) == lines
    assert f"{wrong.split()[-1]} is not known here" in told(report)[0]
    assert told(report)[1:] == [SCORES_100]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("live.c", case("wrong-extension.c")[0]),
        ("live.c", RIGHT["bucket.cpp"]),
        ("live.c", bucket().replace("seen[x]++;", "seen[x]++")),
        ("live.py", RIGHT["heaps.cpp"]),
    ],
    ids=["iostream", "every header", "with an error of its own", "named .py"],
)
def test_cpp_under_another_name_is_told_to_be_renamed(judge, name, source):
    require("g++")
    report = judge(source, name, **PLAIN)
    assert (report.verdict, report.mistakes, report.edits) == ("CE", ["wrong-language"], [])
    assert told(report)[0].endswith("This is C++, so the file's name must end in .cpp.")


@pytest.mark.parametrize(("right", "wrong"), [("w, x;", "w, x\n\n"), ("stdio.h", "stdoi.h")])
def test_c_with_an_error_is_not_taken_for_cpp(judge, right, wrong):
    assert judge(C.replace(right, wrong), "live.c").mistakes == ["compile-error"]


def test_an_edit_leaves_no_format_that_only_happens_to_work(judge):
    source = case("windows-format-edit.cpp")[0].replace(b"%I64d", b"%lf")
    assert new_lines(judge(source, **PLAIN)) == {13: 'printf("%lld ", line);'}


def test_one_sentence_serves_for_like_edits(judge):
    source = C.replace('"%d", &x', '"%d", x').replace("&n, &w", "&n, w")
    report = judge(source, "live.c", **PLAIN)
    assert sorted(new_lines(report)) == [5, 7]
    assert told(report) == [
        "Line 5: scanf needs & in front of the variable that it reads.",
        SCORES_100,
    ]


def test_a_fault_that_was_only_seen_names_no_mistake(judge):
    report = judge(*case("search-backwards.cpp"), **BRIEF)
    assert (report.mistakes, report.warnings) == ([], ["undefined-behaviour"])
    assert [each for each in told(report) if "outside an array" in each] == [
        "Also seen, on line 7: The program reads or writes outside an array here."
    ]


def test_a_wrong_shape_is_said_first(judge):
    report = judge(*case("other-problem.cpp"), **BRIEF)
    assert told(report)[0] == "It prints one number, where n are needed."
    assert (report.mistakes, len(report.counterexample.case)) == (["too-few-numbers"], 2)
    assert "Also seen, on line 10: A number grows too large for its type here." in told(report)


@pytest.mark.parametrize(
    ("show", "first"),
    [
        ('printf("%d\\n", x + 1);', "The layout of the output is wrong."),
        ('if (p != 3) printf("%d ", x + 1);', "wrong number of cutoffs: 2, where n is 3."),
    ],
)
def test_shrinking_keeps_a_wrong_shape_in_view(judge, show, first):
    report = judge(bucket(show=show))
    assert report.counterexample.has_wrong_shape
    assert told(report)[0].endswith(first)


def test_with_no_edit_the_failing_input_is_followed_by_an_idea_and_a_program(judge):
    report = judge(*case("needs-a-new-idea.cpp"), **BRIEF)
    *_, working, _, idea, program = blocks_of(report)
    assert (working.shape, program.shape) == (Shape.WORKING, Shape.TESTED_CODE)
    assert "count how many have each score" in idea.text
    assert told(report)[:-1] == ["No small change was found that mends it."]
    [(_, title, students)] = to_go_over([report])
    assert ("new idea" in title, students, report.mistakes) == (True, ["needs-a-new-idea"], [])
    assert judge(program.text).verdict == "AC"


@pytest.mark.parametrize(
    ("source", "options"),
    [(PYTHON, {"io": "files"}), (PYTHON + "raise SystemExit(sum([7, 7]))", {})],
    ids=["wrong streams", "bad ending"],
)
def test_a_program_whose_cutoffs_are_right_needs_no_new_idea(judge, source, options):
    report = judge(source, "live.py", **PLAIN | options | {"mend_budget": 0.01})
    assert (report.score, report.edits) == (0, [])
    assert Role.IDEA not in [each.role for each in report.findings]


def test_no_hint_supposes_a_name_or_a_container():
    """Only a mistake that is named for an array or a sort may speak of one."""
    for mistake in CATALOGUE:
        words = set(re.findall(r"[\w-]+", f"{mistake.why} {mistake.hint}".lower()))
        supposed = {"p", "k", "i", "k-th", "heap", "array", "list", "scan", "sort"}
        assert words & supposed <= set(mistake.slug.split("-")), mistake.slug
