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
from functools import partial
from itertools import chain, repeat

import psutil
import pytest

import algorithms
from tests.support import CASES, INPUTS, LESSONS, ROOT, command, posix_only, verifier, wait_for
from verify import worker
from verify.fuzz import checks, repeating, runner
from verify.fuzz import command as fuzz_command
from verify.fuzz.command import CHECKS, run
from verify.fuzz.results import REPLAY, Counts, Effort
from verify.fuzz.trial import Trial, run_check, run_input
from verify.problem import inputs
from verify.problem.cases import read_case
from verify.problem.inputs import staircase
from verify.worker import Worker

pytestmark = pytest.mark.fuzzer

BOARDS = CASES / "boards"
THOROUGH = Effort(seed=1, examples=500, is_thorough=True)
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
        assert re.search(rf"^{name} +2 +1,508 +374 +500 +60 +100 ", result.stdout, re.MULTILINE)
    skips = re.findall(r"^(\w+) .* 100 +(. of 8) +(.*)$", result.stdout, re.MULTILINE)
    assert skips == [
        ("resort", "3 of 8", "10 of 18"),
        ("insertion", "3 of 8", "10 of 18"),
        ("bucket", "4 of 8", "17 of 18"),
        ("cursor", "7 of 8", "18"),
        ("vectorized", "4 of 8", "18"),
    ]
    assert result.stdout.endswith("with the oracle; 36 skipped as too slow (seed 1)\n")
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
        ({"insert": "if score == 0: os._exit(0)"}, "1 1", "status 0"),
        ({"insert": "if score == self.top == 1024: self.scores[-1] = 0"}, "1 1", "got +0"),
    ],
)
def test_a_fault_is_shrunk_saved_and_replayable(tmp_path, fault, header, got):
    result = fuzz(tmp_path, "-a", write_board(tmp_path, **fault))
    assert result.returncode == 1
    assert re.search(got, result.stdout)
    working = [label in result.stdout for label in ("sorted so far", "quota", "expected")]
    assert working == [not got.startswith("status")] * 3  # A crash does not tell its step.
    assert result.stdout.endswith(".in\n\nFAILED (seed 1)\n")
    [saved] = (tmp_path / "verify-failures").iterdir()
    assert saved.read_text().splitlines()[-2] == header

    replay = replay_of(result)
    assert re.search(got, verifier(*replay, cwd=tmp_path).stdout)
    write_board(tmp_path)
    assert verifier(*replay, cwd=tmp_path).returncode == 0
    assert {path.name for path in tmp_path.iterdir()} == {"my board.py", "verify-failures"}


def session_of(result):
    return re.findall(r"state(?: = |\.)(.*?) *$", result.stdout, re.MULTILINE)


def replay_session(folder, result):
    [script] = re.findall(r"replay +python (.*\.py)", result.stdout)
    return subprocess.run([sys.executable, script], cwd=folder, capture_output=True, text=True)


def test_a_broken_invariant_gives_hypothesis_steps_and_a_program_that_replays_them(tmp_path):
    result = fuzz(tmp_path, "-a", write_board(tmp_path, invariant="assert len(self.scores) < 1"))
    assert result.returncode == 1
    assert "fails the check 'machine'" in result.stdout
    start, first_board, _, one_score, *end = session_of(result)
    assert (start, end) == ("Session()", ["check_board()", "teardown()"])
    assert "percent=1" in first_board
    assert re.search(r"score=0|scores=\[0\]", one_score)
    assert 'my board.py", line 19, in check_invariant' in replay_session(tmp_path, result).stderr
    write_board(tmp_path)
    assert replay_session(tmp_path, result).returncode == 0


def test_a_session_that_ends_its_process_is_shrunk_and_replays(tmp_path):
    result = verifier("--seed", 1, "-a", f"{BOARDS / 'gaps.py'}:DiesBesideAnother", cwd=tmp_path)
    calls = [step.partition("(")[0] for step in session_of(result)]
    assert calls[:-1] == ["Session", "first_board", "another_board"]
    assert replay_session(tmp_path, result).returncode == 3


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


