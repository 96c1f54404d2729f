"""The three rules of "Who handed in what"."""

import tomllib

import pytest

from algorithms.cli.program import UsageError
from tests.support import CASES
from tests.verify.judge.conftest import write
from tests.verify.judge.handins.classes import (
    counted,
    passed_over,
    said,
    sort_class,
    sort_out,
)

CLASSES = tomllib.loads((CASES / "classes.toml").read_text("utf-8"))["class"]


def with_extras_unnamed(rows):
    return sorted(("?" if name.startswith("?") else name, file) for name, file in rows.items())


@pytest.mark.parametrize("case", CLASSES, ids=[case["name"] for case in CLASSES])
def test_a_class_gets_its_rows(tmp_path, case):
    files = [f"{file}=0" if file in case.get("wrong", ()) else file for file in case["files"]]
    results = sort_class(tmp_path, files, "\n".join(case["roster"]) if "roster" in case else None)
    assert with_extras_unnamed(counted(results)) == with_extras_unnamed(case["rows"])
    accounted = [*filter(None, counted(results).values()), *passed_over(results)]
    assert sorted(accounted) == sorted(case["files"])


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
    ("name", "path"),
    [
        ("s1", "Ｓ01/live.cpp"),
        ("s10", "late/s10_live.cpp"),
        ("Li Ming", "li_ming/a.cpp"),
        ("Li Ming", "LiMing.cpp"),
        ("Li", "LILive.cpp"),
        ("Li", "LiT2.cpp"),
        ("Matt", "Matt3.cpp"),
        ("Matt", "MattP7072.cpp"),
        ("José", "jose\u0301.cpp"),
        ("张 三", "张三直播获奖.cpp"),
        ("张三丰", "张三丰/live.cpp"),
        ("7", "2班/07_T2.cpp"),
        ("7", "2班/07_power.cpp"),
        ("7", "07(2).cpp"),
        ("T1", "T1.cpp"),
        ("T1", "T1/x.cpp"),
        ("U12", "U12_P7_R6533ab01_S2@7.c"),
    ],
)
def test_a_file_goes_to_the_row_that_it_fits(tmp_path, name, path):
    names = ["s1", "s10", "Li Ming", "Li", "Mat", "Matt", "José", "张 三", "张三丰", "2", "7"]
    names += ["T1", "U12", "first"]
    rows = counted(sort_class(tmp_path, ["first.cpp", path], "\n".join(names)))
    assert list(rows.items()) == [(n, {name: path, "first": "first.cpp"}.get(n, "")) for n in names]


@pytest.mark.parametrize(
    ("roster", "files", "rows"),
    [
        # What only two students add may be a name.
        ("王伟 李明 赵敏", "王伟强.py 李明强.py 赵敏.py", "王伟: 李明: 赵敏:赵敏.py"),
        # The ends of listed names are not what a class adds.
        (
            "王伟 王伟强 李明 李明强 张文 张文强 赵敏",
            "王伟强.py 李明强.py 张文强.py 赵敏强.py",
            "赵敏:",
        ),
        ("Anna Bo", "Ann_a.py Bo.py", "Anna:"),
        ("3 5 12", "机房3/05.py 机房5/12.py 机房12/03.py", "3:机房12/03.py 5:机房3/05.py"),
        ("1,张三 2,李四 4,王五", "张三_2.py 赵六4.py", "张三:张三_2.py 李四: 王五:"),
        ("3,张三 5,李四 12,王五", "张三.py 05.py", "3_张三:张三.py 5_李四:05.py"),
        ("1,Amy 2,Bob 3,Eve", "01.py 03.py", "1:01.py 2: 3:03.py"),
        ("张伟,1班 张伟,2班 李四,1班 王五,1班", "2班/张伟.py 1班/李四.py", "张伟_2班:2班/张伟.py"),
        ("张伟,1班 张伟,2班 李四,1班 王五,1班", "2班/张伟.py", "张伟_2班:2班/张伟.py"),
        ("21,张伟 22,张伟 23,李四", "22/张伟.py 李四.py", "21_张伟: 22_张伟:22/张伟.py"),
        ("张三,补交 李四, 王五,", "补交/李四.py 王五.py", "张三: 李四:补交/李四.py"),
        ("姓,名 张,三 李,四 张,五", "张三.py 李四.py", "张_三:张三.py 张_五:"),
        ("Surname,Forename Lee,Sam Wu,Jo", "Sam_Lee.py Wu_Jo.py", "Lee_Sam:Sam_Lee.py"),
        ("Li An", "Teacher_Li/An.py Teacher_Li/x.py", "Li: An:Teacher_Li/An.py"),
    ],
)
def test_columns_and_added_words(tmp_path, roster, files, rows):
    found = counted(sort_class(tmp_path, files, roster.replace(" ", "\n")))
    expected = {name.replace("_", " "): file for name, file in (r.split(":") for r in rows.split())}
    assert {name: found[name] for name in expected} == expected


