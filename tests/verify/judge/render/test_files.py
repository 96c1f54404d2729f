"""A report replaces only an empty file, or one of ours that nobody has added columns to."""

import csv
import io
import os

import pytest

from tests.support import SAMPLE, write
from tests.verify.judge.programs import PYTHON
from tests.verify.judge.submissions.classes import zipped
from tests.verify.judge.support import quick_check
from verify.judge.render import files

HEADINGS = "student,path,score,verdict,mistakes,notes"
CLASS = {"class/a.py": PYTHON, "class/王伟.py": PYTHON, "in": SAMPLE}


def check(folder, *options):
    return quick_check("class", "--input", "in", *options, cwd=folder)


@pytest.mark.parametrize(
    ("options", "name", "content"),
    [
        (["--csv"], "marks.xlsx", zipped({"xl/workbook.xml": "<workbook/>"})),
        (["--html"], "class/c.pas", b"begin end."),
        (["--csv"], "marks.csv", b"student,score\r\namy,90\r\n"),
        (["--csv"], "marks.csv", f"{HEADINGS},warnings,homework\r\n".encode()),
        (["--csv"], "marks.csv", f"class,{HEADINGS},warnings\r\n".encode()),
        (["--csv"], "marks.csv", f"{HEADINGS},warnings\r\na,a.py,100,AC,,,,late\r\n".encode()),
        (["--html"], "index.html", b"<!doctype html>\n<title>Live Award: results</title>"),
        (["--sheets", "site", "--csv=r.csv", "--html"], "site/a.html", b"<p>mine"),
    ],
    ids=[
        "workbook",
        "submission",
        "table",
        "column",
        "first column",
        "no heading",
        "page",
        "sheet",
    ],
)
def test_any_other_file_is_refused_before_the_judging(tmp_path, options, name, content):
    write(tmp_path, CLASS | {name: content})
    result = check(tmp_path, *options, "r.html" if "--sheets" in options else name)
    assert (result.returncode, result.stdout) == (2, "")
    assert "is not a report of ours, or has had columns added" in result.stderr
    assert (tmp_path / name).read_bytes() == content


def test_a_page_on_one_long_line_is_refused(tmp_path):
    write(tmp_path, CLASS | {"index.html": "<!doctype html>" + " <p>mine" * 5000})
    assert "is not a report of ours" in check(tmp_path, "--html", "index.html").stderr


def test_a_file_that_is_changed_during_the_judging_is_kept(tmp_path):
    write(tmp_path, {"r.csv": f"{HEADINGS},warnings,homework"})
    assert files.write(str(tmp_path / "r.csv"), b"new", is_partial=False)
    assert "homework" in (tmp_path / "r.csv").read_text()
    assert (tmp_path / "r.partial.csv").read_text() == "new"


def test_an_earlier_table_that_differs_is_kept_under_a_number(tmp_path, capsys):
    ours, corrected, longer = (
        f"{HEADINGS}\r\n{rows}\r\n".encode()
        for rows in ("a,a.py,0", "a,a.py,90", "a,a.py,0\r\nb,,50")
    )
    for earlier in (b"", ours, corrected, longer):
        write(tmp_path, {"r.csv": earlier})
        assert files.write(str(tmp_path / "r.csv"), ours, is_partial=False)
    found = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert found == {"r.csv": ours, "r.1.csv": corrected, "r.2.csv": longer}
    assert capsys.readouterr().err.count("was kept as") == 2


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_same_command_works_twice_whatever_the_names(tmp_path, language):
    write(tmp_path, CLASS | {"page.txt": ""})
    options = ("--csv", "marks.in", "--html", "page.txt", "--sheets", "out", "--lang", language)
    assert check(tmp_path, *options).returncode == 0
    write(tmp_path, {"class/a.py": "print(1)"})
    assert check(tmp_path, *options).returncode == 1
    for name in ("marks.in", "page.txt", "out/a.html"):
        assert "WA" in (tmp_path / name).read_text("utf-8")
    assert not list(tmp_path.rglob("*partial*"))


@pytest.mark.slow
def test_our_table_is_replaced_after_excel_has_saved_it_and_with_fewer_columns(tmp_path):
    write(tmp_path, CLASS)
    check(tmp_path, "--csv", "r.csv")
    ours = (tmp_path / "r.csv").read_bytes()
    rows = list(csv.reader(ours.decode("utf-8-sig").splitlines()))
    for width in (8, 7, 6):
        csv.writer(saved := io.StringIO()).writerows([*row, ""][:width] for row in rows)
        write(tmp_path, {"r.csv": saved.getvalue().encode("gbk")})
        assert check(tmp_path, "--csv", "r.csv").returncode == 0
        assert (tmp_path / "r.csv").read_bytes() == ours


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_report_that_fails_late_does_not_cost_the_others(tmp_path):
    write(tmp_path, {"a.py": PYTHON, "in": SAMPLE})
    options = ("--input", "in", "--csv", "/dev/full", "--html", "r.html")
    result = quick_check("a.py", *options, cwd=tmp_path)
    assert (result.returncode, (tmp_path / "r.html").exists()) == (2, True)
    assert "accepted" in result.stdout
    assert "cannot write /dev/full" in result.stderr
