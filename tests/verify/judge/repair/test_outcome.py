"""What is said after a search."""

import re

import pytest

from tests.benchmarks.faulty import RIGHT
from tests.verify.judge.programs import PYTHON, C, bucket, with_macro
from tests.verify.judge.repair.support import with_edits
from tests.verify.judge.support import (
    SANITIZED_SEARCH,
    SEARCH,
    TESTS,
    TIMED,
    all_said,
    case,
    new_lines,
    told,
)
from verify.judge.conclusions.findings import Role
from verify.judge.render.blocks import Shape, blocks_of
from verify.judge.render.wording import all_notes, to_go_over
from verify.judge.repair import (
    arrays,
    compiling,
    expressions,
    names,
    numbers,
    quota,
    sorting,
    statements,
    streams,
)
from verify.judge.running.jobs import MB, Limits

SCORES_100 = "With this change it scores 100."
CHECKED = {"sanitize": True, "limits": Limits(3, 256 * MB)}
LONG = {"tests": [TESTS[0], TESTS[17]], "limits": Limits(3, 256 * MB)}
OPEN_INPUT, OPEN_OUTPUT = 'freopen("live.in", "r", stdin);', 'freopen("live.out", "w", stdout);'

# For each program: how it is examined, its edits, its mistakes, and how each sentence starts.
FIXED = {
    "array-of-10005.cpp": (
        LONG,
        [(arrays.array_sizes, {7: "int t[605],a[100005],n,w;"})],
        {"size-limit": "Line 7: This array is too small."},
    ),
    "array-among-other-names.cpp": (
        {},
        [(arrays.array_sizes, {4: "int n, w, in[100005];"})],
        {"size-limit": "Line 4: This array is too small."},
    ),
    "chinese-prompt.py": (
        {},
        [
            (
                streams.extra_words,
                {
                    2: "n, w = map(int, input().split())",
                    3: "scores = list(map(int, input().split()))",
                },
            )
        ],
        {"debug-output": "Line 2: "},
    ),
    "comma-in-cin.cpp": (
        {},
        [(streams.commas, {5: "std::cin >> n >> w;"})],
        {"misused-io": "Line 5: A comma"},
    ),
    "counts-never-zeroed.cpp": (
        CHECKED,
        [(statements.starting_values, {3: "int given[100005], tally[601] = {0}, total, rate;"})],
        {"unset-value": "Line 3: Nothing gives a starting value to tally."},
    ),
    "fclose-before-cout-flushes.cpp": (
        {},
        [(streams.closings, {17: "// cout still holds the answer"})],
        {"no-output": "Line 17: fclose shuts"},
    ),
    "format-is-no-array.cpp": (
        CHECKED,
        [(streams.formats, {5: 'scanf("%d%lf", &n, &w);'})],
        {"misused-io": "Line 5: The format does not match"},
    ),
    "freopen-swapped-args.cpp": (
        {},
        [(streams.file_names, {4: OPEN_INPUT, 5: OPEN_OUTPUT})],
        {"wrong-file-name": "Line 4: .*name must come first"},
    ),
    "freopen-trailing-space.cpp": (
        {},
        [(streams.file_names, {4: OPEN_INPUT})],
        {"wrong-file-name": "Line 4: It opens 'live.in '"},
    ),
    "guarded-include.cpp": (
        {},
        [(names.variables, {15: "sum+=t[j];"})],
        {"wrong-word": "Line 15: .*wrong variable"},
    ),
    "guarded-open.py": (
        {},
        [(sorting.other_ends, {8: 'print(r[-max(1, p * w // 100)], end=" ")'})],
        {"kth-lowest": "Line 8: "},
    ),
    "missing-return.cpp": (
        CHECKED,
        [(statements.returns, {4: "void show(int k) {"})],
        {"missing-return": "Line 4: .*no return"},
    ),
    "never-advances.cpp": (
        {"tests": TESTS[:1], "extra": ()},
        [(statements.loop_steps, {6: "for (int p = 1; p <= n; p++) {"})],
        {"too-many-numbers": "Line 6: This loop never changes p."},
    ),
    "not-one-step-late.cpp": (
        {},
        [
            (quota.quotas, {12: "int k = max(1, t * w / 100);"}),
            (numbers.sort_ranges, {11: "sort(v + 1, v + t + 1, higher);"}),
        ],
        {"sort-range": "Line 11: The sort does not", "wrong-quota": "Line 12: The quota must be"},
    ),
    "prints-an-address.c": (
        {},
        [(streams.addresses, {12: 'printf("%d ", cut);'})],
        {"misused-io": "Line 12: .*Take out the &"},
    ),
    "rate-kept-as-float.cpp": (
        {},
        [(quota.quotas, {7: "share = x;", 11: "int need = p * share / 100, cut = 601;"})],
        {"float-quota": "Line (7|11): The quota is computed in floating point"},
    ),
    "said-twice.cpp": (
        CHECKED,
        [
            (quota.quotas, {11: "int q = max(1, k * percent / 100);"}),
            (numbers.sort_ranges, {10: "sort(box + 1, box + k + 1, higher);"}),
        ],
        {"sort-range": "Line 10: The sort does not", "wrong-quota": "Line 11: The quota must be"},
    ),
    "scanf-format-and-float.cpp": (
        {},
        [
            (streams.formats, {6: 'scanf("%d%lf", &n, &share);'}),
            (
                quota.quotas,
                {7: "", 11: "int k = p * share / 100 < 1 ? 1 : p * share / 100, s = 600;"},
            ),
        ],
        {"misused-io": "Line 6: The format does not match", "wrong-quota": "Line 11: The quota"},
    ),
    "short-gbk-comment.cpp": (
        {},
        [(quota.minimum, {9: "int k = p * w / 100 < 1 ? 1 : p * w / 100, t = 0; // 桶"})],
        {"no-minimum-winner": "Line 9: "},
    ),
    "sort-range.cpp": (
        {},
        [(numbers.sort_ranges, {9: "std::sort(v + 1, v + p + 1, std::greater<int>());"})],
        {"sort-range": "Line 9: The sort does not"},
    ),
    "stray-backslash.cpp": (
        {"compile_flags": ("-std=c++14",)},
        [(compiling.stray_characters, {19: 'cout<<"\\n";'})],
        {"compile-error": "Line 19: This line holds a backslash"},
    ),
    "unknown-name.cpp": (
        {},
        [(compiling.spellings, {5: 'scanf("%d %d", &total, &rate);', 7: 'scanf("%d", &mark);'})],
        {"compile-error": "Line 5: scanf_s is not known here"},
    ),
    "unset-bounds.cpp": (
        CHECKED,
        [(statements.starting_values, {6: "int people, percent, score, hi = 0, lo = 600;"})],
        {"unset-value": "Line 6: Nothing gives a starting value to hi, lo."},
    ),
    "windows-format.cpp": (
        {},
        [
            (
                streams.windows_formats,
                {
                    5: 'scanf("%lld %lld", &total, &rate);',
                    7: 'scanf("%lld", &mark);',
                    11: 'printf("%lld ", v);',
                },
            )
        ],
        {"misused-io": "Line 5: %I64d works only on Windows."},
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", FIXED)
def test_each_edit_has_one_sentence_and_nothing_else_is_blamed(judge, name):
    """The program is really examined. Its edits are given, so that no search is needed."""
    options, edits, sentences = FIXED[name]
    report = with_edits(judge(*case(name), **options), *edits)
    *said, outcome = told(report)
    assert (report.mistakes, outcome) == (list(sentences), SCORES_100)
    for wanted, sentence in zip(sentences.values(), said, strict=True):
        assert re.match(wanted, sentence)


def test_one_sentence_serves_for_like_edits(judge):
    source = C.replace('"%d", &x', '"%d", x').replace("&n, &w", "&n, w")
    edit = streams.ampersands, {5: 'scanf("%d %d", &n, &w);', 7: 'scanf("%d", &x);'}
    assert told(with_edits(judge(source, "live.c"), edit)) == [
        "Line 5: scanf needs & in front of the variable that it reads.",
        SCORES_100,
    ]


@pytest.mark.slow
def test_a_fault_that_no_test_shows_is_fixed_and_stays_a_warning(judge):
    report = judge(*case("one-cell-short.cpp"), **SANITIZED_SEARCH)
    assert (new_lines(report), report.warnings) == ({2: "int tally[601];"}, ["undefined-behaviour"])
    assert told(report) == [
        "Line 2: This array is too small.",
        "With this change it still scores 100, and no fault is found.",
        "No test shows this fault here, but it can fail on another computer.",
    ]


NOT_FOUND = "No small change was found that fixes it."


def test_a_partial_fix_gives_its_line_and_no_edit(judge):
    source = with_macro("(s + (p == 700))", "").replace("k > 0", "k >= 0")
    report = judge(source, "live.c", kinds=(expressions.comparisons,), **SEARCH)
    assert (report.lines, report.edits, NOT_FOUND in all_notes(report)) == ([13], [], True)
    assert "makes many more answers right, but not all" in " ".join(all_notes(report))


@pytest.mark.slow
def test_a_warning_whose_removal_fixes_some_runs_is_a_cause(judge):
    source = bucket(top="#define S (s + (p == 700))").replace('"%d ", s', '"%d ", S')
    report = judge(
        source.replace('"%d %d", &n, &w', '"%d %d", &n, w'), **SEARCH | {"repair_budget": 2}
    )
    assert (report.lines, report.mistakes, report.edits) == ([9], ["misused-io"], [])
    assert "Also seen, on line 9" not in all_said(report)


@pytest.mark.slow
def test_a_warning_in_a_program_with_more_faults_is_only_also_seen(judge):
    report = judge(*case("comma-and-more.cpp"), **SEARCH | {"repair_budget": 1})
    assert "misused-io" not in report.mistakes
    assert "Also seen, on line 6: A comma" in all_said(report)


# The search finds nothing for these programs, and need not use its whole budget to show that.
BRIEF = SANITIZED_SEARCH | {"repair_budget": 4}


@pytest.mark.slow
def test_with_no_edit_the_failing_input_is_followed_by_an_idea_and_a_program(judge, grade):
    report = judge(*case("needs-a-new-idea.cpp"), **BRIEF)
    *_, working, _, idea, program = blocks_of(report)
    assert (working.shape, program.shape) == (Shape.WORKING, Shape.TESTED_CODE)
    assert "count how many have each score" in idea.text
    assert told(report)[:-1] == ["No small change was found that fixes it."]
    [(_, title, students)] = to_go_over([report])
    assert ("new idea" in title, students, report.mistakes) == (True, ["needs-a-new-idea"], [])
    assert grade(program.text).verdict == "AC"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "options"),
    [(PYTHON, {"io": "files"}), (PYTHON + "raise SystemExit(sum([7, 7]))", {})],
    ids=["wrong streams", "bad ending"],
)
def test_a_program_whose_cutoffs_are_right_needs_no_new_idea(judge, source, options):
    report = judge(source, "live.py", **SEARCH | options | {"repair_budget": 0.01})
    assert (report.score, report.edits) == (0, [])
    assert Role.IDEA not in [each.role for each in report.findings]


@pytest.mark.slow
def test_a_slow_program_that_no_edit_fixes_gets_one_idea(judge):
    source = RIGHT["sorting.py"].replace("b[k-1]", "b[k-1] ^ 21")
    report = judge(source, "a.py", **SEARCH | TIMED | {"repair_budget": 0.01})
    assert "sorted again" in " ".join(all_notes(report))
    assert len([finding for finding in report.findings if finding.code]) == 1
