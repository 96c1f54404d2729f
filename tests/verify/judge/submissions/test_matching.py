"""Which row of a class list a path fits."""

import tomllib

import pytest

from tests.support import CASES, write
from tests.verify.judge.submissions.classes import counted, passed_over, sort_class, sort_out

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
    ("name", "path"),
    [
        ("s1", "Ｓ01/live.cpp"),
        ("s10", "late/s10_live.cpp"),
        ("Li Ming", "li_ming/a.cpp"),
        ("Li Ming", "LiMing.cpp"),
        ("Li", "LI Live.cpp"),
        ("Li", "Li-T2.cpp"),
        ("Matt", "Matt3.cpp"),
        ("Matt", "Matt_P7072.cpp"),
        ("José", "jose\u0301.cpp"),
        ("张 三", "张三直播获奖.cpp"),
        ("张三丰", "张三丰/live.cpp"),
        ("张三丰", "张　三 丰.cpp"),
        ("张三丰", "2班/张三丰_power.cpp"),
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
        # Two forms that fit as many students leave the doubt.
        ("3 5 12", "机房3/05.py 机房5/12.py 机房12/03.py", "3: 5: 12:"),
        ("1,张三 2,李四 4,王五", "张三_2.py 赵六4.py", "张三:张三_2.py 李四: 王五:"),
        ("3,张三 5,李四 12,王五", "张三.py 05.py", "张三:张三.py 李四:"),
        ("1,张三 2,李四", "张三.py wangwu2.py", "李四:"),
        ("1,Amy 2,Bob 3,Eve", "01.py 03.py", "1_Amy:01.py 2_Bob: 3_Eve:03.py"),
        ("1 2 3 4 5", "01.py 02.py", "1: 2:"),
        ("1 2 3 4", "01/01.py 02_T2.py 03(2).py", "1:01/01.py 2:02_T2.py 3:03(2).py"),
        ("1 2 3", "T2/01.py T2/02.py T1/01.py=0 T1/02.py=0", "1:T2/01.py 2:T2/02.py"),
        ("1 2 3 4", "01.py 02.py 03.py 补交/03.py 补交/04.py", "2:02.py 3: 4:补交/04.py"),
        ("1 2 3 4", "01.py 02.py 陈新/3.py 03/4.py", "2:02.py 3: 4:"),
        # Each of two columns of small numbers gives another student.
        ("序号,座号,姓名 1,2,张三 2,1,李四 3,3,王五", "01.py 02.py 03.py", "1_2_张三: 2_1_李四:"),
        ("姓名,学号 张三,2026001 李四,2026002", "2026001.py", "2026001_张三:2026001.py"),
        ("姓名,用户名 张三,zs66 李四,ls", "zs66.py 李四.py", "zs66_张三:zs66.py ls_李四:李四.py"),
        ("学号,姓名（必填） 1,张三 2,李四", "张三.py", "张三:张三.py"),
        ("姓名,家长 张三,张大 李四,李大", "张三.py 李大.py", "张三:张三.py 李四:"),
        # Another number is explained, unless it is a classmate's.
        (
            "2026001,张三 2026002,李四 2026003,王五",
            "张三_2026009.py 2026002王五.py 李四.py",
            "张三:张三_2026009.py 李四:李四.py 王五:",
        ),
        # A seat tells namesakes apart, but a class or a room with the same number does not.
        ("1,张伟 2,张伟 3,李四", "张伟_1.py 张伟2.py", "1_张伟:张伟_1.py 2_张伟:张伟2.py"),
        ("1,张伟 2,张伟 3,李四", "2班/张伟.py 李四.py", "1_张伟: 2_张伟: 李四:李四.py"),
        ("1,张伟 2,张伟 3,李四 4,王五", "2班张伟.py 2班李四.py 2班王五.py", "2_张伟:"),
        ("座号,姓名,班级 1,张伟,2 2,张伟,1", "2班/张伟.py", "1_张伟:2班/张伟.py 2_张伟:"),
        (
            "张伟,1班 张伟,2班 李四,1班 王五,1班",
            "2班/张伟.py 1班/李四.py",
            "张伟_1班: 李四:1班/李四.py",
        ),
        ("张伟,1班 张伟,2班 李四,1班 王五,1班", "2班/张伟.py", "张伟_2班:2班/张伟.py"),
        ("张伟,1班 张伟,2班 李四,1班 王五,1班", "2班张伟.py", "张伟_2班:2班张伟.py"),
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
