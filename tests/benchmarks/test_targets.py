import re

from tests.benchmarks.targets import LARGE, report


def test_a_missed_target_is_shown_as_missed():
    seconds = {("solver", LARGE, "bell"): 1, ("solver", LARGE, "zigzag"): 7}
    seconds |= {("textbook.cpp", LARGE, family): 10 for family in ("bell", "zigzag")}
    bell, zigzag = report(seconds, peak_mb=[])
    assert bell.endswith(": 0.1 (at most 0.6: met)")
    assert re.fullmatch(r"solver .* zigzag .* textbook.cpp .*: 0.7 \(at most 0.6: MISSED\)", zigzag)
