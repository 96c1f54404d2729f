"""Compilers other than the one at hand, as far as a script round g++ can stand in for them."""

import pytest

from tests.support import CASES, posix_only, require
from tests.verify.judge.conftest import MENDING, PLAIN, new_lines, warning_of
from tests.verify.judge.programs import HEADERS, bucket
from tests.verify.judge.test_warnings import case
from verify.judge.building.builder import Builder
from verify.judge.building.program import Rules
from verify.judge.render.story import all_notes
from verify.judge.source import languages
from verify.judge.source.files import Source

pytestmark = [pytest.mark.compiler, posix_only]


def test_a_header_that_cannot_be_loaded_changes_nothing(pool, stand_in):
    stand_in((CASES / "compilers/g++-broken-header").read_bytes())
    builder = Builder(pool, Rules())
    source = Source(
        "", "a.cpp", languages.CPP, bucket().replace(HEADERS, "#include <bits/stdc++.h>")
    )
    assert [builder.build(source).newer_standard for _ in range(4)] == [None] * 4


def test_a_program_that_needs_more_than_the_light_header_gets_its_checks_and_edit(judge):
    def judged(**parts):
        source = bucket(top="std::map<int, int> none;", **parts)
        return judge(source.replace(HEADERS, "#include <bits/stdc++.h>"), **MENDING)

    assert warning_of(judged(end="n = none.end()->second;"), "undefined-behaviour").lines == (19,)
    assert list(new_lines(judged(scan="s = 600; s > 0; s--"))) == [14]


def test_a_flag_that_is_ignored_is_no_check(judge, stand_in):
    stand_in((CASES / "compilers/g++-no-bounds").read_bytes())
    [note] = judge(*case("one-cell-short.cpp"), sanitize=True).notes
    assert note.startswith("This compiler cannot check array indices")
    assert "containers" not in note
    assert "undefined-behaviour" in judge(*case("counts-never-zeroed.cpp"), sanitize=True).warnings


def test_a_right_format_that_old_mingw_warns_of_is_not_blamed(judge, stand_in):
    stand_in(
        "#!/bin/sh\n"
        "echo \"live.cpp:4:9: warning: unknown conversion type character 'l' in format\" >&2\n"
        "echo 'live.cpp:4:9: warning: too many arguments for format' >&2\n"
        'exec g++ "$@"\n'
    )
    report = judge(*case("right-lld.cpp"))
    assert (report.mistakes, report.lines) == (["no-minimum-winner"], [])


def test_an_assertion_on_standard_output_is_read(judge):
    # This is what GCC 9's library does, and it flushes nothing.
    failed = "printf(\"queue.h:597: top(): Assertion '!this->empty()' failed.\\n\"); abort();"
    report = judge(bucket(step=f"\n#ifdef _GLIBCXX_DEBUG\n{failed}\n#endif\n"), sanitize=True)
    warning = warning_of(report, "undefined-behaviour")
    assert ("empty" in warning.sentence, warning.lines) == (True, (16,))


@pytest.mark.parametrize(
    ("name", "line"), [("full-width-bracket.cpp", 14), ("misspelt-name.cpp", 13)]
)
def test_a_compile_error_reads_the_same_with_any_compiler(judge, monkeypatch, name, line):
    def told(**environment):
        with monkeypatch.context() as patch:
            for variable, value in environment.items():
                patch.setenv(variable, value)
            report = judge(*case(name), **PLAIN)
        return all_notes(report)[0], new_lines(report)

    usual = told(CXX="g++", LC_ALL="C.UTF-8")
    assert list(usual[1]) == [line]
    assert told(CXX="g++", LC_ALL="C") == told(CXX=require("clang++")) == usual
