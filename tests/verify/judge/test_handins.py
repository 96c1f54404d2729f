"""Who handed in what. Nothing here is judged."""

import io
import os
import zipfile

import pytest

from algorithms.cli.program import UsageError
from tests.support import posix_only
from tests.verify.judge.conftest import write
from tests.verify.judge.programs import PYTHON
from verify.judge.handins import listing, students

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
}
JUDGED = ["GD-J01", "U12", "lemon", "lvie-er", "s06", "s07", "孙七", "李四", "王五", "赵六", "郑伟"]
WITHOUT_PROGRAM = ["broken", "other", "pascal", "周八"]


@pytest.fixture
def find(tmp_path, tmp_path_factory):
    def run(*paths):
        lister = listing.Lister(tmp_path_factory.mktemp("scratch"), [])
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
    assert [os.path.basename(path) for path in found.passed_over] == ["名单.xlsx"]


@pytest.mark.parametrize(
    ("files", "names"),
    [
        ("s01.cpp s02.py s02.exe live.in", "s01 s02"),
        ("live/s01.cpp live/s02.cpp power/s01.cpp", "s01 s02"),
        ("T2/amy/main.cpp T1/amy/main.cpp T2/bob/main.cpp", "amy bob"),
        ("amy/award.cpp bob/mine.cpp", "amy bob"),
        ("amy/live.cpp amy/test.cpp bob/a.cpp bob/b.cpp eve/day1/live.cpp", "amy bob eve"),
        ("amy/hw/live.cpp bob/hw/live.cpp eve/hw/live.cpp", "amy bob eve"),
        ("amy/data/live.cpp bob/live.cpp", "amy bob"),
        ("amy/live.cpp late/bob/live.cpp late/eve/live.cpp", "amy bob eve"),
        ("live.cpp amy/live.cpp bob/live.cpp", "amy bob class"),
        ("a/amy/live.cpp a/bob/live.cpp b/amy/live.cpp", "a/amy b/amy bob"),
        ("a/s01.cpp a/s02.cpp b/s01.cpp b/s03.cpp", "a/s01 b/s01 s02 s03"),
        ("live.pdf a/live.pdf a/s01.cpp a/s02.cpp b/s03.cpp b/s04.cpp", "s01 s02 s03 s04"),
        ("amy/data/live.cpp amy/power.cpp bob/live.cpp", "amy bob"),
        ("answers/amy/live.cpp answers/amy/test.cpp", "amy"),
        ("live/live.cpp live/test.cpp power/power.cpp", "class"),
    ],
)
def test_the_student_is_what_tells_students_apart(tmp_path, find, files, names):
    write(tmp_path / "class", {name: name for name in files.split()})
    found = find("class")
    assert (who(found.programs), found.missing) == (names.split(), [])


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
    assert not find(f"class/{name}").programs[0].is_misnamed


def test_each_named_file_is_judged_and_a_pattern_is_expanded(tmp_path, find):
    write(tmp_path, dict.fromkeys(["amy/live.cpp", "amy/live.py", "amy/power.cpp"], ""))
    found = find("amy/*.cpp", "amy/live.py", "amy/live.py")
    assert who(found.programs) == ["amy", "amy (2)", "amy (3)"]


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
    found = students.find([str(tmp_path / "c.zip")], listing.Lister(scratch, []))
    assert len(found.programs) == 2
    files = [path for path in tmp_path.rglob("*") if path.is_file() and scratch not in path.parents]
    assert files == [tmp_path / "c.zip"]


GOOD = zipped({"a/live.py": PYTHON})


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (GOOD[:-30], "c.zip is damaged"),
        (GOOD[:60] + b"xxxx" + GOOD[64:], "c.zip is damaged"),
        (GOOD.replace(b"\x14\0\0\0\x08", b"\x14\0\x01\0\x08"), "c.zip is encrypted"),
        (
            zipped({"a.zip": zipped({"b.zip": GOOD})}),
            "c.zip/a.zip/b.zip is a zip inside a zip inside",
        ),
        (zipped({"a.zip": zipped({"a.cpp": bytes(2 << 20)})}), "a.zip is past the limit of 1 MB"),
        (zipped({f"{at}.cpp": "" for at in range(11)}), "c.zip is past the limit of 10 entries"),
    ],
    ids=["cut", "garbled", "encrypted", "nested", "large", "many"],
)
def test_a_bad_zip_is_refused_by_name(tmp_path, find, monkeypatch, data, message):
    monkeypatch.setattr(listing, "ZIP_BYTES_LIMIT", 1 << 20)
    monkeypatch.setattr(listing, "ZIP_ENTRIES_LIMIT", 10)
    write(tmp_path, {"c.zip": data})
    with pytest.raises(UsageError, match=message):
        find("c.zip")
