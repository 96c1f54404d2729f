"""Folders, zips, links and patterns, and what tools leave among them."""

import os
import struct
import zipfile
import zlib
from functools import partial
from pathlib import Path

import pytest

from algorithms.cli.program import UsageError
from tests.support import posix_only, write
from tests.verify.judge.programs import PYTHON
from tests.verify.judge.submissions.classes import counted, make_zip, passed_over, sort_out, zipped
from verify.judge.submissions import listing


@pytest.fixture
def find(tmp_path):
    return partial(sort_out, tmp_path)


def who(rows):
    return sorted(row.student for row in rows)


@pytest.mark.parametrize("given", ["class", "class.zip"])
def test_tools_folders_hold_no_programs(tmp_path, find, given):
    names = (
        "A/live.py A/venv/lib/site-packages/rich/live.py A/env/pyvenv.cfg A/env/bin/live.py"
        " B/live.cpp B/cmake-build-debug/CMakeFiles/id.c B/cmake-build-debug/live.exe B/.idea/a.py"
        " D/live.cpp D/pyvenv.cfg E/venv/live.py venv/a.py __MACOSX/A/._live.py ~$list.xlsx"
    )
    files = {name: name for name in names.split()}
    write(tmp_path / "class", files)
    make_zip(tmp_path / "class.zip", files)
    found = find(given)
    assert counted(found) == {"A": "A/live.py", "B": "B/live.cpp", "D": "D/live.cpp", "E": ""}
    folders = ["A/venv", "A/env/bin", "B/cmake-build-debug", "E/venv", "venv"]
    tools = "This folder is a tool's, or holds your tests."
    assert passed_over(found) == dict.fromkeys(folders, tools)


def test_a_pattern_is_expanded_and_a_file_that_is_given_twice_is_one(tmp_path, find):
    write(tmp_path / "class", dict.fromkeys(["A/live.py", "B.rar", "C/a.doc", "D.doc", "E.py"], ""))
    found = find("class/*", "class/E.py", "class/A/live.py")
    assert counted(found) == {"A": "A/live.py", "B": "", "C": "", "D": "", "E": "E.py"}
    assert list(passed_over(found)) == ["B.rar"]


@posix_only
def test_links_empty_folders_and_gbk_names_on_disk(tmp_path, find):
    gbk = os.fsdecode("张三".encode("gbk"))
    write(tmp_path, {f"一班/{gbk}/live.cpp": "", "away/live.cpp": ""})
    for name in ("empty", "dangling"):
        (tmp_path / "一班" / name).mkdir()
    for link, target in (("dangling/live.cpp", "gone"), ("linked", "away"), ("loop", "一班")):
        (tmp_path / "一班" / link).symlink_to(tmp_path / target)
    found = find("一班")
    assert (who(found.reports), who(found.missing)) == (["linked", "张三"], ["dangling", "empty"])


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_a_zips_names_are_decoded_together(tmp_path, find, encoding):
    """Alone, the GBK bytes of 郑伟 would pass for UTF-8."""
    files = {"一班/郑伟/live.cpp": "", "一班/李四.cpp": "", "一班\\王五\\live.cpp": ""}
    make_zip(tmp_path / "c.zip", files, encoding=encoding)
    assert who(find("c.zip").reports) == ["李四", "王五", "郑伟"]


def test_a_name_that_a_zip_marks_as_utf_8_is_taken_as_it_is(tmp_path, find):
    with zipfile.ZipFile(tmp_path / "c.zip", "w") as archive:
        for name in ("amy.cpp", "张三.cpp", "bob.cpp"):  # It marks only the Chinese one.
            archive.writestr(name, "")
    assert who(find("c.zip").reports) == ["amy", "bob", "张三"]


@pytest.mark.parametrize(("checked", "student"), [(b"__.py", "김민"), (b"renamed.py", "__")])
def test_a_zips_unicode_name_is_used_if_it_is_still_that_members(tmp_path, find, checked, student):
    field = struct.pack("<BI", 1, zlib.crc32(checked)) + "김민.py".encode()
    member = zipfile.ZipInfo("__.py")
    member.extra = struct.pack("<HHBHH", 0x5455, 1, 0, 0x7075, len(field)) + field
    with zipfile.ZipFile(tmp_path / "c.zip", "w") as archive:
        archive.writestr(member, "")
        archive.writestr("z.py", "")
    assert who(find("c.zip").reports) == sorted([student, "z"])


@posix_only
@pytest.mark.parametrize("given", ["c", "c.zip"])
def test_names_that_cannot_be_decoded_stay_apart(tmp_path, find, given):
    files = {"Zoë/live.py": "#40", "Zoé/live.py": "#70"}
    make_zip(tmp_path / "c.zip", files, encoding="latin-1")
    write(tmp_path / "c", {os.fsdecode(name.encode("latin-1")): files[name] for name in files})
    assert {row.student: row.score for row in find(given).rows} == {"Zo%eb": 40, "Zo%e9": 70}


def test_two_members_that_come_to_one_name_are_both_graded(tmp_path, find):
    make_zip(tmp_path / "c.zip", {"a/live.py": "#40", "a/./live.py": "#70", "b.py": ""})
    assert find("c.zip").rows[0].doubts == ("a/live.py counts.", "a/live.py: It gets 40.")


def test_a_zip_is_unpacked_only_into_scratch(tmp_path):
    (folder := tmp_path / "a" / "b").mkdir(parents=True)
    make_zip(folder / "c.zip", {"../../amy/live.cpp": "", f"{tmp_path}/bob/live.cpp": ""})
    assert len(sort_out(folder, "c.zip").reports) == 2
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert [path for path in files if path.parent.name != "scratch"] == [folder / "c.zip"]


def test_a_path_may_lead_into_a_zip(tmp_path, find):
    files = {
        "a/live.py": "import m",
        "a/m.py": "#0",
        "b.zip": zipped({"x/live.py": ""}),
        "d.zip": "",
    }
    make_zip(tmp_path / "class.zip", files)
    [alone] = find("class.zip/a/live.py").reports
    assert [name for name, _ in alone.submission.own_files] == ["m.py"]
    assert counted(find("class.zip/a")) == {"live": "a/live.py"}
    assert counted(find("class.zip/b.zip/x/live.py")) == {"live": "b.zip/x/live.py"}
    with pytest.raises(UsageError, match=r"e\.py: no such file"):
        find("class.zip/a/e.py")
    with pytest.raises(UsageError, match=r"d\.zip is damaged"):
        find("class.zip/d.zip/live.py")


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
    write(tmp_path, {"c.zip": data, "class/c.zip": data, "class/d.py": PYTHON, "list": "Bo\nMax"})
    for roster in (None, "list"):  # The list is not to blame.
        with pytest.raises(UsageError, match=message):
            find("c.zip", roster=roster)
    found = find("class")
    [missing] = found.missing
    assert (who(found.reports), missing.student[0], message in missing.reason) == (["d"], "c", True)


@pytest.mark.usefixtures("low_limits")
def test_a_students_zip_has_the_limits_to_itself_and_the_class_has_them_too(tmp_path, find):
    large, half = (zipped({"live.py": bytes(size)}) for size in (2 << 20, 600_000))
    make_zip(tmp_path / "c.zip", {"A.zip": half, "B.zip": large, "C.zip": zipped({"x.zip": GOOD})})
    found = find("c.zip")
    assert (who(found.reports), who(found.missing)) == (["A"], ["B", "C/x"])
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
        "A/locked": "locked.py cannot be read: Permission denied.",
        "B/locked": "locked cannot be read: Permission denied.",
    }
