"""What is kept, and what is ended, when `check` is stopped."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

from tests.support import SAMPLE, command, is_gone, posix_only, wait_for, write
from tests.verify.judge.programs import PYTHON
from tests.verify.judge.support import csv_rows, verdicts_and_notes
from verify.threads import usable_cores

EARLIER = "student,path,score,verdict,mistakes,notes,warnings"
WAIT = "import subprocess; subprocess.run(['sleep', '600'])"


def sleepers(process):
    """A run cannot leave a mark outside its folder, so the waiting ones start `sleep`."""
    sleeping = []
    for child in psutil.Process(process.pid).children(recursive=True):
        with suppress(psutil.Error):
            sleeping += [child] if child.name() == "sleep" else []
    return sleeping


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143)])
def test_a_stopped_class_still_gets_its_reports(tmp_path, name, status):
    # The last student's program waits for ever. It starts only once another student is finished.
    last = f"s{usable_cores() + 1}"
    files = {f"c/{last}.py": WAIT}
    files |= dict.fromkeys([f"c/s{at}.py" for at in range(usable_cores() + 1)], "print(")
    write(tmp_path, files | {"r.csv": EARLIER})
    options = ("--time-limit", 100, "--csv", "r.csv", "--html", "r.html", "--input", "in")
    write(tmp_path, {"in": SAMPLE})
    with subprocess.Popen(command("verify", "check", "c", *options), cwd=tmp_path) as process:
        wait_for(lambda: sleepers(process))
        process.send_signal(getattr(signal, name))
    assert process.returncode == status
    assert (tmp_path / "r.csv").read_text() == EARLIER
    rows = csv_rows(tmp_path / "r.partial.csv")
    assert "CE" in [row["verdict"] for row in rows]
    assert (rows[-1]["score"], rows[-1]["verdict"], rows[-1]["notes"][:10]) == (
        "",
        "",
        "Not judged",
    )
    assert "not judged" in (tmp_path / "r.html").read_text("utf-8")


# It is right on the one test. On any other input it waits for ever, and so does its diagnosis.
STALLING = f"{PYTHON}if n > 10: {WAIT}\n"


@posix_only
def test_one_program_gets_its_score_before_its_diagnosis(tmp_path):
    write(tmp_path, {"a.py": STALLING, "t/1.in": SAMPLE})
    arguments = command("verify", "check", "a.py", "--tests", "t", "--time-limit", 100)
    with subprocess.Popen(arguments, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline() == "a.py: 100 out of 100 on the tests\n"
        process.send_signal(signal.SIGINT)
        assert "with no diagnosis: the run was stopped first" in process.stdout.read()


@pytest.mark.slow
@posix_only
def test_everyone_is_graded_before_anyone_is_diagnosed(tmp_path):
    students = [f"c/s{at}.py" for at in range(usable_cores() + 3)]
    write(tmp_path, dict.fromkeys(students, STALLING) | {"t/1.in": SAMPLE})
    options = ("--tests", "t", "--time-limit", 100, "--csv", "r.csv")
    with subprocess.Popen(command("verify", "check", "c", *options), cwd=tmp_path) as process:
        wait_for(lambda: sleepers(process))
        process.send_signal(signal.SIGINT)
    rows = csv_rows(tmp_path / "r.csv")
    assert [row["score"] for row in rows] == ["100"] * len(students)


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_the_process_tree_ends_with_the_judge(tmp_path, name):
    (scratch := tmp_path / "scratch").mkdir()
    write(tmp_path, {"a.py": WAIT})
    process = subprocess.Popen(
        command("verify", "check", "a.py", "--time-limit", 100),
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(scratch)},
        stderr=subprocess.PIPE,
    )
    [child] = wait_for(lambda: sleepers(process))
    pids = [child.pid, child.ppid()]
    process.send_signal(getattr(signal, name))
    errors = process.communicate(timeout=30)[1]
    assert wait_for(lambda: all(map(is_gone, pids)))
    if name == "SIGINT":
        assert (process.returncode, errors) == (130, b"interrupted\n")
    if name != "SIGKILL":
        assert list(scratch.iterdir()) == []


OPTIONS = ("--input", "in", "--csv", "r.csv")


def test_reports_are_written_before_the_clean_up(tmp_path):
    write(tmp_path, {"c/a.py": PYTHON, "c/b.py": PYTHON, "in": SAMPLE})
    script = (
        "import os, sys; from verify import cli\n"
        "from verify.judge.running.pool import ProcessPool\n"
        "ProcessPool.__exit__ = lambda *_: os._exit(9); cli.main()"
    )
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    words = [sys.executable, "-c", script, "check", "c", *OPTIONS]
    assert subprocess.run(words, cwd=tmp_path, env=environment).returncode == 9
    assert [row[0] for row in verdicts_and_notes(tmp_path).values()] == ["AC", "AC"]
