import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from argparse import Namespace
from contextlib import closing

import psutil
import pytest

import algorithms
from tests.support import CASES, INPUTS, LESSONS, ROOT, command, posix_only, verifier, wait_for
from verify.fuzz import checks, repeating, runner, strategies
from verify.fuzz.checks import Effort
from verify.fuzz.command import run
from verify.fuzz.results import FuzzResult, Outcome
from verify.fuzz.trial import Trial
from verify.problem.cases import read_case
from verify.problem.inputs import staircase
from verify.process.jobs import Stopwatch
from verify.process.worker import Journal, Worker

pytestmark = pytest.mark.fuzzer

BOARDS = CASES / "boards"
BOARD = """
import os, random, time
from algorithms import Scoreboard

class Mine(Scoreboard):
    def __init__(self, percent, *, max_score=600):
        super().__init__(percent, max_score=max_score)
        self.scores, self.w, self.top = [], percent, max_score

    def insert(self, score):
        self.scores.append(score)
        {insert}

    def kth_highest(self, k):
        {rank}
        return sorted(self.scores)[-k]

    def check_invariant(self):
        {invariant}
"""


def write_board(folder, insert="", rank="", invariant="pass"):
    (folder / "my board.py").write_text(BOARD.format(insert=insert, rank=rank, invariant=invariant))
    return "my board.py:Mine"


def fuzz(folder, *arguments):
    return verifier("--seed", 1, "--examples", 30, *arguments, cwd=folder)


def test_a_full_run_passes_and_leaves_nothing_behind(tmp_path):
    result = verifier("--seed", 1, cwd=tmp_path, env=os.environ | {"COLUMNS": "80"})
    assert (result.returncode, result.stderr) == (0, "")
    for name in algorithms.names():
        assert re.search(rf"^{name} +2 +6,732 +63 +500 +60 +100 ", result.stdout, re.MULTILINE)
    skips = re.findall(r"^(\w+) .* 100 +(. of 8) +(.*)$", result.stdout, re.MULTILINE)
    assert skips == [
        ("resort", "3 of 8", "10 of 20"),
        ("insertion", "3 of 8", "10 of 20"),
        ("bucket", "5 of 8", "17 of 20"),
        ("vectorized", "5 of 8", "20"),
    ]
    assert result.stdout.endswith("with the oracle; 39 skipped as too slow (seed 1)\n")
    assert int(re.search(r"caught (\d+) of \1 mistakes", result.stdout)[1]) >= 12
    assert "\x1b" not in result.stdout
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("fault", "header", "got"),
    [
        ({"rank": "k = max(1, int(len(self.scores) * (self.w / 100)))"}, "50 58", "got +1"),
        ({"insert": "1 / score"}, "1 1", r"ZeroDivisionError.*my board.py, line 12"),
        ({"insert": "if score == 599: raise SystemExit"}, "1 1", "raised SystemExit"),
        ({"insert": "if score == 0: os._exit(7)"}, "1 1", "status 7"),
        ({"insert": "if score == self.top == 1024: self.scores[-1] = 0"}, "1 1", "got +0"),
    ],
)
def test_a_fault_is_shrunk_saved_and_replayable(tmp_path, fault, header, got):
    result = fuzz(tmp_path, "-a", write_board(tmp_path, **fault))
    assert result.returncode == 1
    assert re.search(got, result.stdout)
    assert all(label in result.stdout for label in ("sorted so far", "quota", "expected"))
    [saved] = (tmp_path / "verify-failures").iterdir()
    assert saved.read_text().splitlines()[-2] == header

    replay = replay_of(result)
    assert re.search(got, verifier(*replay, cwd=tmp_path).stdout)
    write_board(tmp_path)
    assert verifier(*replay, cwd=tmp_path).returncode == 0
    assert {path.name for path in tmp_path.iterdir()} == {"my board.py", "verify-failures"}


def test_a_broken_invariant_gives_python_that_replays_it(tmp_path):
    result = fuzz(tmp_path, "-a", write_board(tmp_path, invariant="assert len(self.scores) < 2"))
    assert result.returncode == 1
    assert "fails the check 'machine'" in result.stdout
    [script] = (tmp_path / "verify-failures").glob("*.py")
    assert len(script.read_text().splitlines()) <= 10
    replay = subprocess.run([sys.executable, script], cwd=tmp_path, capture_output=True)
    assert b"AssertionError" in replay.stderr
    write_board(tmp_path)
    assert subprocess.run([sys.executable, script], cwd=tmp_path).returncode == 0


