"""What a run prints, saves and replays."""

import os
import re
import shlex
import subprocess
import sys

import pytest

import algorithms
from tests.support import INPUTS, solver, verifier
from tests.verify.fuzz.support import BOARDS, KEEPS_FIRST_PERCENT, fuzz, write_board
from verify.fuzz.command import CHECKS
from verify.problem.cases import read_case

pytestmark = pytest.mark.fuzzer


def test_a_full_run_passes_and_leaves_nothing_behind(tmp_path):
    result = verifier("--seed", 1, cwd=tmp_path, env=os.environ | {"COLUMNS": "80"})
    assert (result.returncode, result.stderr) == (0, "")
    for name in algorithms.names():
        assert re.search(rf"^{name} +2 +1,508 +374 +500 +60 +100 ", result.stdout, re.MULTILINE)
    last_cells = re.findall(r"^(\w+) .* 100 +(\S+) +(\S+)$", result.stdout, re.MULTILINE)
    assert set(last_cells) >= {
        ("resort", "*3", "*10"),
        ("insertion", "*3", "*10"),
        ("bucket", "*4", "*17"),
        ("heaps", "8", "18"),
        ("cursor", "*7", "18"),
        ("vectorized", "*4", "18"),
    }
    skipped = sum(8 + 18 - int(a.lstrip("*")) - int(b.lstrip("*")) for _, a, b in last_cells)
    assert result.stdout.endswith(f"with the oracle; {skipped} skipped as too slow (seed 1)\n")
    assert int(re.search(r"reject all (\d+) programs", result.stdout)[1]) >= 12
    assert "\x1b" not in result.stdout
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("fault", "header", "got"),
    [
        ({"rank": "k = max(1, int(len(self.scores) * (self.w / 100)))"}, "50 58", "got +1"),
        ({"insert": "1 / score"}, "1 1", r"ZeroDivisionError.*my board.py, line 12"),
        ({"insert": "if score == 599: raise SystemExit"}, "1 1", "raised SystemExit"),
        ({"insert": "if score == 0: os._exit(7)"}, "1 1", r"status 7 \(my board.py, line 12\)"),
        ({"insert": "if score == 0: os._exit(0)"}, "1 1", "status 0"),
        ({"insert": "if score == self.top == 1024: self.scores[-1] = 0"}, "1 1", "got +0"),
    ],
)
def test_a_fault_is_shrunk_saved_and_replayable(tmp_path, fault, header, got):
    result = fuzz(tmp_path, "-a", write_board(tmp_path, **fault))
    assert result.returncode == 1
    assert re.search(got, result.stdout)
    for label in ("sorted so far", "quota", "expected", "board before"):
        assert label in result.stdout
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


def test_a_failure_that_does_not_repeat_alone_is_called_that(tmp_path):
    name = write_board(tmp_path, insert=KEEPS_FIRST_PERCENT, rank="assert self.w == Mine.first")
    result = fuzz(tmp_path, "-a", name)
    assert result.returncode == 1
    assert "does not repeat when it is run alone" in result.stdout
    assert "--input" not in result.stdout


def test_a_broken_pipe_that_is_not_the_output_is_a_failure():
    code = (
        "from algorithms.cli import program\ndef f(): raise BrokenPipeError\nexit(program.run(f))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 2


def test_a_failure_on_a_long_wide_input_is_shrunk_and_replayed(tmp_path):
    result = fuzz(tmp_path, "-a", f"{BOARDS / 'unbalanced_tree.py'}:TreeBoard")
    assert result.returncode == 1
    [saved] = (tmp_path / "verify-failures").iterdir()
    assert 1000 < len(read_case(str(saved))) < 1020  # Python allows 1,000 nested calls.
    replay = verifier(*replay_of(result), cwd=tmp_path)
    assert replay.returncode == 1
    assert "RecursionError" in replay.stdout
    assert "root=Node(score=0, tied=1" in replay.stdout
    assert b"RecursionError" in solver("-a", BOARDS / "unbalanced_tree.py", saved).stderr


def test_help_says_what_each_check_tries(tmp_path):
    lines = verifier("--help", cwd=tmp_path).stdout.splitlines()
    described = {line.split()[0] for line in lines if re.match(r"  \w+  +\w+ \w+", line)}
    assert described >= set(CHECKS)
    assert max(map(len, lines)) <= 80


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-a", "quick"], f"choose from {', '.join(algorithms.names())}"),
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
