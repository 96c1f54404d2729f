"""Who handed in what. Nothing here is judged."""

import io
import os
import zipfile
from pathlib import Path

import pytest

from algorithms.cli.program import UsageError
from tests.support import posix_only
from tests.verify.judge.conftest import write
from tests.verify.judge.programs import PYTHON
from verify.judge.handins import listing, students
from verify.programs.source import language_of

OLDER = "print(0)"


def zipped(files, encoding="gbk"):
    """Return a zip as Chinese Windows makes it: its names are GBK, and nothing says so."""

    class Member(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):
            return self.filename.encode(encoding, "surrogateescape"), self.flag_bits

    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(Member(name), text, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def make_zip(path, files, **options):
    path.write_bytes(zipped(files, **options))


SHAPES = {
    "GD-J01/live/live.py": PYTHON,
    "GD-J01/power/power.py": OLDER,
    "lvie-er/live/lvie.py": PYTHON,
    "lemon/live.py": PYTHON,
    "lemon/live/live.py": PYTHON,
    "data/live/std.py": OLDER,
    "data/live/live1.in": "1 1 1",
    "U12_P7_R99.py.py3": OLDER,
    "U12_P7_R345.py.py3": PYTHON,
    "郑伟/T1.py": OLDER,
    "郑伟/T2.py": PYTHON,
    "李四/直播获奖.py": PYTHON,
    "王五/live.py.txt": PYTHON,
    "s06/src/P7072.PY": PYTHON,
    "s07/T2/main.py": PYTHON,
    "赵六_live.py": PYTHON,
    "赵六_power.py": OLDER,
    "孙七.zip": zipped({"作业 3/live.py": PYTHON}),
    "__MACOSX/GD-J01/live/._live.py": "",
    "other/power/power.py": OLDER,
    "pascal/live/live.pas": "begin end.",
    "周八_expr.py": OLDER,
    "broken.zip": "PK",
    "名单.xlsx": "",
    "LIVE1.IN": "1 1 1",
}
JUDGED = ["GD-J01", "U12", "lemon", "lvie-er", "s06", "s07", "孙七", "李四", "王五", "赵六", "郑伟"]
WITHOUT_PROGRAM = ["broken", "other", "pascal", "周八"]


@pytest.fixture
def find(tmp_path, tmp_path_factory):
    def run(*paths):
        lister = listing.Lister(tmp_path_factory.mktemp("scratch"))
        return students.find([str(tmp_path / path) for path in paths], lister)

    return run


def who(rows):
    return sorted(row.student for row in rows)


@pytest.mark.parametrize("wrapper", ["", "answers/", "2020/CSP-J 广东/source/"])
@pytest.mark.parametrize("given", ["class", "class.zip"])
def test_every_shape_gives_one_row_for_each_student(tmp_path, find, wrapper, given):
    files = {wrapper + name: text for name, text in SHAPES.items()}
    write(tmp_path / "class", files)
    make_zip(tmp_path / "class.zip", files)
    found = find(given)
    assert (who(found.programs), who(found.missing)) == (JUDGED, WITHOUT_PROGRAM)
    for program in found.programs:
        with open(program.on_disk, encoding="utf-8") as file:
            assert file.read() == PYTHON
    assert {each.student: each.notes for each in found.programs if each.notes} == {
        "U12": (
            "U12_P7_R345.py.py3 was judged. These differ from it, and were not: U12_P7_R99.py.py3.",
        )
    }
    assert who(each for each in found.programs if each.is_misnamed) == ["lvie-er", "王五"]
    reasons = {each.student: each.reason for each in found.missing}
    assert "live/live.pas" in reasons["pascal"]
    assert "Wanted: live.cpp" in reasons["pascal"]
    assert "broken.zip is damaged" in reasons["broken"]
    assert [os.path.basename(path) for path in found.documents] == ["名单.xlsx"]


@pytest.mark.parametrize(
    ("files", "names"),
    [
        ("s01.cpp s02.py s02.exe live.in", "s01 s02"),
        ("live/s01.cpp live/s02.cpp power/s01.cpp", "s01 s02"),
        ("T2/amy/main.cpp T1/amy/main.cpp T2/bob/main.cpp", "amy bob"),
        ("amy/award.cpp bob/mine.cpp", "amy bob"),
        ("amy/live.cpp amy/test.cpp bob/a.cpp bob/b.cpp eve/day1/live.cpp", "amy bob/a bob/b eve"),
        ("amy/hw/live.cpp bob/hw/live.cpp eve/hw/live.cpp", "amy bob eve"),
        ("amy/data/live.cpp bob/live.cpp", "amy bob"),
        ("amy/live.cpp late/bob/live.cpp late/eve/live.cpp", "amy bob eve"),
        ("live.cpp amy/live.cpp bob/live.cpp", "amy bob class"),
        ("a/amy/live.cpp a/bob/live.cpp b/amy/live.cpp", "a/amy b/amy bob"),
        ("a/s01.cpp a/s02.cpp b/s01.cpp b/s03.cpp", "a/s01 b/s01 s02 s03"),
        ("live.pdf a/live.pdf a/s01.cpp a/s02.cpp b/s03.cpp b/s04.cpp", "s01 s02 s03 s04"),
        ("amy/data/live.cpp amy/power.cpp bob/live.cpp", "amy bob"),
        ("answers/amy/live.cpp answers/amy/test.cpp", "amy"),
        ("live/live.cpp power/power.cpp", "class"),
        ("T1.cpp T2.cpp T3.cpp T4.cpp", "class"),
        ("src/lvie.cpp src/power.cpp", "class"),
        ("A/live.cpp 补交/B.cpp 补交/C.cpp", "A B C"),
        ("A/live.cpp 补交/B/live.cpp 补交/B/gen.cpp", "A B"),
        ("1班/A_live.py 1班/B_live.py C/live/live.py", "A B C"),
        ("live/A.cpp live/B.cpp live/live.cpp", "A B class"),
        ("1班/live/A.cpp 1班/live/B.cpp 1班/live/live.cpp 2班/C/live.cpp", "1班 A B C"),
        ("Bin/live/live.py Lie/live/live.py A/live/live.py", "A Bin Lie"),
        ("Source/live.py Power/live.py T1/live.py T2/live.py Main.java", "Main Power Source T1 T2"),
        ("T1.py T2.py T3.py T4.py T5.py T6.py", "T1 T2 T3 T4 T5 T6"),
        ("A/Project1/源.cpp A/x64/Debug/Project1.exe B/live.cpp", "A B"),
        ("A.cpp B.cpp x64/Debug/Project1.exe bin/A.exe build/A.o", "A B"),
        ("A/v1/live.cpp A/v2/live.cpp B/live.cpp", "A B"),
        ("A/mon/live.cpp A/tue/live.cpp B/live.cpp", "A/mon A/tue B"),
        ("A/main.cpp A/new/main.cpp B/hw/live.cpp", "A/main A/new B"),
        ("A/live.cpp A/A/live.cpp B/live.cpp", "A B"),
        ("x/A/live.cpp x/B/live.cpp x/C/live.cpp x/D/live.cpp E.cpp", "A B C D E"),
        ("data/A/live.cpp data/B/live.cpp std.cpp", "A B std"),
        ("data/A.cpp data/B.cpp data/std.cpp data/big/1.in", "A B"),
        ("A.cpp B.cpp 直播获奖题面.pdf 直播获奖成绩.csv out/A.html out/B_live.html", "A B"),
        ("U1_P7_R6533ab01_S1@100.cc.cc14o2 U2_P7_R6533ab02_S2@37.5.py.py3", "U1 U2"),
    ],
)
def test_the_student_is_what_tells_students_apart(tmp_path, find, files, names):
    write(tmp_path / "class", {name: name for name in files.split()})
    found = find("class")
    assert (who(found.programs), found.missing) == (names.split(), [])
    accounted = [each.path for each in (*found.programs, *found.passed_over)]
    programs = [str(tmp_path / "class" / name) for name in files.split() if language_of(name)]
    assert sorted(accounted) == sorted(programs)


def passed_over(found, folder):
    return {
        Path(each.path).relative_to(folder).as_posix(): each.reason for each in found.passed_over
    }


@pytest.mark.parametrize("given", ["class", "class.zip"])
def test_each_program_that_is_not_judged_has_its_reason(tmp_path, find, given):
    names = (
        "A/main.py A/venv/lib/site-packages/rich/live.py A/env/pyvenv.cfg A/env/bin/live.py"
        " B/main.cpp B/cmake-build-debug/CMakeFiles/id.c B/cmake-build-debug/live.exe B/.idea/a.py"
        " C.cpp C.cpp.bak C_power.cpp D/src/live.cpp D/pyvenv.cfg data/live/std.cpp"
        " E/venv/live.py"
    )
    files = {name: name for name in names.split()}
    write(tmp_path / "class", files)
    make_zip(tmp_path / "class.zip", files)
    found = find(given)
    assert [each.name for each in found.programs] == [
        "main.py",
        "main.cpp",
        "C.cpp",
        "src/live.cpp",
    ]
    assert [Path(each.path) for each in found.missing] == [tmp_path / given / "E"]
    tools = "This folder is a tool's, or holds your tests."
    assert passed_over(found, tmp_path / given) == {
        **dict.fromkeys(["A/venv", "A/env", "B/cmake-build-debug", "E/venv"], tools),
        "C.cpp.bak": "C's C.cpp was judged.",
        "C_power.cpp": "It is for another problem.",
        "data/live/std.cpp": "It lies with the test data.",
    }


def test_a_folder_that_may_be_one_students_or_several_is_a_doubt(tmp_path, find):
    names = ["x/live.cpp", "x/A.cpp", "y/B.cpp", "y/C.cpp"]
    write(tmp_path / "class", {name: name for name in names})
    assert find("class").doubts == [
        "x: live.cpp was judged. These differ from it, and were not: A.cpp.",
        "some of these rows may be the same student's: y/B, y/C",
    ]


def test_hydros_files_are_all_judged_for_one_problem(tmp_path, find):
    files = {
        "U1_P7_R65339999_S1@100.py.py3": OLDER,
        "U1_P8_R65339998_S2@20.py.py3": PYTHON + "#",
        "U1_P8_R6533a000_S1@100.py.py3": PYTHON,
        "U2_P7_R6533a001.py.py3": OLDER,
        "U2_P8_R6533a002.py.py3": OLDER,
        "U3_P7_R6533a003.py.py3": OLDER,
    }
    write(tmp_path / "class", files)
    found = find("class")
    assert [each.name[:15] for each in found.programs] == ["U1_P8_R6533a000", "U2_P8_R6533a002"]
    assert who(found.missing) == ["U3"]
    assert "problems 7, 8. Problem 8 is judged, as a guess" in found.doubts[0]


@pytest.mark.parametrize(
    ("name", "is_misnamed"),
    [
        *(
            (name, True)
            for name in ("a/live/lvie.cpp", "a/Live.cpp", "a/Live/live.cpp", "a/live/T2.cpp")
        ),
        *(
            (name, False)
            for name in ("s01.cpp", "a/T2.cpp", "a/live.cpp", "live/s01.cpp", "a_live.cpp")
        ),
    ],
)
def test_a_name_that_misses_the_contests_layout(tmp_path, find, name, is_misnamed):
    write(tmp_path / "class", {name: "", "other/live/live.cpp": ""})
    [program] = [each for each in find("class").programs if each.student != "other"]
    assert program.is_misnamed == is_misnamed


def test_each_named_file_is_judged_and_a_pattern_is_expanded(tmp_path, find):
    write(tmp_path, dict.fromkeys(["amy/live.cpp", "amy/live.py", "amy/power.cpp"], ""))
    found = find("amy/*.cpp", "amy/live.py", "amy/live.py")
    assert who(found.programs) == ["amy", "amy (2)", "amy (3)"]


def test_what_a_shell_expands_is_still_a_class(tmp_path, find):
    write(tmp_path / "c", dict.fromkeys(["A/live.py", "B.rar", "C/a.doc", "Lie.py", "T1.py"], ""))
    found = find("c/*")
    assert (who(found.programs), who(found.missing)) == (["A", "Lie", "T1"], ["B", "C"])


@posix_only
def test_links_empty_folders_and_gbk_names_on_disk(tmp_path, find):
    gbk = os.fsdecode("张三".encode("gbk"))
    write(tmp_path, {f"一班/{gbk}/live.cpp": "", "away/live.cpp": ""})
    for name in ("empty", "dangling"):
        (tmp_path / "一班" / name).mkdir()
    for link, target in (("dangling/live.cpp", "gone"), ("linked", "away"), ("loop", "一班")):
        (tmp_path / "一班" / link).symlink_to(tmp_path / target)
    found = find("一班")
    assert (who(found.programs), who(found.missing)) == (["linked", "张三"], ["dangling", "empty"])


def test_gbk_names_under_a_utf8_parent(tmp_path, find):
    names = [name.encode("gbk").decode("ascii", "surrogateescape") for name in ("张三", "李四")]
    make_zip(tmp_path / "c.zip", {f"一班/{name}/live.cpp": "" for name in names}, encoding="utf-8")
    assert [each.path[-14:] for each in find("c.zip").programs] == [
        "一班/张三/live.cpp",
        "一班/李四/live.cpp",
    ]


def test_a_zip_is_unpacked_only_into_scratch(tmp_path):
    make_zip(tmp_path / "c.zip", {"../../amy/live.cpp": "", f"{tmp_path}/bob/live.cpp": ""})
    (scratch := tmp_path / "a" / "b" / "scratch").mkdir(parents=True)
    found = students.find([str(tmp_path / "c.zip")], listing.Lister(scratch))
    assert len(found.programs) == 2
    files = [path for path in tmp_path.rglob("*") if path.is_file() and scratch not in path.parents]
    assert files == [tmp_path / "c.zip"]


GOOD = zipped({"a/live.py": PYTHON})


@pytest.fixture
def low_limits(monkeypatch):
    monkeypatch.setattr(listing, "ZIP_BYTES_LIMIT", 1 << 20)
    monkeypatch.setattr(listing, "ZIP_ENTRIES_LIMIT", 10)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (GOOD[:-30], "c.zip is damaged"),
        (GOOD[:60] + b"xxxx" + GOOD[64:], "live.py is damaged"),
        (GOOD.replace(b"\x14\0\0\0\x08", b"\x14\0\x01\0\x08"), "c.zip is encrypted"),
        (
            zipped({"a.zip": zipped({"b.zip": GOOD})}),
            "b.zip is a zip inside a zip inside",
        ),
        (zipped({"a.zip": zipped({"a.cpp": bytes(2 << 20)})}), "a.zip is past the limit of 1 MB"),
        (zipped({f"{at}.cpp": "" for at in range(11)}), "c.zip is past the limit of 10 entries"),
    ],
    ids=["cut", "garbled", "encrypted", "nested", "large", "many"],
)
@pytest.mark.usefixtures("low_limits")
def test_a_bad_zip_is_refused_alone_and_costs_one_student_in_a_class(tmp_path, find, data, message):
    write(tmp_path, {"c.zip": data, "class/c.zip": data, "class/d.py": PYTHON})
    with pytest.raises(UsageError, match=message):
        find("c.zip")
    found = find("class")
    assert (who(found.programs), who(found.missing)) == (["d"], ["c"])
    assert message in found.missing[0].reason


