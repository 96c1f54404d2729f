"""A full disk is never a student's 0, and nothing is left behind."""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import replace

import pytest

from tests.support import SAMPLE, case_path, command, posix_only, require, verifier, write
from tests.verify.judge.programs import PYTHON, bucket
from tests.verify.judge.submissions.classes import make_zip
from tests.verify.judge.support import SANITIZED_SEARCH, case, new_lines, verdicts_and_notes
from verify.judge.examining.runs import Runner
from verify.judge.running.jobs import MB
from verify.judge.running.pool import ProcessPool
from verify.judge.running.scratch import Scratch, remove_tree
from verify.threads import in_background


def test_a_run_on_a_full_disk_has_no_verdict(grade, monkeypatch):
    """A program is not told that its output was lost."""
    real = Runner.run_all

    def run_all(runner, cases):
        monkeypatch.setattr(Scratch, "free_bytes", 0)
        return real(runner, cases)

    monkeypatch.setattr(Runner, "run_all", run_all)
    report = grade("", "a.py")
    assert (report.score, report.failure[:16]) == (None, "the disk is full")


def test_whoever_lost_points_while_the_disk_was_full_is_graded_again(grade, monkeypatch):
    real = Runner.run_all

    def run_all(runner, cases):
        monkeypatch.setattr(Runner, "run_all", real)
        runner.pool.scratch.full()
        return [replace(run, output=b"") for run in real(runner, cases)]

    monkeypatch.setattr(Runner, "run_all", run_all)
    assert grade(PYTHON, "a.py").score == 100


OPTIONS = ("--input", "in", "--csv", "r.csv")


def on_a_small_disk(folder, *arguments):
    mount = 'mkdir disk && mount -t tmpfs -o size=60m small disk && TMPDIR=$PWD/disk exec "$@"'
    start = ["unshare", "--map-root-user", "--mount"]
    if sys.platform != "linux" or subprocess.run([*start, "true"]).returncode:
        pytest.skip("no small disk can be mounted here")
    words = [*start, "sh", "-c", mount, "sh", *command("verify", "check", *arguments)]
    return subprocess.run(words, cwd=folder, capture_output=True, text=True)


@pytest.mark.slow
def test_a_build_that_fills_the_disk_costs_one_row(tmp_path):
    require("g++")
    files = {"c/a.cpp": case("large-executable.cpp")[0], "c/b.cpp": bucket(), "c/c.py": "print(0)"}
    write(tmp_path, files | {"in": SAMPLE})
    assert on_a_small_disk(tmp_path, "c", *OPTIONS).returncode == 2
    rows = verdicts_and_notes(tmp_path)
    assert [row[0] for row in rows.values()] == ["", "AC", "WA"]
    assert rows["a"][1].startswith("Not judged: the disk is full")


@pytest.mark.slow
@pytest.mark.parametrize(("name", "status"), [("film.mp4", 0), ("more.zip", 2)])
def test_a_zip_that_the_disk_cannot_hold_gives_nobody_0(tmp_path, name, status):
    make_zip(tmp_path / "c.zip", {f"a/{name}": bytes(70 * MB), "a/live.py": PYTHON})
    write(tmp_path, {"in": SAMPLE})
    result = on_a_small_disk(tmp_path, "c.zip", "--input", "in")
    assert (result.returncode, "is full" in result.stderr) == (status, status == 2)


def bytes_under(folder):
    total = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(OSError):
                total += os.path.getsize(os.path.join(parent, name))
    return total


@pytest.mark.slow
def test_builds_are_removed_as_the_run_goes(judge):
    sizes, done = [], threading.Event()
    with ProcessPool() as pool:

        def measure():
            while not done.wait(0.05):
                sizes.append(bytes_under(pool.scratch.path))

        in_background(measure)
        try:
            report = judge(*case("large-executable.cpp"), on=pool, **SANITIZED_SEARCH)
        finally:
            done.set()
        assert bytes_under(pool.scratch.path) < MB
    assert (list(new_lines(report)), 100 * MB < max(sizes) < 500 * MB) == ([12], True)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["d", "d" * 200])
def test_a_program_that_nests_folders_fails_alone_and_leaves_nothing(tmp_path, name):
    nests = case_path("nests-folders.py").read_text().replace('"d"', repr(name))
    write(tmp_path, {"c/a.py": nests, "c/b.py": PYTHON, "in": SAMPLE})
    (scratch := tmp_path / "scratch").mkdir()
    environment = os.environ | {"TMPDIR": str(scratch)}
    result = verifier("check", "c", *OPTIONS, "--time-limit", "0.3", cwd=tmp_path, env=environment)
    rows = verdicts_and_notes(tmp_path)
    assert (result.returncode, rows["a"][0] in ("OLE", "TLE", "RE")) == (1, True)
    assert (rows["b"][0], list(scratch.iterdir())) == ("AC", [])


@posix_only
def test_clean_up_follows_no_link_and_opens_locked_folders(tmp_path):
    write(tmp_path, {"mine/inner/notes": "", "scratch/locked/inner/file": ""})
    (tmp_path / "scratch/locked/link").symlink_to(tmp_path / "mine")
    (tmp_path / "scratch/locked").chmod(0)
    remove_tree(tmp_path / "scratch")
    assert [path.name for path in sorted(tmp_path.rglob("*"))] == ["mine", "inner", "notes"]


def test_scratch_space_has_a_name_that_the_code_page_can_spell(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "张三"))
    monkeypatch.setattr("locale.getencoding", lambda: "cp1252")
    monkeypatch.setenv("PUBLIC", str(tmp_path))
    with ProcessPool() as pool:
        assert pool.scratch.new_path().parent.parent == tmp_path
