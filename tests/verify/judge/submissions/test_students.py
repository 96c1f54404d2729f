"""Every file ends in one row, or is passed over with a reason."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from algorithms.cli.program import UsageError
from tests.verify.judge.submissions.classes import (
    counted,
    make_zip,
    passed_over,
    sort_class,
    sort_out,
)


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


# Some stand inside others. None is another's with what the paths below add.
NAMES = [
    "王伟",
    "王伟强",
    "小王伟",
    "张三",
    "张三丰",
    "鲁班",
    "Ann",
    "Anna",
    "Bo",
    "Max",
    "s1",
    "s10",
]
SHAPES = [
    "{name}.py",
    "{name}(2).py",
    "{name}_live.py",
    "{name}直播获奖.py",
    "{name}_power.py",
    "{name}/live.py",
    "{name}/live/live.py",
    "{name}/gen.py",
    "{name}/max_heap.py",
    "{name}/12-28/T2.py",
    "补交/{name}/live.py",
    "3班/{name}.py",
    "{number}.py",
    "{number}-{name}.py",
    "{name}.rar",
]


def number_of(name):
    return 2023001 + NAMES.index(name)


@st.composite
def classes(draw):
    """Return who is on the list, and each file's author and score. Some authors are unlisted."""
    listed = draw(st.lists(st.sampled_from(NAMES), min_size=2, unique=True))
    work = st.tuples(st.sampled_from(NAMES), st.sampled_from(SHAPES), st.sampled_from([0, 40, 100]))
    files = {f"{listed[0]}_T2.py": (listed[0], 100)}
    for name, shape, score in draw(st.lists(work, max_size=12)):
        # An unlisted student's folder says nothing, so `max_heap.py` in it is named for Max.
        if name in listed or "max" not in shape:
            files[shape.format(name=name, number=number_of(name))] = name, score
    return listed, files


def results_of(listed, files, header=None, more=None):
    """`more` is a column to add to the list."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        make_zip(folder / "class.zip", {path: f"#{score}" for path, (_, score) in files.items()})
        lines = [f"{at},{number_of(name)},{name},3班" for at, name in enumerate(listed, 1)]
        if more:
            lines = [f"{cell},{line}" for cell, line in zip(more, lines, strict=False)]
        (folder / "list").write_text("\n".join(filter(None, [header, *lines])), "utf-8-sig")
        return sort_out(folder, "class.zip", roster="list" if listed else None)


def grades(results):
    scores = {row.student: row.score for row in results.reports}
    return {row: (file, scores.get(row)) for row, file in counted(results).items()}


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(classes(), st.booleans(), st.randoms())
def test_no_file_is_lost_or_misplaced_in_any_order(a_class, has_list, random):
    listed, files = a_class
    listed = listed if has_list else []
    files = files | {"作业说明一定要交.py": ("", 100)}  # So that its zip's names read as GBK.
    results = results_of(listed, files)

    in_rows = [file for file in counted(results).values() if file]
    assert sorted([*in_rows, *passed_over(results)]) == sorted(files)
    assert len(results.passed_over) == len(passed_over(results))
    assert len(results.rows) == len(counted(results))

    shuffled = dict(random.sample(sorted(files.items()), len(files)))
    assert grades(results_of(random.sample(listed, len(listed)), shuffled)) == grades(results)

    for name, row in zip(listed, results.rows, strict=False):
        theirs = {path for path, (author, _) in files.items() if author == name}
        named = [doubt.partition(": ")[0] for doubt in row.doubts if ": " in doubt]
        assert {counted(results)[row.student], *named} - {""} <= theirs
        if any(files[path][1] and path.endswith(".py") for path in theirs):
            assert counted(results)[row.student]


# Each could be taken for a word in one of the paths.
OTHER_CELLS = [
    "",
    "1",
    "2",
    "3",
    "12",
    "28",
    "100",
    "3班",
    "补交",
    "gen",
    "heap",
    "2023001",
    *NAMES,
]


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(
    classes(),
    st.lists(st.sampled_from(["01.py", "02.py", "03.py", "陈新/100.py", "Ann_gen.py"])),
    st.sampled_from(["上次成绩", "备注", "家长姓名", "Room number"]),
    st.lists(st.sampled_from(OTHER_CELLS), min_size=len(NAMES), max_size=len(NAMES)),
)
@example((["Ann", "Bo"], {"Bo.py": ("Bo", 0)}), ["Ann_gen.py"], "备注", ["gen", ""])
def test_a_column_that_is_no_name_or_number_changes_no_grade(a_class, strays, heading, cells):
    listed, files = a_class
    files = files | dict.fromkeys(["作业说明一定要交.py", *strays], ("", 70))
    header = "序号,学号,姓名,班级"
    wider = results_of(listed, files, f"{heading},{header}", cells)
    assert grades(wider) == grades(results_of(listed, files, header))
