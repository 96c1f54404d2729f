import pytest

from tests.verify.judge.repair.support import assert_fixes, kinds_in
from verify.judge.repair import names

# By kind: the arguments of `assert_fixes`.
FAULTS = {
    "swapped_names": ("short.c", "&n, &w", "&w, &n", "wrong-word"),
    "variables": ("bucket.c", "tong[x] +=", "tong[w] +=", "wrong-word"),
}


def test_every_kind_has_a_fault():
    assert kinds_in(names) == {getattr(names, kind) for kind in FAULTS}


@pytest.mark.parametrize("kind", FAULTS)
def test_the_kind_fixes_its_fault(kind):
    assert_fixes(getattr(names, kind), *FAULTS[kind])
