import pytest

from tests.support import posix_only
from tests.verify.judge.programs import bucket


@posix_only
@pytest.mark.parametrize(
    ("failure", "cause"),
    [
        ("echo 'live.cpp:9: internal compiler error: in tree_check' >&2; exit 4", "crashed"),
        ("kill -SEGV $$", "crashed"),
        ("echo 'ld: final link failed: No space left on device' >&2; exit 1", "the disk is full"),
    ],
)
def test_a_compiler_that_fails_on_one_program(grade, stand_in, failure, cause):
    stand_in(f'#!/bin/sh\nif grep -qs scanf live.cpp; then {failure}; fi\nexec g++ "$@"\n')
    report = grade(bucket())
    assert (report.score, report.verdict, cause in report.failure) == (None, None, True)


def test_an_error_that_only_quotes_such_words_is_the_students(grade):
    source = '#error No space left on device\nint main() { puts("internal compiler error"); }'
    assert grade(source).verdict == "CE"
