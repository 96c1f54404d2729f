"""Which file counts in a row, and what the coach is told of the others."""

import pytest

from tests.support import write
from tests.verify.judge.submissions.classes import (
    counted,
    passed_over,
    said,
    sort_class,
    sort_out,
)


def test_every_doubt_is_in_its_row(tmp_path):
    files = (
        "王伟强.py 张三.py 张三丰.py Amy/Bob.py Bob.py Eve/live.html 旁听/power.py=0 李四的.docx"
        " x.py"
    )
    results = sort_class(tmp_path, files, "王伟\n张三\nAmy\nBob\nEve\nLi\n李四")
    inside = "This name or number is inside {}, which was given to nobody. If that is this"
    inside += " student's work, rename it."
    could_be = "Whose it could be: {}. Renaming the file for its student settles it."
    unsure = f"No file is this student's for certain. {inside}"
    nobody = "It fits nobody on the class list. Renaming the file for its student settles it."
    assert said(results) == {
        "王伟": unsure.format("王伟强.py"),
        "张三": inside.format("张三丰.py"),
        "Amy": unsure.format("Amy/Bob.py"),
        "Bob": inside.format("Amy/Bob.py"),
        "Eve": "Holds live.html, and no program for this problem. Wanted: live.cpp, live.c,"
        " live.py or live.java.",
        "Li": "Absent: no file fits this student.",
        "李四": unsure.format("李四的.docx"),
        "?Amy/Bob": could_be.format("Amy, Bob"),
        "?x": nobody,
        "?张三丰": could_be.format("张三"),
        "?王伟强": could_be.format("王伟"),
    }
    assert passed_over(results) == {
        "旁听/power.py": "It is named for another problem.",
        "李四的.docx": "It is no program, and fits nobody on the class list.",
    }


def test_a_students_other_programs_are_named_with_their_scores(tmp_path):
    files = "Amy/live.py=40 late/Amy/live.py=70 Amy/final.py Amy/power.py Amy/old.rar Bob.py"
    write(tmp_path / "class", {"Amy/live/live.py": "#40\n#Amy/live.py"})
    results = sort_class(tmp_path, files, "Amy\nBob")
    assert results.rows[0].doubts == (
        "late/Amy/live.py counts.",
        "Amy/final.py: It gets 100, but is not named for this problem.",
        "Amy/live.py: It gets 40.",
        "Amy/live/live.py: It is a copy of Amy/live.py.",
        "Amy/old.rar: old.rar must be unpacked first. Only a zip is read.",
    )
    assert passed_over(results)["Amy/power.py"] == "It is named for another problem."


@pytest.mark.parametrize(
    ("files", "rows"),
    [
        ("a/live.py a/gen.py z.py", "a a/gen z"),
        ("a/live.py a/tools/gen.py=0 a/live/gen.py=0 a/old.rar z.py", "a z"),
        ("1班/live.py 1班/a/live.py=0 z.py", "1班 1班/a z"),
        ("live.py live/a.py=0 z.py=0", "a live z"),
        ("Max_Power.py z.py", "Max z"),
    ],
)
def test_only_a_helper_that_scores_0_loses_its_row(tmp_path, files, rows):
    found = counted(sort_class(tmp_path, files))
    assert (list(found), all(found.values())) == (rows.split(), True)


@pytest.mark.parametrize(("score", "counts"), [(95, "a.cpp"), (100, "a.py")])
def test_a_program_that_was_not_judged_may_have_been_the_best(tmp_path, score, counts):
    assert counted(sort_class(tmp_path, f"a.cpp=? a.py={score}")) == {"a": counts}


def test_of_two_copies_the_one_that_the_contest_would_find_is_graded(tmp_path):
    write(tmp_path / "class", dict.fromkeys(["a/live.cpp.txt", "a/live/live.cpp", "b.cpp"], ""))
    assert counted(sort_out(tmp_path, "class"))["a"] == "a/live/live.cpp"
