"""How classes are timed, and what becomes of one that fails or waits."""

import os
import re
import signal
import subprocess

import pytest

import algorithms
from algorithms import Scoreboard
from tests.support import LESSONS, case_text, command, posix_only, read_until, wait_for
from tests.verify.bench.support import bench
from verify.bench.plan import Candidate, Workload
from verify.bench.results import load
from verify.bench.timing import SharedInput, Timer


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "b.py").write_text(case_text("misbehaving.py"))
    return tmp_path


def test_the_approaches_take_turns_within_a_round(folder):
    result = bench(folder, "--size 3000 -a b.py:Logs -a b.py:Also")
    assert "loaded" not in result.stdout
    assert (folder / "log").read_text().count("Logs\nAlso") >= 2 * 11


@pytest.mark.usefixtures("own_boards")
@pytest.mark.parametrize("name", algorithms.names())
def test_a_copy_of_a_lesson_gets_the_same_calls_as_the_lesson(monkeypatch, name):
    def calls_to(candidate):
        timer, calls = Timer(candidate, SharedInput(Workload(1100))), []

        def extend(board, scores):
            calls.append((type(scores), len(scores)))
            return Scoreboard.extend(board, scores)

        monkeypatch.setattr(timer.board_class, "extend", extend)
        timer.take_turn(1, 0)
        timer.end_round()
        return calls

    assert calls_to(Candidate(str(LESSONS / f"{name}.py"))) == calls_to(Candidate(name)) != []


def test_a_class_that_fails_gets_a_row_that_says_so_and_the_others_are_timed(folder):
    failures = {
        "Tires": ("wrong", "gave a wrong answer"),
        "Floats": ("wrong", "gave a wrong answer"),
        "Exits": ("exited", r"raised SystemExit: 0 \(b.py, line 28\)"),
        "Quits": ("exited", "ended the whole process, with status 0"),
        "Crashes": ("crashed", "ended the whole process|raised OSError"),
        "Hangs": ("hung", "hung: the call never returned"),
    }
    own = " ".join(f"-a b.py:{name}" for name in failures)
    result = bench(folder, f"--size 100 -a heaps {own} -a fenwick")
    assert (result.returncode, result.stderr) == (1, "")
    for name, (word, cause) in failures.items():
        assert re.search(rf"(?m)^ +- +b.py:{name} +- +- +({word}) +-$", result.stdout)
        line = rf"(?m)^FAILED: b.py:{name}, on 100 uniform scores up to 600, ({cause})"
        assert re.search(line, result.stdout)
    assert set(re.findall(r"(?m)^ +\d +(\w+) .* ms$", result.stdout)) == {"heaps", "fenwick"}


@posix_only
def test_time_spent_waiting_is_not_counted(folder):
    bench(folder, "--size 5 -a b.py:Waits --out out")
    figures = load(folder / "out" / "benchmarks.json")[0][Workload(5)][Candidate("b.py:Waits")]
    assert figures.microseconds < 10_000  # It sleeps for this long, so wall time could not be less.


def test_a_class_that_only_waits_is_stopped(folder):
    result = bench(folder, "--size 100000 -a b.py:Waits")
    assert (result.returncode, "too slow  " in result.stdout) == (0, True)


def test_a_class_whose_steps_cannot_be_counted_keeps_its_time(folder):
    result = bench(folder, "--size 100 -a b.py:Picky")
    assert result.returncode == 0
    assert re.search(r"1 +b.py:Picky +[\d.]+ k?B +- +[\d.]+±", result.stdout)


@posix_only
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143)])
def test_it_shows_what_it_is_timing_and_can_be_ended(folder, name, status):
    ours, theirs = os.openpty()
    line = command("verify", "bench", "--size", 100_000, "-a", "b.py:Waits", "-a", "heaps")
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "120", "NO_COLOR": "1"}
    process = subprocess.Popen(line, cwd=folder, stderr=theirs, env=environment)
    try:
        read_until(ours, b"timing 100,000 uniform scores up to 600")
        wait_for((folder / "waiting").exists)
        process.send_signal(getattr(signal, name))
        assert process.wait(30) == status
    finally:
        process.kill()
        os.close(ours)
        os.close(theirs)
