"""No false word: programs that tempt the judge to say more than it knows."""

import re

import pytest

from tests.verify.judge.conftest import PLAIN, new_lines
from tests.verify.judge.programs import PYTHON, C, bucket
from tests.verify.judge.test_warnings import case
from verify.judge.conclusions.findings import Edit, Evidence, Finding, Role, conclude
from verify.judge.render.story import advice, all_notes, failure_rows, sentence

pytestmark = pytest.mark.compiler


def words(report):
    """Return all that a student is told."""
    rows = [text for each in report.findings for _, text in advice(report, each)]
    return " ".join([*all_notes(report), *rows])


# The lines that are edited, the mistakes, what must be said, and what must not.
MENDED = {
    "guarded-freopen.cpp": ([14], "rank-off-by-one", "", "in.txt"),
    "guarded-open.py": ([8], "kth-lowest", "", "in.txt"),
    "guarded-include.cpp": ([15], "wrong-word", "wrong variable", "header"),
    "stray-backslash.cpp": ([19], "compile-error", "backslash", "Chinese"),
    "not-one-step-late.cpp": (
        [11, 12],
        "sort-range wrong-quota",
        "The quota must be",
        "add the score",
    ),
    "format-is-no-array.cpp": ([5], "misused-io", "5: The format", "array"),
    "prints-an-address.c": (
        [12],
        "misused-io",
        "Take out the &",
        "no value|never set|starting value",
    ),
    "array-among-other-names.cpp": ([4], "size-limit", "too small", "No small change"),
    "rate-kept-as-float.cpp": ([7, 11], "float-quota", "floating point", "No small change"),
    "sort-range.cpp": ([9], "sort-range", "", "add the score"),
    "chinese-prompt.py": ([2, 3], "debug-output", "", "No small change"),
    "counts-never-zeroed.cpp": ([3], "unset-value", "starting value to tally", "too large"),
    "short-gbk-comment.cpp": ([9], "no-minimum-winner", "", "No small change"),
}
NEED_CHECKS = ("format-is-no-array.cpp", "counts-never-zeroed.cpp")


@pytest.mark.parametrize("name", MENDED)
def test_a_mended_program_is_told_only_what_the_edit_bears_out(judge, name):
    lines, mistakes, said, unsaid = MENDED[name]
    report = judge(*case(name), **PLAIN | {"sanitize": name in NEED_CHECKS})
    assert (sorted(new_lines(report)), sorted(report.mistakes)) == (lines, mistakes.split())
    assert report.lines[0] in lines
    assert said in words(report)
    assert not re.search(unsaid, words(report))


def test_a_rewrite_is_not_attempted(judge):
    report = judge(*case("unfinished-buckets.cpp"), **PLAIN | {"mend_budget": 10})
    assert (report.mistakes, report.edits, report.lines) == (["never-sorted"], [], [])


def test_a_warning_whose_removal_mends_some_runs_is_a_cause(judge):
    source = bucket(top="#define S (s + (p == 700))").replace('"%d ", s', '"%d ", S')
    report = judge(
        source.replace('"%d %d", &n, &w', '"%d %d", &n, w'), **PLAIN | {"mend_budget": 2}
    )
    assert (report.lines, report.mistakes, report.edits) == ([9], ["misused-io"], [])
    assert "Also seen, on line 9" not in words(report)


def test_a_warning_in_a_program_with_more_faults_is_only_also_seen(judge):
    report = judge(*case("comma-and-more.cpp"), **PLAIN | {"mend_budget": 1})
    assert "misused-io" not in report.mistakes
    assert "Also seen, on line 6: A comma" in words(report)


def test_chinese_text_is_not_garbled(judge):
    assert "// 桶" in judge(*case("short-gbk-comment.cpp")).source.line(4)
    report = judge(f'print("a{"请输入人数和获奖率" * 30}")', "live.py", shrink_budget=0)
    rows = dict(failure_rows(report, report.counterexample))
    for label in ("your output", "you printed"):
        assert re.fullmatch("a[请输入人数和获奖率]+( ...)?", rows[label])


WRONG_C = C.replace("k > 0", "k > 1")
WRONG_PYTHON = PYTHON.replace("[-max", "[1 - max")


