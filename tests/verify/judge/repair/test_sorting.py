import pytest

from tests.verify.judge.repair.support import assert_fixes, kinds_in
from verify.judge.repair import sorting

# By kind: the arguments of `assert_fixes`.
FAULTS = {
    "sort_orders": ("sorting.py", "reverse=True", "", "kth-lowest"),
    "other_ends": ("insort.py", "b[-k]", "b[k - 1]", "kth-lowest"),
}


def test_every_kind_has_a_fault():
    assert kinds_in(sorting) == {getattr(sorting, kind) for kind in FAULTS}


@pytest.mark.parametrize("kind", FAULTS)
def test_the_kind_fixes_its_fault(kind):
    assert_fixes(getattr(sorting, kind), *FAULTS[kind])