@pytest.mark.parametrize("given", ["Max/class", "Max/class/*"])
def test_a_folder_above_what_was_given_names_nobody(tmp_path, given):
    write(tmp_path, {"Max/class/Bo.py": "", "Max/class/x.py": "", "list": "Bo\nMax"})
    rows = counted(sort_out(tmp_path, given, roster="list"))
    assert rows == {"Bo": "Bo.py", "Max": "", "?x": "x.py"}


def test_every_doubt_is_in_its_row(tmp_path):
    files = (
        "王伟强.py 张三.py 张三丰.py Amy/Bob.py Bob.py Eve/live.html 旁听/power.py=0 李四的.docx"
    )
    results = sort_class(tmp_path, files, "王伟\n张三\nAmy\nBob\nEve\nLi\n李四")
    inside = "This name is inside {}, which was given to nobody. If that is this student's work,"
    inside += " rename it."
    unsure = f"No file is this student's for certain. {inside}"
    nobody = "It fits nobody on the class list. Renaming the file for its student settles it."
    assert said(results) == {
        "王伟": unsure.format("王伟强.py"),
        "张三": "",
        "Amy": unsure.format("Amy/Bob.py"),
        "Bob": inside.format("Amy/Bob.py"),
        "Eve": "Holds live.html, and no program for this problem. Wanted: live.cpp, live.c,"
        " live.py or live.java.",
        "Li": "Absent: no file fits this student.",
        "李四": unsure.format("李四的.docx"),
        "?Amy/Bob": "It could belong to any of Amy, Bob. Renaming the file for one settles it.",
        "?张三丰": nobody,
        "?王伟强": nobody,
    }
    assert passed_over(results) == {"旁听/power.py": "It is named for another problem."}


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


def test_a_file_that_is_given_alone_counts_whatever_its_name(tmp_path):
    with pytest.raises(UsageError, match=r"no program to judge.*named for another problem"):
        sort_class(tmp_path, "power.py=0")
    assert counted(sort_out(tmp_path, "class/power.py")) == {"power": "power.py"}


@pytest.mark.parametrize(
    ("files", "without_program"),
    [
        ("a.py b.py c.docx d/live.html e/x/1.png e/2.png f_live.pdf", "c d e f"),
        ("a/live.py b/live.html", "b"),
        ("1班/a.py 1班/b.py 1班/c.docx late/d/live.py late/e/live.html", "1班/c late/e"),
        ("a.py a.exe b/live.py b/gen.py=0 b/notes.txt b.docx live.pdf 1.in data/1.ans x.h", ""),
        ("a/Project1/源.cpp a/Project1.sln a/x64/Debug/Project1.exe a/报告.docx a.docx b.py", ""),
        ("live.cpp live.exe in.txt 题面.pdf", ""),
    ],
)
def test_with_no_list_a_document_has_a_row_unless_it_is_a_programs(
    tmp_path, files, without_program
):
    missing = sort_class(tmp_path, files).missing
    assert [row.student for row in missing] == without_program.split()
    assert all(row.reason.startswith("Holds ") for row in missing)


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


def test_of_two_copies_the_one_that_the_contest_would_find_is_marked(tmp_path):
    write(tmp_path / "class", dict.fromkeys(["a/live.cpp.txt", "a/live/live.cpp", "b.cpp"], ""))
    assert counted(sort_out(tmp_path, "class"))["a"] == "a/live/live.cpp"
