"""Boards that hang, crash or are slow, and a machine that stalls."""

import os
import re
import shutil
import signal
import subprocess
import threading
from contextlib import closing
from functools import partial
from itertools import chain, repeat

import psutil
import pytest

import algorithms
from tests.support import LESSONS, ROOT, command, posix_only, verifier, wait_for
from tests.verify.fuzz.support import KEEPS_FIRST_PERCENT, fuzz, write_board
from verify import worker
from verify.fuzz import runner
from verify.fuzz.results import REPLAY, Counts
from verify.fuzz.trial import Trial, run_check, run_input
from verify.problem import families
from verify.problem.inputs import staircase
from verify.worker import Worker

pytestmark = pytest.mark.fuzzer


def test_a_worker_that_died_while_idle_is_replaced():
    with closing(Worker(threading.Event())) as other:
        first = psutil.Process(other.call(os.getpid))
        first.kill()
        wait_for(lambda: first.status() == psutil.STATUS_ZOMBIE and first.num_threads() == 1)
        assert other.call(os.getpid) != first.pid


def test_a_hang_that_fills_the_memory_is_stopped(monkeypatch):
    monkeypatch.setattr(worker, "_MEMORY_LIMIT", 200 << 20)
    fill = "import time; held = b'1' * (300 << 20); time.sleep(60)"
    with pytest.raises(worker.WorkerLostError, match="of memory"):
        Worker(threading.Event()).call(exec, fill, {})


def test_a_hang_is_a_finding_and_the_others_are_still_checked(tmp_path):
    name = write_board(tmp_path, insert="while score == 0: pass")
    result = fuzz(tmp_path, "-a", name, "-a", "heaps")
    assert result.returncode == 1
    assert "hung: the call never returned (my board.py, line 12)" in result.stdout
    assert re.search(r"^heaps +2 +52,666 .* 16 +20$", result.stdout, re.MULTILINE)
    [saved] = (tmp_path / "verify-failures").iterdir()
    assert saved.read_text() == "1 1\n0\n"


def stall(times):
    """Return a line that hangs the first few times that it is run, in whichever process."""
    count = "len([name for name in os.listdir() if 'stall' in name])"
    return f"if (n := {count}) < {times}: os.mkdir(f'stall{{n}}'); any(iter(int, 1))"


@pytest.mark.parametrize("times", [1, 2, 3])
def test_a_hang_that_does_not_repeat_is_the_machines(tmp_path, impatient, capsys, times):
    assert impatient(write_board(tmp_path, insert=stall(times))) == 0
    assert capsys.readouterr().out.endswith("OK: 2 cases agree with the oracle (seed 1)\n")
    assert (tmp_path / f"stall{times - 1}").exists()
    assert not (tmp_path / "verify-failures").exists()


def test_so_is_one_in_loading_or_in_a_replay(tmp_path, impatient):
    name = write_board(tmp_path, insert=stall(2))
    with (tmp_path / "my board.py").open("a") as file:
        file.write(stall(1))
    assert impatient(name, str(ROOT / "docs" / "examples" / "sample1.in")) == 0
    assert (tmp_path / "stall1").exists()


def test_a_check_that_hangs_in_every_run_does_not_pass(tmp_path, impatient, capsys):
    name = write_board(tmp_path, KEEPS_FIRST_PERCENT, rank="while self.w != Mine.first: pass")
    assert impatient(name) == 1
    report = capsys.readouterr().out
    assert "The check hung in each of 4 runs" in report
    assert "(my board.py, line 15)" in report


def run_in_a_worker(name, case):
    with closing(Worker(threading.Event())) as other:
        return other.call(run_check, [name], partial(run_input, case), REPLAY)[name]


def test_a_readers_bucket_scan_is_skipped_on_a_wide_input_and_not_failed():
    rising = next(families.many_distinct(100_000, 1_000_000, seed=1))
    counts = run_in_a_worker(f"{LESSONS / 'bucket.py'}:BucketBoard", rising)
    assert counts == Counts(skipped=1, shortest_skipped=100_000)


SLOW_EXTEND = """
    def {method}(self, scores):
        end = time.process_time() + {seconds} * (len(scores) / 4_000) ** 2
        while time.process_time() < end:
            pass
        return super().{method}(scores)
"""


def run_with_a_slow_extend(folder, method, seconds):
    path = folder / write_board(folder).partition(":")[0]
    path.write_text(path.read_text() + SLOW_EXTEND.format(method=method, seconds=seconds))
    return run_in_a_worker(str(path), families.long_tie(4_000, 9))


@pytest.mark.parametrize("method", ["_add_list", "_add_array"])
def test_so_is_an_extend_whose_calls_take_longer_and_longer(tmp_path, method):
    counts = run_with_a_slow_extend(tmp_path, method, seconds=320)
    assert counts == Counts(skipped=1, shortest_skipped=4_000)


def test_one_that_gets_through_the_pieces_is_given_time_for_the_whole(tmp_path):
    assert run_with_a_slow_extend(tmp_path, "_add_array", seconds=7) == Counts(passed=1)


def test_a_board_that_tampers_with_its_process_affects_no_other(tmp_path, monkeypatch):
    name = write_board(tmp_path, insert="Scoreboard.add = None")
    monkeypatch.chdir(tmp_path)
    given = {"input": partial(run_input, staircase(5, 50))}
    rows = runner.Fuzzer(REPLAY, is_replay=True).run(["heaps", name, "fenwick"], given, print)
    assert [rows[other]["input"].passed for other in ("heaps", "fenwick")] == [1, 1]


def test_a_slow_board_is_skipped_and_not_passed(monkeypatch):
    trial = Trial(["heaps"], REPLAY)
    clock = iter(range(10**6))
    monkeypatch.setattr("time.monotonic", lambda: next(clock))
    for count in (5, 200, 100, 150):
        trial.run(staircase(count, 50))
    assert trial.counts == {"heaps": Counts(passed=1, skipped=3, shortest_skipped=100)}


def test_a_stall_does_not_make_a_board_slow(monkeypatch):
    trial = Trial(["heaps"], REPLAY)
    clock = chain([0] * 20, repeat(600))
    monkeypatch.setattr("time.monotonic", lambda: next(clock))
    trial.run(staircase(200, 50))
    assert trial.counts == {"heaps": Counts(passed=1)}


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
