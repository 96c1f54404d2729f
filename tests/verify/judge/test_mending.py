"""The line at fault, and the edit. `tests/benchmarks/mending.py` measures many more programs."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.benchmarks.faulty import RIGHT
from tests.verify.judge.conftest import MENDING, TESTS, new_lines
from tests.verify.judge.programs import JAVA, PYTHON, C
from tests.verify.judge.test_warnings import case
from verify.judge.mend.steps import KINDS
from verify.judge.render.story import advice, all_notes
from verify.judge.running.jobs import MB, Limits
from verify.judge.source.drafts import Draft, Splice
from verify.judge.source.languages import language_of
from verify.judge.source.syntax import Code
from verify.problem.inputs import staircase

pytestmark = pytest.mark.compiler


@pytest.mark.parametrize(
    ("name", "edits", "words"),
    [
        ("array-of-10005.cpp", {7: "int t[605],a[100005],n,w;"}, "Line 7: This array is too small"),
        ("comma-in-cin.cpp", {5: "std::cin >> n >> w;"}, "Line 5: A comma"),
        ("missing-return.cpp", {4: "void show(int k) {"}, "no return"),
        ("fclose-before-cout-flushes.cpp", {17: "// cout still holds the answer"}, "fclose shuts"),
        ("freopen-trailing-space.cpp", {4: 'freopen("live.in", "r", stdin);'}, "opens 'live.in '"),
        (
            "freopen-swapped-args.cpp",
            {4: 'freopen("live.in", "r", stdin);', 5: 'freopen("live.out", "w", stdout);'},
            "name must come first",
        ),
        (
            "scanf-format-and-float.cpp",
            {
                6: 'scanf("%d%lf", &n, &share);',
                7: "",
                11: "int k = p * share / 100 < 1 ? 1 : p * share / 100, s = 600;",
            },
            "Line 6: The format does not match",
        ),
        (
            "no-minimum-and-zero-missed.cpp",
            {12: "int k=max(1,i*w/100),sum=0;", 13: "for(int j=600;j>=0;j--){"},
            "at least one contestant wins. Line 13: A cutoff of 0 is never found.",
        ),
    ],
)
def test_the_edit_is_the_one_that_a_teacher_would_make(judge, tmp_path, name, edits, words):
    source, _ = case(name)
    report = judge(source, name, **MENDING)
    assert new_lines(report) == edits
    assert report.lines[0] in edits
    assert report.counterexample
    notes = " ".join(all_notes(report))
    assert words in notes
    assert re.search("With this change it (still )?scores 100", notes)
    assert "debug" not in notes + str(report.mistakes)
    assert ("array" in notes) == ("array" in name)
    assert (tmp_path / name).read_bytes() == source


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
    report = judge(RIGHT[name].replace(right, wrong).replace("\n", "\r\n"), name, **MENDING)
    [edit] = report.edits
    assert edit.new == RIGHT[name].split("\n")[edit.line - 1]
    assert (report.lines[0], report.mistakes) == (edit.line, mistakes)


def test_a_mended_program_that_is_still_slow_is_told_so(judge):
    source = RIGHT["sorting.py"].replace("reverse=True", "")
    options = MENDING | {"limits": Limits(1, 256 * MB), "tests": [TESTS[0], TESTS[17]]}
    report = judge(source, "live.py", **options)
    assert new_lines(report) == {6: "b.sort(reverse=True)"}
    assert report.mistakes == ["kth-lowest", "too-slow"]
    assert any("still too slow, and scores 50" in note for note in all_notes(report))


@pytest.mark.parametrize(
    ("name", "line", "words"),
    [
        ("missing-header.cpp", 2, "Add #include <cstdlib>"),
        ("name-clash.cpp", 4, "The name rank is already in use"),
        ("full-width-semicolon.cpp", 9, "Chinese punctuation"),
    ],
)
def test_a_compile_error_gets_a_plain_sentence_first(judge, name, line, words):
    report = judge(*case(name))
    first, second = all_notes(report)
    assert (report.verdict, report.lines) == ("CE", [line])
    assert words in first
    assert report.source.line(line).strip() in second


@pytest.mark.parametrize(
    ("source", "name", "line", "words"),
    [
        (PYTHON.replace("// 100", "/ 100"), "live.py", 6, "decimal point"),
        (PYTHON.replace("(*cutoffs", "(*cutofs"), "live.py", 7, "cutofs is not known"),
        (JAVA.replace("int[601]", "int[600]"), "live.java", 12, "outside an array"),
        (C.replace("seen[x]++;", "if (x = 600) seen[x]++;"), "live.c", 8, "It does not compare"),
    ],
    ids=["index", "name", "java", "assignment"],
)
def test_a_tools_message_becomes_a_sentence_at_a_line(judge, source, name, line, words):
    report = judge(source, name, given=(staircase(200, 50),), limits=Limits(10, 256 * MB))
    assert report.lines[0] == line
    assert words in report.diagnosis[0].sentence


def test_a_draft_keeps_the_originals_line_numbers():
    draft = Draft(("a", "  b", "c(", ")")).changed(
        [Splice(0, 1, "a\nx"), Splice(4, 5, ""), Splice(6, 10, "d")]
    )
    assert draft.lines == ("a\nx", "", "d", "")
    assert [draft.original_line(line) for line in (1, 2, 3, 4)] == [1, 1, 2, 3]


# Right programs, with a place for the lines that open the contest's files.
WITH_A_PLACE = {
    "live.c": C.replace("int n, w", "HERE\nint n, w"),
    "live.py": "HERE\n" + PYTHON,
    "live.java": JAVA.replace("Scanner in =", "HERE\nScanner in ="),
}


@pytest.mark.parametrize("name", WITH_A_PLACE)
def test_the_hint_that_opens_the_files_can_be_pasted(judge, name):
    options = {"io": "files", "tests": TESTS[:1], "limits": Limits(10, 256 * MB)}
    report = judge(WITH_A_PLACE[name].replace("HERE", ""), name, **options)
    example = dict(advice(report, report.findings[0]))["for example"]
    assert judge(WITH_A_PLACE[name].replace("HERE", example), name, **options).verdict == "AC"


@settings(max_examples=150)
@given(
    st.sampled_from(sorted(RIGHT)),
    st.integers(0, 600),
    st.integers(0, 30),
    st.text("；()[]{};,=\"'#\n xi1<-*"),
)
def test_no_source_is_too_broken_to_be_searched(name, at, length, junk):
    text, language = RIGHT[name][:at] + junk + RIGHT[name][at + length :], language_of(name)
    draft, code = Draft(tuple(text.split("\n"))), Code(text, language, 5, "n")
    for kind in (kind for kind in KINDS if language in kind.languages):
        assert all(
            len(draft.changed(change).lines) == len(draft.lines) for change in kind.find(code)
        )
