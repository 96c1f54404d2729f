"""The class list as a coach has it."""

import io
from datetime import date

import openpyxl
import pytest

from algorithms.cli.program import UsageError
from tests.support import write
from tests.verify.judge.submissions.classes import counted, sort_class, workbook, zipped
from verify.judge.submissions import roster_file
from verify.judge.submissions.roster import Roster


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
@pytest.mark.parametrize(
    "roster",
    [
        "鲁班\n李四\n张三",
        "鲁班 \r\n\r\n 李四\r\n张三\r\n",
        "信息学小组\n\n姓名\n鲁班\n李四\n张三\n共3人",
        "初一（3）班\n1. 鲁班\n2、李四\n（3）张三\n",
        "学生名单\n鲁班\n1 李四\n2 张三\n",
        "秋季,,\n,,\n#,姓　名,成绩\n1,鲁班,缺考\n2,李四,90\n,,\n3,张三,100\n,合计：,190",
        "序号\t学号\t姓名\t班级\n1\t2001\t鲁班\t1班\n2\t2002\t李四\t1班\n3\t2003\t张三\t1班\n",
        'sep=;\n"Name";"Note"\n"鲁班";"a, b"\n"李四";\n"Name";"Note"\n"张三";\nTotal;3',
        "No.,Student,Remarks\n1.0,鲁班\n2,李四\n3,张三",
        "鲁班,\n李四,没写姓名\n张三,未写学号",
        "鲁班,Student\n李四,No\n张三,Student",
    ],
    ids=range(11),
)
def test_the_rows_are_the_lists_in_its_order(tmp_path, roster, encoding):
    found = sort_class(tmp_path, "1班/张三/T2.cpp 2班/李四/v1/a.cpp", roster.encode(encoding))
    assert list(counted(found).items()) == [
        ("鲁班", ""),
        ("李四", "2班/李四/v1/a.cpp"),
        ("张三", "1班/张三/T2.cpp"),
    ]


@pytest.mark.parametrize(
    "name",
    ["鲁班", "班超", "王赛", "选手1", "Student 1", "Franz List", "Ida", "Nameer", "张三 1班"],
)
@pytest.mark.parametrize("others", ["{}\n李四\n王五", "姓名\n{}\n李四", "李四\n王五\n{}"])
def test_a_student_is_never_taken_for_a_heading(tmp_path, others, name):
    write(tmp_path, {"list": others.format(name).encode("utf-8-sig")})
    assert (name,) in Roster(str(tmp_path / "list")).students


@pytest.mark.parametrize(
    "text",
    [
        "1,Amy\n2,Bob\nID,Name\n3,Eve",
        "Amy\nBob\nName\nEve",
        "1,Amy,\n2,Bob,late\nID,Name,Remarks\n3,Eve,",
        "Autumn,\n1,Amy\nID,Name\n2,Bob\n3,Eve",
    ],
)
def test_students_who_were_sorted_above_the_header_are_kept(tmp_path, text):
    write(tmp_path, {"list": text})
    roster = Roster(str(tmp_path / "list"))
    assert roster.names == ["amy", "bob", "eve"]
    [note] = roster.notes
    assert "Name" in note.partition("not taken for students: ")[2]


def read_workbook(tmp_path, change):
    book = openpyxl.Workbook()
    book.active.append(["Amy_x000D_"])
    book.create_sheet("empty")
    change(book)
    book.save(data := io.BytesIO())
    write(tmp_path, {"list.xlsx": data.getvalue()})
    return Roster(str(tmp_path / "list.xlsx"))


@pytest.mark.parametrize(
    ("change", "note"),
    [
        (lambda book: None, None),
        (lambda book: setattr(book.active["XFD1"], "number_format", "0.00"), None),
        (lambda book: book.create_sheet("2班").append(["Bob"]), "Sheet is read, and not 2班"),
        (lambda book: book.active.append(["=B1"]), "some formulas have no value"),
    ],
    ids=["plain", "wide", "second sheet", "formula"],
)
def test_what_is_not_read_in_a_workbook_gets_a_note(tmp_path, change, note):
    roster = read_workbook(tmp_path, change)
    assert roster.students == [("Amy",)]
    assert [note in each for each in roster.notes] == ([True] if note else [])


def test_a_workbook_that_opens_on_a_chart_gets_advice(tmp_path):
    with pytest.raises(UsageError, match="Copy the list into a new workbook"):
        read_workbook(tmp_path, lambda book: book.create_chartsheet("chart", 0))


@pytest.mark.parametrize("number", ["2023001.0", '"2,023,001"', "2 023 001", '="02023001"'])
def test_a_number_fits_in_any_format(tmp_path, number):
    [row] = sort_class(tmp_path, "2023001.py", f"{number},Amy\n7,Bob").reports
    assert "2023001" in row.student


def test_a_workbook_keeps_long_numbers_and_accents(tmp_path):
    rows = [
        [None, "初一（3）班"],
        [],
        [None, "学号", "姓名", "生日"],
        [None, 202301000001, "José", date(2012, 3, 4)],
        [None, 202301000002.0, "Zoë"],
        [None, "00202301000003", "张三"],
        [None, "合计", "=COUNTA(C4:C6)"],
    ]
    assert counted(sort_class(tmp_path, "202301000002.py josé.py", workbook(*rows))) == {
        "202301000001 José": "josé.py",
        "202301000002 Zoë": "202301000002.py",
        "00202301000003 张三": "",
    }


@pytest.mark.parametrize(
    ("roster", "message"),
    [
        ("Name\nAmy\n\nBob\nAMY\n", "lists Amy twice"),
        ("Bob\nEve\n", r"Its students are Bob, Eve; the files are 202301000001_Amy\.py.*\.xlsx"),
        ("2.02301E+11,Bob\n2.02301E+11,Eve", r"fits any file.*saved as 2\.02301E\+11.*\.xlsx"),
        ("2.02301E+11\n2.02301E+11", r"saved as 2\.02301E\+11.*\.xlsx"),
        ("??\n???", r"garbled, as in \?\?.*\.xlsx"),
        ("Zo\xeb\nJos\xe9".encode("latin-1"), "garbled"),
        ("", "lists no students"),
        ("Amy,Bob,Eve", "several students in a row"),
        ("序号,姓名,序号,姓名\n1,Amy,2,Bob".encode("utf-8-sig"), "several students in a row"),
        (b"\xd0\xcf\x11\xe0", r"Save it as \.xlsx"),
        (zipped({"xl/workbook.xml": ""}), "cannot be opened as a workbook. Copy the list"),
        (workbook(["Amy"])[:-40], "cannot be opened as a workbook"),
        ('"' + "x" * 200_000, "is no class list"),
        ("x\n" * (roster_file.ROWS_LIMIT + 1), "limit of 10,000 rows"),
    ],
    ids=range(14),
)
def test_a_list_that_cannot_be_used_is_refused_with_the_cause(tmp_path, roster, message):
    with pytest.raises(UsageError, match=message):
        sort_class(tmp_path, "202301000001_Amy.py", roster)
