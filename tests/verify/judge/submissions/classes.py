"""Makes classes, and sorts them into rows with made-up grades. Nothing here runs a program."""

import io
import zipfile
from pathlib import Path

import openpyxl

from tests.support import write
from verify.judge.conclusions.report import ClassResults, Missing, Report
from verify.judge.examining.runs import Run
from verify.judge.running.jobs import Confinement, Execution
from verify.judge.submissions import students
from verify.judge.submissions.choice import choose
from verify.judge.submissions.listing import Lister
from verify.judge.submissions.programs import Programs
from verify.judge.submissions.roster import Roster
from verify.problem.cases import SAMPLE_CASES


def zipped(files, encoding="gbk"):
    """Return a zip as Chinese Windows makes it: its names are GBK, and nothing says so."""
    stand_ins = {}  # `zipfile` marks any name but an ASCII one as UTF-8.
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for number, (name, text) in enumerate(files.items()):
            if not name.isascii():
                wanted = name.encode(encoding)
                name = f"<{number}>".ljust(len(wanted), "~")
                stand_ins[name.encode()] = wanted
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    content = data.getvalue()
    for stand_in, wanted in stand_ins.items():
        content = content.replace(stand_in, wanted)
    return content


def make_zip(path, files, **options):
    path.write_bytes(zipped(files, **options))


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.create_sheet("notes").append(["nobody"])
    book.save(data := io.BytesIO())
    return data.getvalue()


def as_its_source_says(program):
    """A source that starts with `#40` passes 40 tests of 100, and one with `#?` is not judged."""
    first = [*Path(program.on_disk).read_bytes().split(), b""][0]
    if first == b"#?":
        return Report(program, failure="no compiler")
    score = int(first[1:]) if first[1:].isdigit() else 100
    case, execution = SAMPLE_CASES[0], Execution(0, 0, 0, None, b"", b"", {})
    runs = (Run(case, execution, case.answer),) * score + (Run(case, execution, b""),) * (
        100 - score
    )
    return Report(program, is_judged=True, runs=runs)


def sort_out(folder, *paths, roster=None):
    (scratch := folder / "scratch").mkdir(exist_ok=True)
    listed = roster and Roster(str(folder / roster))
    submitted = students.find([str(folder / path) for path in paths], Lister(scratch), listed)
    programs = Programs(submitted)
    reports = list(map(as_its_source_says, programs.to_grade.values()))
    return ClassResults(*choose(submitted, programs, reports), Confinement.NONE)


def sort_class(folder, files, roster=None):
    """`files` are paths, with `=40` after any that does not score 100. `roster` is its text."""
    pairs = (file.partition("=") for file in (files.split() if isinstance(files, str) else files))
    write(folder / "class", {name: f"#{score or 100}\n#{name}" for name, _, score in pairs})
    if roster is not None:
        write(folder, {"list.csv": roster})
    return sort_out(folder, "class", roster=None if roster is None else "list.csv")


def inside(path):
    return "/".join(Path(path).parts).replace("class.zip", "class").rpartition("/class/")[2]


def counted(results):
    """Return each row's file, or "" if it has none."""
    return {
        row.student: "" if isinstance(row, Missing) else inside(row.submission.path)
        for row in results.rows
    }


def passed_over(results):
    return {inside(each.path): each.reason for each in results.passed_over}


def said(results):
    """Return what each row tells the coach."""
    return {
        row.student: row.in_full if isinstance(row, Missing) else " ".join(row.doubts)
        for row in results.rows
    }