KEEPS_FIRST_PERCENT = "Mine.first = getattr(Mine, 'first', self.w)"


def test_a_failure_that_does_not_repeat_alone_is_called_that(tmp_path):
    name = write_board(tmp_path, insert=KEEPS_FIRST_PERCENT, rank="assert self.w == Mine.first")
    result = fuzz(tmp_path, "-a", name)
    assert result.returncode == 1
    assert "does not repeat when it is run alone" in result.stdout
    assert "--input" not in result.stdout


def test_a_worker_that_died_while_idle_is_replaced():
    with closing(Worker(threading.Event())) as other:
        first = psutil.Process(other.call(os.getpid))
        first.kill()
        wait_for(lambda: first.status() == psutil.STATUS_ZOMBIE and first.num_threads() == 1)
        assert other.call(os.getpid) != first.pid


def test_a_broken_pipe_that_is_not_the_output_is_a_failure():
    code = (
        "from algorithms.cli import program\ndef f(): raise BrokenPipeError\nexit(program.run(f))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 2


def test_a_hang_that_fills_the_memory_is_stopped(monkeypatch):
    monkeypatch.setattr(worker, "_MEMORY_LIMIT", 200 << 20)
    fill = "import time; held = b'1' * (300 << 20); time.sleep(60)"
    with pytest.raises(worker.WorkerLostError, match="of memory"):
        Worker(threading.Event()).call(exec, fill, {})


def test_a_hang_is_a_finding_and_the_others_are_still_checked(tmp_path):
    name = write_board(tmp_path, insert="while score == 0: pass")
    result = fuzz(tmp_path, "-a", name, "-a", "heaps")
    assert result.returncode == 1
    assert "hung" in result.stdout
    assert re.search(r"^heaps +2 +52,666 .* 12 +20$", result.stdout, re.MULTILINE)
    [saved] = (tmp_path / "verify-failures").iterdir()
    assert saved.read_text() == "1 1\n0\n"


@pytest.fixture
def impatient(tmp_path, monkeypatch):
    """Return a function that fuzzes in this process, with one check and a short wait for a hang."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(fuzz_command, "CHECKS", {"samples": CHECKS["samples"]})
    for module in (worker, repeating):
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
    name = write_board(tmp_path, KEEPS_FIRST_PERCENT, rank="while self.w != Mine.first: pass")
    assert impatient(name) == 1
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
    failure = run_check([f"{BOARDS / 'rare_faults.py'}:{board}"], CHECKS[check], THOROUGH)
    assert step <= failure.step <= 2.1 * step
    assert failure.got.isdigit()


@pytest.mark.parametrize(
    ("board", "check", "route"),
    [
        ("LosesOneInBulk", "floats", "extend and add in turn, with lists"),
        ("DropsTheLastChunk", "long", "extend and add in turn, with lists"),
        ("SecondBulkInARowIsWrong", "long", "extend and add in turn, with lists"),
        ("RepeatsWholeChunks", "long", "extend and add in turn, with lists"),
        ("ForgetsOneLeftOver", "long", "extend and add in turn, with lists"),
        ("ShortAfterLongIsWrong", "long", "extend and add in turn, with lists"),
        ("LaterBulkIsWrong", "long", "extend and add in turn, with lists"),
        ("BulkMiscountsWinners", "long", "extend and add in turn, with lists"),
        ("CutsAnIteratorShort", "long", "extend, with one iterator"),
        ("LaterArrayIsWrong", "long", "extend and add in turn, with arrays"),
        ("LongArrayInSixteenBits", "long", "extend, with one array"),
        ("RoomFor100010", "long", "add"),
        ("SilentlyFullAt131072", "long", "add"),
        ("DepthFromLog", "ranges", "add"),
        ("DepthFromLog10", "ranges", "add"),
        ("OnlyAt437", "ranges", "add"),
        ("OnlyAt59048", "ranges", "add"),
        ("WrapsWhenWide", "long", "add"),
        ("SaturatesLateWhenWide", "long", "add"),
        ("SaturatesInTheMiddle", "long", "add"),
    ],
)
def test_a_fault_that_needs_a_special_input_is_found(board, check, route):
    failure = run_check([f"{BOARDS / 'gaps.py'}:{board}"], CHECKS[check], THOROUGH)
    assert failure.route == route


def test_even_a_slow_board_gets_an_input_that_fills_it():
    [equal] = [case for case in checks.long(THOROUGH) if len(set(case.scores)) == 1]
    name = f"{BOARDS / 'gaps.py'}:InsertionInAFixedList"
    assert run_check([name], partial(run_input, equal), THOROUGH).step == 110_001


@pytest.mark.parametrize(
    "board",
    [
        "SharesGlobals",
        "SharesWithItsTwin",
        "RangeOnTheClass",
        "SharesItsLastRank",
        "SharesWhenLarge",
        "SharesWhenWide",
    ],
)
def test_boards_that_spoil_each_other_are_found_without_luck_and_replay(board):
    names, fewest = [f"{BOARDS / 'gaps.py'}:{board}"], Effort(seed=1, examples=1, is_thorough=True)
    failure = run_check(names, CHECKS["machine"], fewest)
    assert failure.route == "add, while two more boards are alive"
    assert run_check(names, partial(run_input, failure.case), REPLAY).step == failure.step


@pytest.mark.parametrize(
    ("result", "got"),
    [
        ("cutoffs + cutoffs[-1:]", "a result of length 3, not 2"),
        ("cutoffs[1:]", "a result of length 1, not 2"),
        ("None", "a result of type NoneType, not list"),
        ("__import__('numpy').array(cutoffs)", "a result of type ndarray, not list"),
        ("self._record_bulk(1, [(9, 1)], 9) or cutoffs", "(9, 1) for (len, winners), not (7, 7)"),
    ],
)
def test_a_fault_that_is_in_no_one_cutoff_is_told_as_it_is(tmp_path, result, got):
    path = tmp_path / write_board(tmp_path).partition(":")[0]
    bulk = "\n    def _add_list(self, scores):\n        cutoffs = super()._add_list(scores)"
    path.write_text(f"{path.read_text()}{bulk}\n        return {result}\n")
    failure = run_check([str(path)], partial(run_input, inputs.Case((9,) * 7, 50)), REPLAY)
    assert (failure.got, failure.step, failure.traceback) == (got, 0, "")


@pytest.mark.parametrize("max_score", [9, 600, 1_000_000])
def test_the_cutoff_leaves_a_long_tie_after_more_scores_than_17_bits_can_count(max_score):
    case = inputs.long_tie(135_000, max_score)
    cutoffs = algorithms.solve(case.scores, case.percent, max_score=max_score)
    assert case.scores.count(max_score - 1) > 2**16
    assert cutoffs[2**17] == max_score - 1 > cutoffs[-1]


def test_a_failure_on_a_long_wide_input_is_shrunk_and_replayed(tmp_path):
    result = fuzz(tmp_path, "-a", f"{BOARDS / 'unbalanced_tree.py'}:TreeBoard")
    assert result.returncode == 1
    [saved] = (tmp_path / "verify-failures").iterdir()
    assert 900 < len(read_case(str(saved))) < 1000  # Python allows 1,000 nested calls.
    replay = verifier(*replay_of(result), cwd=tmp_path)
    assert replay.returncode == 1
    assert "RecursionError" in replay.stdout


def run_in_a_worker(name, case):
    with closing(Worker(threading.Event())) as other:
        return other.call(run_check, [name], partial(run_input, case), REPLAY)[name]


def test_a_readers_bucket_scan_is_skipped_on_a_wide_input_and_not_failed():
    rising = next(inputs.many_distinct(100_000, 1_000_000, seed=1))
    assert run_in_a_worker(f"{LESSONS / 'bucket.py'}:BucketBoard", rising) == Counts(skipped=1)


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
    return run_in_a_worker(str(path), inputs.long_tie(4_000, 9))


@pytest.mark.parametrize("method", ["_add_list", "_add_array"])
def test_so_is_an_extend_whose_calls_take_longer_and_longer(tmp_path, method):
    assert run_with_a_slow_extend(tmp_path, method, seconds=320) == Counts(skipped=1)


def test_one_that_gets_through_the_pieces_is_given_time_for_the_whole(tmp_path):
    assert run_with_a_slow_extend(tmp_path, "_add_array", seconds=7) == Counts(passed=1)


def test_each_drawn_example_goes_to_every_board_and_a_seed_repeats_them(monkeypatch):
    seen = []
    monkeypatch.setattr(Trial, "compare", lambda _, name, case, *rest: seen.append(case) or True)
    monkeypatch.setattr("verify.fuzz.properties._LONGEST_RUN", 20)
    for _ in range(2):
        run_check(["heaps", "bucket"], CHECKS["hypothesis"], Effort(1, 50, is_thorough=True))
    assert len(seen) == 200
    assert seen[:100] == seen[100:]
    assert seen[0::2] == seen[1::2]
    assert len(set(seen)) > 40


@pytest.mark.parametrize("claims", [[1.0, 2.0], [True, 2], [1], [1, 2, 2]])
def test_an_answer_that_is_only_like_the_confirmed_one_fails(claims):
    trial, case = Trial([], REPLAY), inputs.Case((1, 2), 50)
    assert trial.compare("right", case, "", [[1, 2]])
    with pytest.raises(AssertionError):
        trial.compare("wrong", case, "", [claims])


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
    for count in (5, 100, 200):
        trial.run(staircase(count, 50))
    assert trial.counts == {"heaps": Counts(passed=1, skipped=2)}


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
    assert re.search(r"one.in( +1){4} +FAILED( +1){3}\n", result.stdout)


def test_a_slip_in_the_shared_quota_cannot_hide_behind_agreement(tmp_path):
    for package in ("algorithms", "verify"):
        shutil.copytree(ROOT / package, tmp_path / package)
    rule = tmp_path / "algorithms" / "contest.py"
    rule.write_text(rule.read_text().replace("percent // 100", "percent // 99"))
    result = fuzz(tmp_path, "-a", "heaps", "-a", "cursor")
    assert result.returncode == 1
    assert result.stdout.count("fails the check") == 2


def test_a_surviving_mistake_fails_the_run(impatient, monkeypatch, capsys):
    def sly(case):
        return algorithms.solve(case.scores, case.percent)

    monkeypatch.setattr(fuzz_command, "MODELS", {"caught": lambda case: [], "sly": sly})
    assert impatient("heaps") == 1
    assert "caught 1 of 2 mistakes\nno check caught this mistake: sly" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-a", "quick"], "choose from resort"),
        (["-a", "gone.py:Mine"], "gone.py: no such file"),
        (["-a", "my board.py:Other"], "no subclass"),
        (["-a", "my board.py:Scoreboard"], "must define insert and kth_highest"),
        (["-a", "broken.py:Mine"], "SyntaxError"),
        (["-a", "exits.py"], "loading exits.py ended the whole process, with status 4"),
        (["--examples", "0"], "from 1 to"),
        (["--see", "1"], "unrecognized"),
        (["--input", INPUTS / "refuse" / "letter-o.in"], "letter-o.in: line 2, score 4"),
    ],
)
def test_bad_usage(tmp_path, arguments, message):
    write_board(tmp_path)
    (tmp_path / "broken.py").write_text("class (")
    (tmp_path / "exits.py").write_text("import os; os._exit(4)")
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
