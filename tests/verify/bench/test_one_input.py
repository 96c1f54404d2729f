"""`bench --size` and `bench --input`."""

import os
import re
import signal
import subprocess

import pytest

import algorithms
from algorithms.text.parser import NO_HEADER
from tests.support import (
    INPUTS,
    SAMPLE,
    command,
    posix_only,
    read_until,
    solver,
    verifier,
    wait_for,
)
from verify.bench.plan import Rival, Workload, rivals_of
from verify.bench.results import load

pytestmark = pytest.mark.benchmark

EVERY_CLASS = rivals_of(algorithms.names())
BOARDS = """
import ctypes, os, pathlib, time
from algorithms.approaches.heaps import HeapsBoard

print("loaded")

class Logs(HeapsBoard):
    def insert(self, score):
        print(type(self).__name__, file=LOG)
        sum(range(2_000))
        super().insert(score)

class Also(Logs):
    pass

class Tires(HeapsBoard):
    made = 0

    def __init__(self, *arguments, **keywords):
        super().__init__(*arguments, **keywords)
        Tires.made += 1

    def kth_highest(self, k):
        return super().kth_highest(k) + (Tires.made > 1)

class Exits(HeapsBoard):
    def insert(self, score):
        raise SystemExit(0)

class Quits(HeapsBoard):
    def insert(self, score):
        os._exit(0)

class Crashes(HeapsBoard):
    def insert(self, score):
        ctypes.string_at(0)

class Hangs(HeapsBoard):
    def insert(self, score):
        while True:
            pass

class Floats(HeapsBoard):
    def kth_highest(self, k):
        return float(super().kth_highest(k))

class Picky(HeapsBoard):
    def insert(self, score):
        assert type(score) is int
        super().insert(score)

class Waits(HeapsBoard):
    def insert(self, score):
        pathlib.Path("waiting").touch()
        time.sleep(0.01)
        super().insert(score)

LOG = open("log", "a", buffering=1)
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "b.py").write_text(BOARDS)
    return tmp_path


def bench(folder, arguments):
    return verifier("bench", *arguments.split(), cwd=folder)


def test_a_size_and_a_range_get_one_table_and_one_sentence(tmp_path):
    result = bench(tmp_path, "--size 5000 --max-score 1000000 -a bucket -a heaps --out out")
    assert (result.returncode, result.stderr) == (0, "The figures are in out\n")
    title, _, first, second, *_, last = result.stdout.splitlines()
    assert title == "n = 5,000, w = 50, scores up to 1,000,000"
    assert re.fullmatch(r" +1 +heaps +\d\d +[\d.]+ ±\d+% +[\d.]+ ms", first)
    assert re.fullmatch(r" +- +bucket +- +too slow +-", second)
    assert last == "Which to pick: heaps, the only one that finished"
    assert list(load(tmp_path / "out" / "benchmarks.json")[0]) == [Workload(5000, 1_000_000)]


def test_the_table_can_be_saved_in_the_code_page_of_chinese_windows(tmp_path):
    line = command("verify", "bench", "--size", "100", "-a", "vectorized")
    environment = os.environ | {"PYTHONIOENCODING": "cp936"}
    saved = subprocess.check_output(line, cwd=tmp_path, env=environment, encoding="cp936")
    assert re.search(r"vectorized .* ±\d+%", saved)
    assert "\\" not in saved


def test_a_file_is_timed_with_its_own_percent_and_the_solvers_note(tmp_path):
    (tmp_path / "my.in").write_bytes(b"Sample 1\r\n" + SAMPLE.replace(b"600 600", b"700 700"))
    result = bench(tmp_path, "--input my.in --max-score 700")
    assert result.returncode == 0
    assert result.stderr == solver(tmp_path / "my.in", "--max-score", 700).stderr.decode() != ""
    assert result.stdout.startswith("n = 10, w = 60, scores up to 700\n")
    assert len(re.findall(r" ms$", result.stdout, re.MULTILINE)) == len(EVERY_CLASS)


def test_a_saved_failure_is_timed_with_its_own_max_score(tmp_path):
    (tmp_path / "saved.in").write_text("max_score 1024\n2 50\n1024 7\n")
    result = bench(tmp_path, "--input saved.in -a heaps")
    assert (result.stdout.splitlines()[0], result.stderr) == (
        "n = 2, w = 50, scores up to 1,024",
        "",
    )


@pytest.mark.parametrize("path", sorted((INPUTS / "refuse").iterdir())[::5], ids=lambda p: p.name)
def test_a_bad_file_gets_the_solvers_message(tmp_path, path):
    result = verifier("bench", "--input", path, cwd=tmp_path)
    message = solver(path).stderr.decode().replace(f"; {NO_HEADER}", "")  # It has no --percent.
    assert (result.returncode, result.stderr) == (2, message)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--input a.in --size 5", "--size: not allowed with argument --input"),
        ("--input a.in --input a.in", "one --input"),
        ("--input a.in", "has 10,000,001 scores, and bench takes 10,000,000"),
        ("--size 10000001", "from 1 to 10000000"),
    ],
)
def test_a_question_that_cannot_be_answered_is_refused(tmp_path, arguments, cause):
    (tmp_path / "a.in").write_text("10000001 50\n1 2 3\n")
    result = bench(tmp_path, arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


def test_the_approaches_take_turns_within_a_round(folder):
    result = bench(folder, "--size 3000 -a b.py:Logs -a b.py:Also")
    assert "loaded" not in result.stdout
    assert (folder / "log").read_text().count("Logs\nAlso") >= 2 * 11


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
        assert re.search(rf"(?m)^ +- +b.py:{name} +- +({word}) +-$", result.stdout)
        line = rf"(?m)^FAILED: b.py:{name}, on 100 uniform scores up to 600, ({cause})"
        assert re.search(line, result.stdout)
    assert set(re.findall(r"(?m)^ +\d +(\w+) .* ms$", result.stdout)) == {"heaps", "fenwick"}


@posix_only
def test_time_spent_waiting_is_not_counted(folder):
    bench(folder, "--size 5 -a b.py:Waits --out out")
    figures = load(folder / "out" / "benchmarks.json")[0][Workload(5)][Rival("b.py:Waits")]
    assert figures.microseconds < 10_000  # It sleeps for this long, so wall time could not be less.


def test_a_class_that_only_waits_is_stopped(folder):
    result = bench(folder, "--size 100000 -a b.py:Waits")
    assert (result.returncode, "too slow  " in result.stdout) == (0, True)


def test_a_class_whose_steps_cannot_be_counted_keeps_its_time(folder):
    result = bench(folder, "--size 100 -a b.py:Picky")
    assert result.returncode == 0
    assert re.search(r"1 +b.py:Picky +- +[\d.]+ ±", result.stdout)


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
