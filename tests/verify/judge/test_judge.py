"""Who is run, and what is refused under the contest's rules."""

import re
from unittest import mock

import pytest

from tests.support import INPUTS, ROOT, SAMPLE, posix_only, require, verifier, write
from tests.verify.judge.programs import FILES, FLOAT_QUOTA, PYTHON, bucket
from tests.verify.judge.submissions.classes import zipped
from tests.verify.judge.support import (
    SEARCH,
    check_unconfined,
    csv_rows,
    new_lines,
    quick_check,
    script,
)
from verify.judge.render.wording import all_notes
from verify.judge.running import landlock

CPP_17 = "#include <optional>\nstd::optional<int> none;"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "top", "slug"),
    [("Live/Live.cpp", "", "file-name"), ("live/live.cpp", CPP_17, "newer-standard")],
)
def test_the_contests_zero_comes_with_the_diagnosis(judge, name, top, slug):
    source = bucket(FLOAT_QUOTA, start=FILES, top=top)
    report = judge(source, name, io="files", **SEARCH)
    assert (report.score, report.verdict, report.warnings) == (0, "CE", [slug])
    assert (report.mistakes, len(new_lines(report))) == (["float-quota"], 1)
    assert "It then scores 75." in all_notes(report)[0]


def test_a_class_with_and_without_the_contests_rules(tmp_path):
    require("g++")
    files = {
        "a/Live/Live.cpp": bucket(start=FILES),
        "b/live/live.cpp": bucket(start=FILES, top=CPP_17),
        "c/live/live.cpp": bucket(start=FILES),
    }
    write(tmp_path, {f"class/{name}": text for name, text in files.items()} | {"t/1.in": SAMPLE})

    def grades(*options):
        done = quick_check("class", "--tests", "t", "--csv", "r.csv", *options, cwd=tmp_path)
        rows = csv_rows(tmp_path / "r.csv")
        return done.returncode, [(row["score"], row["warnings"]) for row in rows]

    assert grades() == (0, [("100", "file-name"), ("100", "newer-standard"), ("100", "")])
    assert grades("--io=files") == (1, [("0", "file-name"), ("0", "newer-standard"), ("100", "")])


def test_a_name_that_only_windows_finds_gets_the_contests_zero_there(grade, pool, monkeypatch):
    # The copy stands in for a system that finds live.in under either name.
    source = "import shutil, sys\nshutil.copy('live' + '.in', 'Live' + '.in')\n"
    source += f"sys.stdin, sys.stdout = open('Live.in'), open('live.out', 'w')\n{PYTHON}"
    monkeypatch.setattr(pool.scratch, "ignores_case", True)
    assert grade(source, "live.py", io="files").score == 0
    monkeypatch.setattr(pool.scratch, "ignores_case", False)
    assert grade(source, "live.py", io="files").score == 100


def test_in_a_class_such_a_program_is_not_run_and_alone_it_is(tmp_path, notes):
    tidy = f"import os\nif os.path.exists(path := {str(notes)!r}): os.remove(path)"
    files = {"c/a.py": PYTHON + tidy, "c/b.py": PYTHON}
    write(tmp_path, files | {"c/broken.py": "import os\nos.remove('a'", "in": SAMPLE})

    def check(path):
        options = (path, "--input", "in", "--csv", "r.csv", "--html", "r.html")
        return check_unconfined(*options, cwd=tmp_path).returncode

    assert (check("c"), notes.exists()) == (2, True)
    rows = csv_rows(tmp_path / "r.csv")
    assert [row["verdict"] for row in rows] == ["", "AC", "CE"]
    assert rows[0]["notes"].startswith("Not judged: line 9 of a.py removes or renames a file")
    assert "give that file alone" in rows[0]["notes"]
    assert "were not confined" in (tmp_path / "r.html").read_text("utf-8")
    assert (check("c/a.py"), notes.exists()) == (0, False)


@pytest.mark.parametrize("version", [0, 1])
@pytest.mark.parametrize("given", [["c"], ["c.zip"], ["c/a.py", "c/b.docx"]], ids=str)
def test_a_class_with_one_program_is_guarded_too(tmp_path, notes, given, version):
    if version > landlock.usable_version():
        pytest.skip("needs Landlock")
    program = f"import os\nos.truncate({str(notes)!r}, 0)\n{PYTHON}"
    write(tmp_path, {"c/a.py": program, "c/b.docx": "", "c.zip": zipped({"a.py": program})})
    write(tmp_path, {"in": SAMPLE})
    with mock.patch.object(landlock, "usable_version", return_value=version):
        held = quick_check(*given, "--input", "in", cwd=tmp_path)
        assert (held.returncode, notes.read_text()) == (2, "mine")
        assert "give that file alone" in " ".join(held.stdout.split())
        assert quick_check("c/a.py", "--input", "in", cwd=tmp_path).returncode == 0
    assert notes.read_text() == ""


@posix_only
def test_where_a_write_could_get_through_an_executable_runs_only_alone(tmp_path, notes):
    write(tmp_path, {"c/a.py": PYTHON, "in": SAMPLE})
    script(tmp_path / "c/b", f": >{notes}")
    held = check_unconfined("c/a.py", "c/b", "--input", "in", cwd=tmp_path)
    assert ("b: Not judged: it is an executable" in held.stdout, notes.read_text()) == (
        True,
        "mine",
    )
    check_unconfined("c/b", "--input", "in", cwd=tmp_path)
    assert notes.read_text() == ""


@posix_only
def test_a_failure_of_the_judge_costs_one_row(tmp_path):
    killer = "import os; os.kill(os.getppid(), 9)\n"  # That is the process that starts programs.
    files = {"c/a.py": killer, "c/b.py": f"{PYTHON}if w != 60: {killer}", "t/1.in": SAMPLE}
    write(tmp_path, files | {"c/c.py": PYTHON})
    options = ("--tests", "t", "--csv", "r.csv", "--html", "r.html", "--sheets", "out")
    result = check_unconfined("c", *options, cwd=tmp_path)
    assert (result.returncode, "--roster FILE" in result.stderr) == (2, True)
    rows = csv_rows(tmp_path / "r.csv")
    failed = "the judge itself failed"
    grades = [(row["score"], failed in row["notes"]) for row in rows]
    assert grades == [("", True), ("100", True), ("100", False)]
    assert f"a: Not judged: {failed}" in result.stdout
    assert failed in (tmp_path / "out" / "a.html").read_text("utf-8")


def test_a_scoreboard_class_is_sent_to_the_fuzzer(tmp_path):
    board = (ROOT / "docs" / "examples" / "shelves.py").read_text()
    write(tmp_path, {"my board.py": board})
    result = quick_check("my board.py", cwd=tmp_path)
    assert result.returncode == 2
    assert re.search("run python -m verify -a .my board.py. to verify it", result.stdout)
    assert (
        verifier("-a", "my board.py", "--input", INPUTS / "accept/crlf.in", cwd=tmp_path).returncode
        == 0
    )


@posix_only
def test_an_executable_runs_only_when_it_is_named(tmp_path):
    write(tmp_path, {"c/a.py": PYTHON, "in": SAMPLE})
    script(tmp_path / "c/b", "echo it ran")
    for given, runs in (("c", False), ("c/*", False), ("c/b", True)):
        assert ("it ran" in quick_check(given, "--input", "in", cwd=tmp_path).stdout) == runs
