import pytest

from tests.verify.judge.repair.support import assert_fixes, kinds_in
from verify.judge.repair import expressions

# By kind: the arguments of `assert_fixes`.
FAULTS = {
    "operators": ("bucket.c", "total += tong", "total = tong", "wrong-word"),
    "types": ("short.c", "int seen", "char seen", "wrong-type"),
    "comparisons": ("bucket.c", "total >= k", "total == k", "wrong-word"),
    "assignments": ("bucket.c", "total >= k", "total = k", "wrong-word"),
    "signs": ("heaps.py", "(lose, -heapq", "(lose, heapq", "wrong-word"),
    "conversions": (
        "insort.py", "list(map(int, input().split()))", "input().split()", "compared-as-text",
    ),
}  # fmt: skip


def test_every_kind_has_a_fault():
    assert kinds_in(expressions) == {getattr(expressions, kind) for kind in FAULTS}


@pytest.mark.parametrize("kind", FAULTS)
def test_the_kind_fixes_its_fault(kind):
    assert_fixes(getattr(expressions, kind), *FAULTS[kind])
