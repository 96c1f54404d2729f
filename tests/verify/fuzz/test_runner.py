"""Boards that hang or crash, and a machine that stalls."""

import os
import re
import shutil
import signal
import subprocess
from functools import partial

import psutil
import pytest

import algorithms
from tests.support import ROOT, command, posix_only, verifier, wait_for
from tests.verify.support import KEEPS_FIRST_PERCENT, SHORT_WAIT, fuzz, write_board
from verify.fuzz import runner
from verify.fuzz.results import REPLAY
from verify.fuzz.trial import run_input
from verify.problem.inputs import staircase


def test_a_hang_is_a_finding_and_the_others_are_still_checked(tmp_path):
    name = write_board(tmp_path, insert="while score == 0: pass")
    result = fuzz(tmp_path, "-a", name, "-a", "heaps", wait=SHORT_WAIT)
    assert result.returncode == 1
    assert "hung: the call never returned (my board.py, line 12)" in result.stdout
    assert re.search(r"^heaps +2$", result.stdout, re.MULTILINE)
    [saved] = (tmp_path / "verify-failures").iterdir()
    assert saved.read_text() == "1 1\n0\n"


def stall(times):
    """Return a line that hangs the first few times that it is run, in whichever process."""
    count = "len([name for name in os.listdir() if 'stall' in name])"
    return f"if (n := {count}) < {times}: os.mkdir(f'stall{{n}}'); any(iter(int, 1))"


@pytest.mark.parametrize("times", [1, 2, 3])
def test_a_hang_that_does_not_repeat_is_the_machines(tmp_path, times):
    result = fuzz(tmp_path, "-a", write_board(tmp_path, insert=stall(times)), wait=SHORT_WAIT)
    assert result.returncode == 0
    assert result.stdout.endswith("OK: 2 cases agree with the oracle (seed 1)\n")
    assert (tmp_path / f"stall{times - 1}").exists()
    assert not (tmp_path / "verify-failures").exists()


def test_so_is_one_in_loading_or_in_a_replay(tmp_path):
    name = write_board(tmp_path, insert=stall(2))
    with (tmp_path / "my board.py").open("a") as file:
        file.write(stall(1))
    sample = ROOT / "docs" / "examples" / "sample1.in"
    assert fuzz(tmp_path, "-a", name, "--input", sample, wait=SHORT_WAIT).returncode == 0
    assert (tmp_path / "stall1").exists()


def test_a_check_that_hangs_in_every_run_does_not_pass(tmp_path):
    name = write_board(tmp_path, KEEPS_FIRST_PERCENT, rank="while self.w != Mine.first: pass")
    result = fuzz(tmp_path, "-a", name, wait=SHORT_WAIT)
    assert result.returncode == 1
    assert "The check hung in each of 4 runs" in result.stdout
    assert "(my board.py, line 15)" in result.stdout


def test_a_board_that_tampers_with_its_process_affects_no_other(tmp_path, monkeypatch):
    name = write_board(tmp_path, insert="Scoreboard.add = None")
    monkeypatch.chdir(tmp_path)
    given = {"input": partial(run_input, staircase(5, 50))}
    rows = runner.Fuzzer(REPLAY, is_replay=True).run(["heaps", name, "fenwick"], given, print)
    assert [rows[other]["input"].passed for other in ("heaps", "fenwick")] == [1, 1]


def test_an_approach_that_crashes_does_not_stop_those_that_share_its_worker(tmp_path):
    for package in ("algorithms", "verify"):
        shutil.copytree(ROOT / package, tmp_path / package)
    with (tmp_path / "algorithms" / "approaches" / "fenwick.py").open("a") as lesson:
        lesson.write("import os\nFenwickBoard.insert = lambda board, score: os._exit(5)\n")
    (tmp_path / "one.in").write_text("1 50 5")
    result = verifier("--input", "one.in", cwd=tmp_path)
    assert result.stdout.startswith("fenwick fails on one.in")
    cells = ["FAILED" if name == "fenwick" else "1" for name in algorithms.names()]
    assert ["one.in", *cells] in map(str.split, result.stdout.splitlines())


@posix_only
def test_ctrl_c_ends_the_workers(tmp_path):
    name = write_board(tmp_path, insert="open('started', 'w').close(); time.sleep(600)")
    process = subprocess.Popen(
        command("verify", "-a", name), cwd=tmp_path, stderr=subprocess.PIPE, process_group=0
    )
    wait_for((tmp_path / "started").exists)
    workers = psutil.Process(process.pid).children()
    os.killpg(process.pid, signal.SIGINT)
    assert process.communicate(timeout=30)[1] == b"interrupted\n"
    assert process.returncode == 130
    wait_for(lambda: not any(w.is_running() and w.status() != "zombie" for w in workers))
