import pytest

from tests.verify.judge.repair.support import assert_fixes, kinds_in
from verify.judge.repair import streams

# By kind: the arguments of `assert_fixes`.
FAULTS = {
    "file_names": ("files.cpp", '"live.out"', '"live.ans"', "wrong-file-name"),
    "closings": ("streams.cpp", "    }\n}", "    }\nfclose(stdout);\n}", "too-few-numbers"),
    "commas": ("streams.cpp", ">> n >> w", ">> n, w", "misused-io"),
    "windows_formats": (
        "short.c", '"%d ", s', '"%I64d ", (long long) s', "misused-io",
        'printf("%lld ", (long long) s);',
    ),
    "formats": ("short.c", '"%d", &x', '"%f", &x', "misused-io"),
    "ampersands": ("short.c", '"%d", &x', '"%d", x', "misused-io"),
    "addresses": ("heaps.cpp", "<< xiao.top()", "<< &xiao.top()", "misused-io"),
    "separators": ("insort.py", ', end=" "', "", "wrong-layout"),
    "extra_words": ("insort.py", "w = map(int, input(", 'w = map(int, input("n"', "debug-output"),
    "one_line_of_scores": (
        "insort.py", "list(map(int, input().split()))", "[int(input()) for _ in range(n)]",
        "misused-io",
    ),
}  # fmt: skip


def test_every_kind_has_a_fault():
    assert kinds_in(streams) == {getattr(streams, kind) for kind in FAULTS}


@pytest.mark.parametrize("kind", FAULTS)
def test_the_kind_fixes_its_fault(kind):
    assert_fixes(getattr(streams, kind), *FAULTS[kind])
