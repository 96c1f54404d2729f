import io

import pytest
from rich.console import Console

from verify.fuzz import summary
from verify.fuzz.results import Counts

ROWS = {
    "quick.py": {"long": Counts(8), "contest": Counts(20)},
    "slow.py": {"long": Counts(3, 5, 135_000), "contest": Counts(19, 1, 100_000)},
}


def test_the_last_line_says_from_what_size_a_named_class_went_unchecked():
    assert summary.totals(ROWS, with_sizes=True).plain == (
        "OK: 50 cases agree with the oracle; 6 skipped as too slow,"
        " so slow.py is not fully checked from 100,000 scores up"
    )


@pytest.mark.parametrize(("name", "stars", "legends"), [("quick.py", 0, 1), ("slow.py", 3, 2)])
def test_the_legend_explains_only_what_the_table_holds(name, stars, legends):
    out = Console(file=io.StringIO(), width=80)
    summary.show_table(out, "approach", {name: ROWS[name]})
    text = out.file.getvalue()
    assert (text.count("*"), len(text.splitlines()[3:])) == (stars, legends)
