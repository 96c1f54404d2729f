import re
from unittest import mock

import pytest

from tests.support import case_path, posix_only
from tests.verify.judge.programs import bucket
from tests.verify.judge.support import TESTS, all_said, case, warning_of
from verify.judge.examining import sanitizer
from verify.judge.render.wording import all_notes
from verify.judge.running.jobs import MB, Limits
from verify.judge.source.files import CompileError
from verify.judge.source.languages import CPP
from verify.problem.cases import SAMPLE_CASES


@pytest.mark.slow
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
    assert re.search("never given a value|before it has been given a value", all_said(report))


@pytest.mark.slow
def test_a_debug_container_sees_what_the_sanitizer_does_not(judge):
    report = judge(*case("reads-map-end.cpp"), sanitize=True, limits=Limits(5, 256 * MB))
    assert (report.score, report.warnings, report.lines) == (
        100,
        ["undefined-behaviour"],
        [12],
    )


@pytest.mark.slow
@posix_only
def test_a_flag_that_is_ignored_is_no_check(judge, stand_in):
    stand_in(case_path("g++-no-bounds").read_bytes())
    [note] = judge(*case("one-cell-short.cpp"), sanitize=True).notes
    assert note.startswith("This compiler cannot check array indices")
    assert "containers" not in note
    assert "undefined-behaviour" in judge(*case("counts-never-zeroed.cpp"), sanitize=True).warnings


@pytest.mark.slow
@pytest.mark.usefixtures("unknown_tools")
def test_without_a_sanitizer_library_indices_are_still_checked(judge, monkeypatch):
    monkeypatch.setattr(sanitizer, "_FULL", ("-fsanitize=address", "-lno-such-library"))
    report = judge(bucket(top="int a[2000];", step="a[p] = x;"), sanitize=True)
    assert warning_of(report, "undefined-behaviour").lines[0] == 14
    assert report.notes == ["This compiler cannot check numbers that grow too large."]


# It dies as a sanitizer does at its own start-up, before any code of the program's.
FAILS_TO_START = """
#include <fcntl.h>
#include <unistd.h>
__attribute__((constructor(101))) static void start(void) {
    unsigned char chance, words[] = "==1==ERROR: AddressSanitizer: SEGV on unknown address\\n";
    if (read(open("/dev/urandom", O_RDONLY), &chance, 1) && chance < OUT_OF_256)
        _exit(write(2, words, sizeof words - 1));
}
"""


def failing_sanitizer(out_of_256, when="true"):
    return (
        f'#!/bin/sh\ncase "$*" in *-fsanitize=address*live.exe) if {when}; then\n'
        f"cat > start.c <<'END'\n#define OUT_OF_256 {out_of_256}{FAILS_TO_START}END\n"
        'exec g++ start.c "$@"; fi;; esac\nexec g++ "$@"\n'
    )


@pytest.mark.slow
@posix_only
def test_a_sanitizer_that_fails_at_random_is_no_evidence(judge, stand_in):
    stand_in(failing_sanitizer(64))
    options = {"sanitize": True, "tests": TESTS[:2], "limits": Limits(5, 256 * MB)}
    assert all_notes(judge(bucket(), **options)) == []
    assert judge(*case("counts-never-zeroed.cpp"), **options).warnings == ["undefined-behaviour"]


@posix_only
def test_a_sanitizer_that_never_starts_is_said_not_to_have_looked(judge, stand_in):
    stand_in(failing_sanitizer(256, when="grep -q scanf live.cpp"))
    [note] = all_notes(judge(bucket(), sanitize=True, given=SAMPLE_CASES[:1]))
    assert "undefined behaviour was not looked for" in note


@pytest.mark.usefixtures("unknown_tools")
def test_a_compiler_that_builds_nothing_has_no_checks():
    compiler = mock.Mock(language=CPP)
    compiler.compile.side_effect = CompileError
    assert sanitizer.best_checks(compiler) is None
