import pytest

from tests.verify.judge.repair.support import assert_fixes, kinds_in
from verify.judge.repair import arrays

# By kind: the arguments of `assert_fixes`.
FAULTS = {
    "huge_arrays": ("bucket.cpp", "605", "1000000000", "array-too-large", "int t[100005],n,w;"),
    "array_sizes": ("files.cpp", "cnt[601]", "cnt[60]", "outside-array"),
}


def test_every_kind_has_a_fault():
    assert kinds_in(arrays) == {getattr(arrays, kind) for kind in FAULTS}


@pytest.mark.parametrize("kind", FAULTS)
def test_the_kind_fixes_its_fault(kind):
    assert_fixes(getattr(arrays, kind), *FAULTS[kind])
