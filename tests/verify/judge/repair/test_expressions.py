import pytest

from tests.verify.judge.repair.support import assert_mends, kinds_in
from verify.judge.repair import expressions

# By kind: the arguments of `assert_mends`.
FAULTS = {
    "operators": ("bucket.c", "total += tong", "total = tong", "wrong-word"),
    "types": ("short.c", "int seen", "char seen", "wrong-type"),
    "comparisons": ("bucket.c", "total >= k", "total == k", "wrong-word"),
    "assignments": ("bucket.c", "total >= k", "total = k", "wrong-word"),
    "sort_ranges": ("sorting.cpp", "a+1,a+i+1", "a,a+i", "sort-range"),
    "off_by_one": ("short.c", "s = 601", "s = 600", "top-score-missed"),
    "constants": ("bucket.c", "j = 600", "j = 100", "wrong-word"),
    "huge_arrays": ("bucket.cpp", "605", "1000000000", "array-too-large", "int t[100005],n,w;"),
    "array_sizes": ("files.cpp", "cnt[601]", "cnt[60]", "outside-array"),
    "sort_orders": ("sorting.py", "reverse=True", "", "kth-lowest"),
    "other_ends": ("insort.py", "b[-k]", "b[k - 1]", "kth-lowest"),
    "signs": ("heaps.py", "(lose, -heapq", "(lose, heapq", "wrong-word"),
    "conversions": (
        "insort.py", "list(map(int, input().split()))", "input().split()", "compared-as-text",
    ),
    "swapped_names": ("short.c", "&n, &w", "&w, &n", "wrong-word"),
    "variables": ("bucket.c", "tong[x] +=", "tong[w] +=", "wrong-word"),
}  # fmt: skip


def test_every_kind_has_a_fault():
    assert kinds_in(expressions) == {getattr(expressions, kind) for kind in FAULTS}


@pytest.mark.parametrize("kind", FAULTS)
def test_the_kind_mends_its_fault(kind):
    assert_mends(getattr(expressions, kind), *FAULTS[kind])
