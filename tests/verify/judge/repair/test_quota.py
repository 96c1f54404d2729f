import pytest

from tests.support import case_text
from tests.verify.judge.repair.support import assert_fixes, kinds_in, with_edits
from tests.verify.judge.support import report_on
from verify.judge.repair import quota

# By kind: the arguments of `assert_fixes`.
FAULTS = {
    "minimum": (
        "insort.py", "max(1, p * w // 100)", "(w * p) // 100", "no-minimum-winner",
        "k = max(1, (w * p) // 100)",
    ),
    "quotas": ("insort.py", "p * w // 100", "int(p * (w / 100))", "float-quota"),
}  # fmt: skip


def test_every_kind_has_a_fault():
    assert kinds_in(quota) == {getattr(quota, kind) for kind in FAULTS}


@pytest.mark.parametrize("kind", FAULTS)
def test_the_kind_fixes_its_fault(kind):
    assert_fixes(getattr(quota, kind), *FAULTS[kind])


def test_an_edit_keeps_the_lines_tabs():
    report = report_on(case_text("tabbed.py"), "live.py")
    [edit] = with_edits(report, (quota.minimum, {5: "quota = max(1, len(seen) * w // 100)"})).edits
    assert edit.new == "\tquota = max(1, len(seen) * w // 100)"


def test_a_count_that_is_off_by_one_is_fixed_as_a_quota():
    assert_fixes(quota.quotas, "files.cpp", "(i + 1) * w", "(i + 2) * w", "count-off-by-one")
