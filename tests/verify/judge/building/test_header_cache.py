import re

import pytest

from tests.support import ANSWER, SAMPLE, case_path, posix_only, require
from tests.verify.judge.programs import HEADERS, bucket
from tests.verify.judge.support import ROOMY, SANITIZED_SEARCH, new_lines, warning_of
from verify.judge.building.builder import Builder
from verify.judge.building.program import Rules
from verify.judge.repair import expressions
from verify.judge.source import languages
from verify.judge.source.files import Source

OLDEST = "-std=c++98"  # Its header is the smallest.


def test_a_class_shares_one_precompiled_header(pool):
    require("g++")
    builder = Builder(pool, Rules(compile_flags=("-H", OLDEST)))
    source = Source("", "a.cpp", languages.CPP, "#include <bits/stdc++.h>\n" * 2 + "int main() {}")
    used = [re.search(r"(?m)^! .*gch", builder.build(source).warnings) for _ in range(4)]
    assert list(map(bool, used)) == [False, False, True, True]


@pytest.mark.slow
@posix_only
def test_a_header_that_cannot_be_loaded_changes_nothing(pool, stand_in):
    stand_in(case_path("g++-broken-header").read_bytes())
    builder = Builder(pool, Rules(compile_flags=(OLDEST,)))
    source = Source(
        "", "a.cpp", languages.CPP, bucket().replace(HEADERS, "#include <bits/stdc++.h>")
    )
    for _ in range(4):
        program = builder.build(source)
        done = pool.execute(program.command, ROOMY, stdin=SAMPLE, readable=program.readable)
        assert (program.flags, done.stdout.split()) == ((OLDEST,), ANSWER.split())


@pytest.mark.slow
def test_a_program_that_needs_more_than_the_light_header_gets_its_checks_and_edit(judge):
    def judged(**parts):
        source = bucket(top="std::map<int, int> none;", **parts)
        source = source.replace(HEADERS, "#include <bits/stdc++.h>")
        return judge(source, kinds=(expressions.comparisons,), **SANITIZED_SEARCH)

    assert warning_of(judged(end="n = none.end()->second;"), "undefined-behaviour").lines == (19,)
    assert list(new_lines(judged(scan="s = 600; s > 0; s--"))) == [14]
