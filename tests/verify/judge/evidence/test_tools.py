"""What a compiler, the sanitizer or a traceback says becomes one sentence at a line."""

import pytest

from tests.benchmarks.faulty import RIGHT
from tests.support import posix_only, require
from tests.verify.judge.programs import JAVA, PYTHON, C, bucket
from tests.verify.judge.support import SEARCH, case, told, warning_of
from verify.judge.render.wording import all_notes
from verify.judge.running.jobs import MB, Limits
from verify.problem.inputs import staircase


@pytest.mark.slow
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


@pytest.mark.slow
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
    report = judge(source, name, **SEARCH)
    assert (report.verdict, report.mistakes, report.edits) == ("CE", ["wrong-language"], [])
    assert told(report)[0].endswith("This is C++, so the file's name must end in .cpp.")


@pytest.mark.parametrize(("right", "wrong"), [("w, x;", "w, x\n\n"), ("stdio.h", "stdoi.h")])
def test_c_with_an_error_is_not_taken_for_cpp(grade, right, wrong):
    assert grade(C.replace(right, wrong), "live.c").mistakes == ["compile-error"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "line"), [("full-width-bracket.cpp", 14), ("misspelt-name.cpp", 13)]
)
def test_a_compile_error_reads_the_same_with_any_compiler(grade, monkeypatch, name, line):
    def findings(**environment):
        with monkeypatch.context() as patch:
            for variable, value in environment.items():
                patch.setenv(variable, value)
            return grade(*case(name), compile_flags=("-std=c++14",)).findings

    usual = findings(CXX="g++", LC_ALL="C.UTF-8")
    assert [each.lines for each in usual] == [(line,)]
    assert findings(CXX="g++", LC_ALL="C") == findings(CXX=require("clang++")) == usual


@posix_only
def test_a_right_format_that_old_mingw_warns_of_is_not_blamed(judge, stand_in):
    stand_in(
        "#!/bin/sh\n"
        "echo \"live.cpp:4:9: warning: unknown conversion type character 'l' in format\" >&2\n"
        "echo 'live.cpp:4:9: warning: too many arguments for format' >&2\n"
        'exec g++ "$@"\n'
    )
    report = judge(*case("right-lld.cpp"))
    assert (report.mistakes, report.lines) == (["no-minimum-winner"], [])


@pytest.mark.slow
def test_an_assertion_on_standard_output_is_read(judge):
    # This is what GCC 9's library does, and it flushes nothing.
    failed = "printf(\"queue.h:597: top(): Assertion '!this->empty()' failed.\\n\"); abort();"
    report = judge(bucket(step=f"\n#ifdef _GLIBCXX_DEBUG\n{failed}\n#endif\n"), sanitize=True)
    warning = warning_of(report, "undefined-behaviour")
    assert ("empty" in warning.sentence, warning.lines) == (True, (16,))


@pytest.mark.slow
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


@pytest.mark.slow
def test_a_fault_that_was_only_seen_names_no_mistake(judge):
    report = judge(*case("search-backwards.cpp"), sanitize=True)
    assert (report.mistakes, report.warnings) == ([], ["undefined-behaviour"])
    assert [each for each in told(report) if "outside an array" in each] == [
        "Also seen, on line 7: The program reads or writes outside an array here."
    ]
