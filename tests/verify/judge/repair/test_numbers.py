import pytest

from tests.verify.judge.repair.support import assert_fixes, kinds_in
from verify.judge.repair import numbers

# By kind: the arguments of `assert_fixes`.
FAULTS = {
    "sort_ranges": ("sorting.cpp", "a+1,a+i+1", "a,a+i", "sort-range"),
    "off_by_one": ("short.c", "s = 601", "s = 600", "top-score-missed"),
    "constants": ("bucket.c", "j = 600", "j = 100", "wrong-word"),
}


def test_every_kind_has_a_fault():
    assert kinds_in(numbers) == {getattr(numbers, kind) for kind in FAULTS}


@pytest.mark.parametrize("kind", FAULTS)
def test_the_kind_fixes_its_fault(kind):
    assert_fixes(getattr(numbers, kind), *FAULTS[kind])
