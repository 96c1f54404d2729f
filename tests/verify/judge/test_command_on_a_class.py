"""A messy class, graded by the command."""

import html
import json
import re
import shlex
import sys

import pytest

from tests.support import SAMPLE, posix_only, write
from tests.verify.judge.programs import PYTHON
from tests.verify.judge.submissions.classes import make_zip, workbook, zipped
from tests.verify.judge.support import csv_rows, quick_check

EXPECTED = {
    "2023001 张三": ("AC", ""),
    "2023002 李四": ("AC", "补交/李四/live.py counts. 李四/live.py: It gets WA."),
    "2023003 王五": ("WA", ""),
    "2023004 王伟": ("NONE", "This name or number is inside 王伟强.py"),
    "2023005 赵六": ("NONE", "This name or number is inside 2023005孙七.py"),
    "2023006 孙七": ("NONE", "This name or number is inside 2023005孙七.py"),
    "2023007 周八": ("NONE", "Holds live.html"),
    "2023008 吴九": ("NONE", "吴九.zip is damaged"),
    "2023009 鲁班": ("NONE", "Absent"),
    "?2023005孙七": ("AC", "Whose it could be: 2023005 赵六, 2023006 孙七."),
    "?王伟强": ("AC", "Whose it could be: 2023004 王伟."),
}
WRONG = "print(0)"
MESSY = {
    "2023001张三/live/live.py": PYTHON,
    "2023001张三/power/power.py": WRONG,
    "2023001张三/venv/rich/live.py": WRONG,
    "李四/live.py": WRONG,
    "补交/李四/live.py": PYTHON,
    "2023003.zip": zipped({"作业/直播获奖.py": f"{WRONG}  # mine"}),
    "王伟强.py": f"{PYTHON}# secret",
    "2023005孙七.py": f"{PYTHON}# secret",
    "周八/live.html": "",
    "吴九.zip": "PK",
    "题面.pdf": "",
}
NAMES = ["张三", "李四", "王五", "王伟", "赵六", "孙七", "周八", "吴九", "鲁班"]


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("messy")
    make_zip(folder / "class.zip", {f"一班/{name}": text for name, text in MESSY.items()})
    rows = [[number, 2023000 + number, name] for number, name in enumerate(NAMES, 1)]
    roster = workbook(["一班名单"], ["序号", "学号", "姓名"], *rows, ["合计", None, 9])
    write(folder, {"list.xlsx": roster, "in": SAMPLE})
    options = ("--input", "in", "--csv", "r.csv", "--html", "r.html", "--sheets", "out")
    return folder, quick_check("class.zip", "--roster", "list.xlsx", *options, cwd=folder)


def test_the_terminal_the_page_and_the_table_say_the_same(graded):
    folder, result = graded
    assert result.returncode == 1, result.stderr
    assert "not taken for students: 一班名单; 序号 学号 姓名; 合计 9" in result.stderr
    rows = csv_rows(folder / "r.csv")
    assert [row["student"] for row in rows] == list(EXPECTED)
    grid = html.unescape((folder / "r.html").read_text("utf-8")).partition("</tbody>")[0]
    on_page = grid.split('<th class="who">')[2:]
    for row, cells, (name, (verdict, doubt)) in zip(rows, on_page, EXPECTED.items(), strict=True):
        assert (row["verdict"], doubt in row["notes"]) == (verdict, True)
        assert all(text in cells for text in (name, verdict, doubt))
        assert re.search(rf"(?m)^{re.escape(name)} +[-0] +{verdict}", result.stdout)
        assert not doubt or re.search(rf"{re.escape(name)}: .*{doubt}", result.stdout)


def test_a_sheet_holds_nothing_of_another_student(graded):
    folder, _ = graded
    sheets = {path.stem: path.read_text("utf-8") for path in (folder / "out").iterdir()}
    assert sorted(sheets) == sorted([*list(EXPECTED)[:9], "_王伟强"])
    del sheets["_王伟强"]
    for student, text in sheets.items():
        assert set(re.findall("|".join(["secret", "王伟强", *NAMES]), text)) == {student.split()[1]}


def test_the_suggested_command_judges_one_program_in_the_zip(graded):
    folder, result = graded
    words = shlex.split(result.stdout.splitlines()[-1].partition("-m verify")[2].replace('"', "'"))
    assert words[1] == "class.zip/一班/2023003.zip/作业/直播获奖.py"
    [program] = json.loads(quick_check(*words[1:], "--json", cwd=folder).stdout)["programs"]
    assert (program["path"], program["verdict"]) == (words[1], "WA")


@pytest.mark.slow
def test_earlier_reports_among_the_submissions_are_no_students(tmp_path):
    write(tmp_path, {"a.py": PYTHON, "b.py": PYTHON, "in": SAMPLE})
    reports = ("--csv", "r.csv", "--html", "r.html", "--sheets", "out")
    for more in (reports, reports, ()):
        result = quick_check(".", "--input", "in", "--json", *more, cwd=tmp_path)
        assert json.loads(result.stdout)["missing"] == []


@posix_only
def test_executables_work_with_a_list(tmp_path):
    script = f"#!{sys.executable}\n{PYTHON}"
    write(tmp_path, {"amy/live": script, "bob/Live.exe": script, "list": "amy\nbob", "in": SAMPLE})
    for name in (names := ("amy/live", "bob/Live.exe")):
        (tmp_path / name).chmod(0o755)
    result = quick_check(*names, "--roster", "list", "--input", "in", "--json", cwd=tmp_path)
    programs = json.loads(result.stdout)["programs"]
    assert [(p["student"], p["verdict"]) for p in programs] == [("amy", "AC"), ("bob", "AC")]