def replay_of(result):
    return shlex.split(re.search(r"replay +python -m verify (.*)", result.stdout)[1])


def test_a_replay_runs_every_input_and_shows_prints_and_the_traceback(tmp_path):
    name = write_board(tmp_path, insert="print('saw', score, end=''); 1 / score")
    (tmp_path / "bad.in").write_text("2 50 7 0")
    (tmp_path / "good.in").write_text("1 50 5")
    result = verifier("--algorithm", name, "--input", "bad.in", "--input", "good.in", cwd=tmp_path)
    assert result.returncode == 1
    assert result.stdout.startswith("saw 7saw 0saw 5")
    assert re.search(r'(?s)Traceback.*my board.py", line 12, in insert.*1 / score', result.stdout)
    assert re.search(r"bad.in +FAILED\ngood.in +1", result.stdout)


def test_a_failure_that_depends_on_random_numbers_is_replayed(tmp_path):
    result = fuzz(tmp_path, "-a", write_board(tmp_path, insert="assert random.random() > 0.26"))
    for _ in range(2):
        assert verifier(*replay_of(result), cwd=tmp_path).returncode == 1


def test_a_failure_that_does_not_repeat_alone_is_called_that(tmp_path):
    name, path = write_board(tmp_path), tmp_path / "my board.py"
    path.write_text(path.read_text().replace("= [], percent", "= SHARED, percent") + "SHARED = []")
    result = fuzz(tmp_path, "-a", name)
    assert result.returncode == 1
    assert "does not repeat when the input is run alone" in result.stdout
    assert "--input" not in result.stdout


def own_pid(journal):
    return os.getpid()


def test_a_worker_that_died_while_idle_is_replaced():
    with closing(Worker(30, threading.Event())) as worker:
        first = psutil.Process(worker.call(own_pid))
        first.kill()
        wait_for(lambda: first.status() == psutil.STATUS_ZOMBIE and first.num_threads() == 1)
        assert worker.call(own_pid) != first.pid


