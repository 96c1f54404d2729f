"""The class list decides the rows. Nothing here is judged."""

import pytest

from algorithms.cli.program import UsageError
from tests.verify.judge.conftest import write
from tests.verify.judge.test_handins import passed_over, zipped
from verify.judge.handins import students
from verify.judge.handins.listing import Lister
from verify.judge.handins.roster import Roster


@pytest.fixture
def find(tmp_path):
    def run(roster, files, given="class"):
        write(tmp_path / "class", {name: name for name in files.split()})
        write(tmp_path, {"list.csv": roster})
        read = Roster(str(tmp_path / "list.csv"))
        return students.find([str(tmp_path / given)], Lister(tmp_path), roster=read)

    return run


def judged(found):
    """Each source holds its own path."""
    rows = {row.student: None for row in found.rows}
    for program in found.programs:
        with open(program.on_disk, encoding="utf-8") as file:
            rows[program.student] = file.read()
    return list(rows.items())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
@pytest.mark.parametrize(
    "roster",
    [
        "王五\n李四\n张三",
        "王五 \r\n\r\n 李四\r\n张三\r\n",
        "1班\n\n姓名\n王五\n李四\n张三\n",
        "秋季,,\n,,\n#,who,成绩\n1,王五,缺考\n2,李四,90\n,,\n3,张三,100\n",
        "序号\t学号\t姓名\t班级\n1\t2001\t王五\t1班\n2\t2002\t李四\t1班\n3\t2003\t张三\t2班\n",
        'sep=;\n"Name";"Note"\n"王五";"a, b"\n"李四";\n"张三";\n',
    ],
    ids=["plain", "typed", "titled", "excel", "tabs", "semicolons"],
)
def test_the_rows_are_the_lists_in_its_order(find, roster, encoding):
    found = find(roster.encode(encoding), "1班/3张三/T2.cpp 1班/x.cpp 2班/李四的作业/v1/2.cpp")
    assert judged(found) == [
        ("王五", None),
        ("李四", "2班/李四的作业/v1/2.cpp"),
        ("张三", "1班/3张三/T2.cpp"),
    ]
    assert found.missing[0].reason.startswith("Absent")


@pytest.mark.parametrize(
    ("name", "path"),
    [
        ("s1", "S1/live.cpp"),
        ("s10", "late/s10_live.cpp"),
        ("Li Ming", "li_ming/a.cpp"),
        ("Li", "LILive.cpp"),
        ("张　三", "初一张三直播获奖.cpp"),
        ("张三丰", "张三丰/live.cpp"),
        ("郑伟", "郑伟".encode("gbk").decode() + "/live.cpp"),
        ("7", "1班/07/T2.cpp"),
        ("T1", "T1.cpp"),
        ("T1", "T1/x.cpp"),
        ("Source", "source/live.cpp"),
        ("U12", "U12_P7_R6533ab01_S1@100.c"),
    ],
)
def test_a_file_is_the_students_whose_name_is_in_its_path(find, name, path):
    names = ["s1", "s10", "Li Ming", "Li", "张　三", "张三丰", "1", "2", "7", "C", "T1", "Source"]
    names += ["郑伟", "U12", "first"]
    rows = judged(find("\n".join(names), f"first.cpp {path}"))
    assert rows == [(each, {name: path, "first": "first.cpp"}.get(each)) for each in names]


def test_a_program_that_fits_nobody_or_two_is_never_guessed(find, tmp_path):
    found = find("s1\nAmy\nBob\nLi", "s1.cpp s10.cpp Lily/live.cpp Amy/Bob.cpp Eve/power.cpp")
    assert judged(found) == [("s1", "s1.cpp"), ("Amy", None), ("Bob", None), ("Li", None)]
    nobody = "Its path fits nobody on the class list."
    assert passed_over(found, tmp_path / "class") == {
        "s10.cpp": nobody,
        "Lily/live.cpp": nobody,
        "Amy/Bob.cpp": "Its path fits these students equally well: Amy, Bob.",
        "Eve/power.cpp": "It is for another problem.",
    }
    assert len(found.doubts) == 3


@pytest.mark.parametrize("given", ["class", "class/Teacher_Li/*"])
def test_a_folder_that_holds_everyone_names_nobody(find, given):
    found = find("Li\nAn\nclass", "Teacher_Li/An.py Teacher_Li/x.py", given)
    assert judged(found) == [("Li", None), ("An", "Teacher_Li/An.py"), ("class", None)]


def test_one_student_alone_is_found(find):
    found = find("Amy\nBob", "Bob/live/live.py Bob/power/power.py Amy_live.docx")
    assert judged(found) == [("Amy", None), ("Bob", "Bob/live/live.py")]
    assert found.missing[0].reason.startswith("Holds Amy_live.docx")


@pytest.mark.parametrize(
    ("files", "names"),
    [
        ("2002.py 2003.py Amy.py", ["2001", "2002", "2003"]),
        ("1_Amy.py 2_Bob.py 3.py", ["Amy", "Bob", "Eve"]),
        ("01.py 03.py", ["1", "2", "3"]),
    ],
)
def test_the_column_that_fits_is_used_and_a_running_number_last(find, files, names):
    found = find("No.,ID,Name\n1,2001,Amy\n2,2002,Bob\n3,2003,Eve\n", files)
    assert [row.student for row in found.rows] == names


@pytest.mark.parametrize(
    ("roster", "message"),
    [
        ("ID,Name\n2001,Amy\n", r"equally well: 1 \(ID, 2001 ...\); 2 \(Name, Amy ...\)"),
        ("Name\nAmy\n\nBob\nAMY\n", "lists AMY twice, in rows 2 and 5"),
        ("Bob\nEve\n", "no name in .* is in the path of any program"),
        ("", "no name in"),
        (zipped({"xl/workbook.xml": ""}), "save it as CSV"),
        ('"' + "x" * 200_000, "is no class list"),
    ],
    ids=["tie", "twice", "another class", "empty", "workbook", "endless cell"],
)
def test_a_list_that_cannot_be_used_is_refused(find, roster, message):
    with pytest.raises(UsageError, match=message):
        find(roster, "2001_Amy.py")