@pytest.mark.parametrize(
    ("name", "source"),
    [
        (
            "a.c",
            WRONG_C.replace("int n,", 'if (getenv("LOCAL")) freopen("a", "r", stdin);\nint n,'),
        ),
        (
            "a.c",
            WRONG_C.replace("int n,", '\n#if 0\nfreopen("Live.in", "r", stdin);\n#endif\nint n,'),
        ),
        ("a.c", WRONG_C + 'void show(void) { printf("%d", seen); }\n'),
        ("a.c", WRONG_C.replace("seen[x]++;", 'seen[x]++; if (n < 0) scanf("%d", x);')),
        ("a.cpp", bucket("1 + p * w / 100", top="int unused() { rand(); }")),
        ("a.py", 'import sys\ntry: sys.stdin = open("in")\nexcept OSError: pass\n' + WRONG_PYTHON),
        ("a.py", 'log = open("log.txt", "w")\n' + WRONG_PYTHON),
    ],
    ids=["guard", "preprocessor", "function", "branch", "return", "caught", "log"],
)
def test_code_that_does_no_harm_is_not_blamed_even_with_no_search(judge, name, source):
    header = "#include <stdlib.h>\n" if name == "a.c" else ""
    report = judge(header + source, name)
    blamed = [each for each in report.findings if each.lines and each.role is not Role.ALSO_SEEN]
    assert (report.verdict, blamed, report.warnings) == ("WA", [], [])
    assert not {"wrong-file-name", "misused-io", "missing-return"} & set(report.mistakes)


@pytest.mark.parametrize(
    "counts",
    [
        "int seen[601];",
        "int *seen = new int[601];",
        "int seen[601]; std::fill(seen, seen + 600, 0);",
    ],
)
def test_memory_with_no_value_is_found_wherever_it_is(judge, counts):
    report = judge(
        bucket(start=counts).replace("int seen[601];\nint main", "int main"), sanitize=True
    )
    assert "undefined-behaviour" in report.warnings
    assert re.search("never given a value|before it has been given a value", words(report))


def test_a_program_that_cannot_share_a_file_is_still_searched(judge):
    source = C.replace("seen", "new").replace("k > 0", "k >= 0")  # A keyword of C++.
    assert new_lines(judge(source, "live.c", **PLAIN)) == {10: "while (k > 0) k -= new[--s];"}


def test_a_large_array_is_not_blamed_for_a_wrong_answer(judge):
    report = judge(bucket("p * w / 100", top="int big[100000000];"))
    assert (report.mistakes, report.warnings) == (["no-minimum-winner"], ["declared-memory"])


SOLE = Finding(Role.SOLE_CAUSE, "sole", "Sole.", lines=(2,), name="big")
SHAPE = Finding(Role.SHAPE, "shape", "Shape.")
MODEL = Finding(Role.CAUSE, "model", "Model.")
EDIT = Finding(Role.CAUSE, "edit", "Edit.", (7,), Evidence.EDIT, (Edit(7, "a", "b"),))
LIKE_EDIT = Finding(Role.CAUSE, "edit", "Edit.", (9,), Evidence.EDIT, (Edit(9, "a", "b"),))
CRASH = Finding(Role.SYMPTOM, "crash", "Crash.", (5,), Evidence.TOOL)
WARNED = Finding(Role.ALSO_SEEN, "warned", "Warned.", (5,), Evidence.TOOL)
SLOW = Finding(Role.SLOWNESS, "slow", "Slow.")
IDEA, QUICKER = (Finding(Role.IDEA, sentence=text) for text in ("Idea.", "Quicker."))
UNDEFINED = Finding(Role.WARNING, "undefined", "Undefined.", evidence=Evidence.TOOL)
SAME_ARRAY = Finding(Role.WARNING, "memory", "Memory.", lines=(2,), name="big")
SAME_LINE = Finding(Role.WARNING, "other", "Other.", lines=(2,), name="small")


@pytest.mark.parametrize(
    ("findings", "said"),
    [
        ([SLOW, WARNED, MODEL, SHAPE], "Shape. Model. Also seen, on line 5: Warned. Slow."),
        ([MODEL, WARNED, CRASH, SHAPE, UNDEFINED, SLOW, EDIT, LIKE_EDIT], "Line 7: Edit. Slow."),
        ([CRASH, MODEL, UNDEFINED, IDEA, SAME_ARRAY, SOLE], "Line 2: Sole."),
        ([SOLE, EDIT, UNDEFINED, SAME_ARRAY], "Line 7: Edit."),
        ([SOLE, SAME_LINE], "Line 2: Sole. Line 2: Other."),
        ([CRASH, SHAPE], "Shape. Line 5: Crash."),
        ([CRASH, MODEL], "Model. Also seen, on line 5: Crash."),
        ([IDEA, SLOW, QUICKER], "Slow. Idea."),
    ],
)
def test_the_best_evidence_decides(findings, said):
    assert " ".join(sentence(each) for each in conclude(findings) if each.sentence) == said


def test_a_starting_value_goes_where_the_variable_is_declared(judge):
    # The compiler warns at the loop, and a reset before the loop would mend it too.
    top = """extern int seen[601];
int from(int s) {
    int sum;
    for (; s <= 600; s++) sum += seen[s];
    return sum;
}"""
    source = bucket(top=top).replace("total += seen[s]", "total = from(s)")
    assert new_lines(judge(source, **PLAIN | {"sanitize": True})) == {6: "int sum = 0;"}
