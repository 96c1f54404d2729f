"""What a path says by itself."""

import pytest

from tests.verify.judge.submissions.classes import counted, sort_class


@pytest.mark.parametrize(
    ("path", "row"),
    [
        ("s01/Live/Live.CPP", "s01"),
        ("s01/live.cpp.txt", "s01"),
        ("s01/live(1).py", "s01"),
        ("live(1).py", "live(1)"),
        ("s01/src/P7072.py", "s01/src"),
        ("s01/T2/main.py", "s01/main"),
        ("s01/ｔ２.py", "s01"),
        ("live/s01.py", "s01"),
        ("live/s01/live.py", "s01"),
        ("Live/live/live.py", "Live"),
        ("第二题-李四.py", "李四"),
        ("李四直播获奖.py", "李四"),
        ("李四（第二题）.py", "李四"),
        ("s01_live_v2.py", "s01_v2"),
        ("初一（3）班/张三(1).py", "初一（3）班/张三(1)"),
        ("Oliver.py", "Oliver"),
        ("test2.py", "test2"),
        ("T21.py", "T21"),
        ("Power/a.py", "Power/a"),
        ("Amy_Paul_Reed.py", "Amy_Paul_Reed"),
        ("U12_P7_R6533ab01_S1@37.5.cc.cc14o2", "U12"),
    ],
)
def test_a_row_is_named_by_its_path(tmp_path, path, row):
    assert counted(sort_class(tmp_path, [path, "z.py"])) == {row: path, "z": "z.py"}


@pytest.mark.parametrize(
    ("path", "is_misnamed"),
    [
        *((path, True) for path in ("a/live/x.cpp", "a/Live.cpp", "a/Live/live.cpp")),
        *((path, False) for path in ("s01.cpp", "a/T2.cpp", "a/live.cpp", "live/s01.cpp")),
    ],
)
def test_a_name_that_misses_the_contests_layout(tmp_path, path, is_misnamed):
    first, _ = sort_class(tmp_path, [path, "z/live/live.cpp"]).reports
    assert first.submission.is_misnamed == is_misnamed