def test_a_broken_pipe_that_is_not_the_output_is_a_failure():
    code = (
        "from algorithms.cli import program\ndef f(): raise BrokenPipeError\nexit(program.run(f))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 2


def test_time_spent_suspended_is_not_counted(monkeypatch):
    readings = iter([0, 0.1, 14.1, 14.2])
    monkeypatch.setattr("time.monotonic", lambda: next(readings))
    stopwatch = Stopwatch()
    assert [stopwatch.read() for _ in range(3)] == pytest.approx([0.1, 0.6, 0.7])


def test_a_hang_is_a_finding_and_the_others_are_still_checked(tmp_path):
    name = write_board(tmp_path, insert="while score == 0: pass")
    result = fuzz(tmp_path, "-a", name, "-a", "heaps")
    assert result.returncode == 1
    assert "hung" in result.stdout
    assert re.search(r"^heaps +2 +52,666 .* 8 +20$", result.stdout, re.MULTILINE)
    [saved] = (tmp_path / "verify-failures").iterdir()
    assert saved.read_text() == "1 1\n0\n"


@pytest.fixture
def impatient(tmp_path, monkeypatch):
    """Return a function that fuzzes in this process, with one check and a short wait for a hang."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(checks, "CHECKS", {"samples": None})
    for module in (runner, repeating):
        monkeypatch.setattr(module, "HANG_SECONDS", 1)
    return lambda name, *inputs: run(Namespace(algorithm=[name], seed=1, input=inputs, examples=1))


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
    total = "Mine.total = getattr(Mine, 'total', 0) + 1"
    assert impatient(write_board(tmp_path, insert=total, rank="while Mine.total > 15: pass")) == 1
    assert "The check hung in each of 4 runs" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("board", "check", "step"),
    [
        ("OneOrder", "exhaustive", 6),
        ("BadSplit", "long", 2049),
        ("SixteenBits", "long", 2 + 2**16),
    ],
)
def test_a_rare_fault_is_found(board, check, step):
    name = f"{BOARDS / 'rare_faults.py'}:{board}"
    with closing(Worker(30, threading.Event())) as worker:
        finding = worker.call(checks.run_check, name, check, Effort(1, 1)).finding
    assert step <= finding.step <= 2 * step
    assert finding.got.isdigit()


def test_a_failure_on_a_long_wide_input_is_shrunk_and_replayed(tmp_path):
    result = fuzz(tmp_path, "-a", f"{BOARDS / 'unbalanced_tree.py'}:TreeBoard")
    assert result.returncode == 1
    [saved] = (tmp_path / "verify-failures").iterdir()
    assert 900 < len(read_case(str(saved))) < 1000  # Python allows 1,000 nested calls.
    replay = verifier(*replay_of(result), cwd=tmp_path)
    assert replay.returncode == 1
    assert "RecursionError" in replay.stdout


def test_a_readers_bucket_scan_is_skipped_on_the_widest_inputs_and_not_failed():
    name = f"{LESSONS / 'bucket.py'}:BucketBoard"
    with closing(Worker(repeating.HANG_SECONDS, threading.Event())) as worker:
        outcome = worker.call(checks.run_check, name, "long", Effort(1, 1))
    assert outcome == Outcome(passed=5, skipped=3)


def test_the_same_seed_draws_the_same_examples_in_the_number_asked_for():
    runs = [], []
    for seen in runs:
        strategies.for_each(strategies.CASES, 1, 510, seen.append, Journal())
    assert runs[0] == runs[1]
    assert len(runs[0]) == 510


def test_a_board_that_tampers_with_its_process_affects_no_other(tmp_path, monkeypatch):
    name = write_board(tmp_path, insert="Scoreboard.add = None")
    monkeypatch.chdir(tmp_path)
    fuzzer = runner.Fuzzer(["heaps", name, "fenwick"], Effort(1, 1), {"input": staircase(5, 50)})
    outcomes = fuzzer.run(lambda: None).outcomes
    assert [outcomes[other]["input"].passed for other in ("heaps", "fenwick")] == [1, 1]


def test_a_slow_board_is_skipped_and_not_passed(monkeypatch):
    clock = iter(range(10**6))
    monkeypatch.setattr("time.monotonic", lambda: next(clock))
    trial = Trial(lambda case: algorithms.solve(case.scores, case.percent), Journal())
    trial.run_all(staircase(count, 50) for count in (5, 100, 200))
    assert (trial.outcome.passed, trial.outcome.skipped) == (1, 2)


def test_a_slip_in_the_shared_quota_cannot_hide_behind_agreement(tmp_path):
    for package in ("algorithms", "verify"):
        shutil.copytree(ROOT / package, tmp_path / package)
    rule = tmp_path / "algorithms" / "contest.py"
    rule.write_text(rule.read_text().replace("percent // 100", "percent // 99"))
    result = fuzz(tmp_path, "-a", "heaps", "-a", "cursor")
    assert result.returncode == 1
    assert result.stdout.count("fails the check") == 2


def test_a_surviving_mistake_fails_the_run(monkeypatch, capsys):
    result = FuzzResult(1, [], catches={"caught": "samples", "sly": None})
    monkeypatch.setattr(runner.Fuzzer, "run", lambda self, advance: result)
    assert run(Namespace(algorithm=None, seed=1, input=[], examples=1)) == 1
    assert "caught 1 of 2 mistakes\nno check caught this mistake: sly" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-a", "quick"], "choose from resort"),
        (["-a", "gone.py:Mine"], "gone.py: no such file"),
        (["-a", "my board.py:Other"], "no subclass"),
        (["-a", "my board.py:Scoreboard"], "must define insert and kth_highest"),
        (["-a", "broken.py:Mine"], "SyntaxError"),
        (["--examples", "0"], "from 1 to"),
        (["--see", "1"], "unrecognized"),
        (["--input", INPUTS / "refuse" / "letter-o.in"], "letter-o.in: line 2, score 4"),
    ],
)
def test_bad_usage(tmp_path, arguments, message):
    write_board(tmp_path)
    (tmp_path / "broken.py").write_text("class (")
    result = verifier(*arguments, cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    [line] = result.stderr.splitlines()
    assert message in line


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