@pytest.mark.usefixtures("low_limits")
def test_a_students_zip_has_the_limits_to_itself_and_the_class_has_them_too(tmp_path, find):
    large, half = (zipped({"live.py": bytes(size)}) for size in (2 << 20, 600_000))
    make_zip(tmp_path / "c.zip", {"A.zip": half, "B.zip": large, "C.zip": zipped({"x.zip": GOOD})})
    found = find("c.zip")
    assert (who(found.programs), who(found.missing)) == (["A"], ["B", "C"])
    make_zip(tmp_path / "c.zip", {"A.zip": half, "B.zip": half})
    with pytest.raises(UsageError, match=r"c\.zip is past the limit of 1 MB"):
        find("c.zip")


def test_other_archives_are_to_be_unpacked(tmp_path, find):
    write(tmp_path / "c", dict.fromkeys(["A.rar", "B.7z", "C.tar.gz", "D.py"], ""))
    reasons = {each.student: each.reason for each in find("c").missing}
    assert (list(reasons), reasons["B"][:28]) == (["A", "B", "C"], "B.7z must be unpacked first.")
    with pytest.raises(UsageError, match=r"A\.rar must be unpacked first"):
        find("c/A.rar")


def test_what_cannot_be_read_costs_one_student(tmp_path, find, monkeypatch):
    def refusing(call):
        def refuse(path, *mode):
            if Path(path).stem == "locked":
                raise PermissionError(13, "Permission denied")
            return call(path, *mode)

        return refuse

    monkeypatch.setattr(listing, "open", refusing(open), raising=False)  # Root can read anything.
    monkeypatch.setattr(os, "listdir", refusing(os.listdir))
    write(tmp_path / "c", dict.fromkeys(["A/locked.py", "B/locked/live.py", "C.py"], ""))
    assert {each.student: each.reason for each in find("c").missing} == {
        "A": "locked.py cannot be read: Permission denied.",
        "B": "locked cannot be read: Permission denied.",
    }
