"""What a run prints, saves and replays."""

import os
import re
import shlex
import shutil

import pytest

import algorithms
from tests.support import BOARDS, INPUTS, ROOT, solver, verifier, verify_in_process
from tests.verify.support import KEEPS_FIRST_PERCENT, fuzz, write_board
from verify.fuzz import command as fuzz_command
from verify.fuzz.command import CHECKS
from verify.problem.cases import read_case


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


def test_a_named_class_gets_the_thorough_checks(tmp_path):
    result = verifier("-a", ROOT / "docs/examples/shelves.py", "--seed", 1, cwd=tmp_path)
    assert result.returncode == 0
    assert re.search(r" 2 +52,666 .* 16 +20$", result.stdout, re.MULTILINE)


def replay_of(result):
    return shlex.split(re.search(r"replay +python -m verify (.*)", result.stdout)[1])


FLOAT_QUOTA = "k = max(1, int(len(self.scores) * (self.w / 100)))"


@pytest.mark.parametrize(
    ("fault", "check", "header", "got"),
    [
        ({"rank": FLOAT_QUOTA}, "floats", "50 58", "got +1"),
        ({"insert": "1 / score"}, "samples", "1 1", r"ZeroDivisionError.*my board.py, line 12"),
        ({"insert": "if score == 599: exit()"}, "exhaustive", "1 1", "raised SystemExit"),
        ({"insert": "score or os._exit(7)"}, "samples", "1 1", r"status 7 \(my board.py, line 12"),
        ({"insert": "score or os._exit(0)"}, "samples", "1 1", "status 0"),
        (
            {"insert": "if score == self.top == 1024: self.scores[-1] = 0"},
            "ranges",
            "1 1",
            "got +0",
        ),
    ],
)
def test_a_fault_is_shrunk_saved_and_replayable(tmp_path, fault, check, header, got):
    result = fuzz(tmp_path, "-a", write_board(tmp_path, **fault), check=check)
    assert result.returncode == 1
    assert re.search(got, result.stdout)
    for label in ("sorted so far", "quota", "expected", "board before"):
        assert label in result.stdout
    assert result.stdout.endswith(".in\n\nFAILED (seed 1)\n")
    [saved] = (tmp_path / "verify-failures").iterdir()
    assert saved.read_text().splitlines()[-2] == header

    replay = replay_of(result)
    assert re.search(got, fuzz(tmp_path, *replay).stdout)
    write_board(tmp_path)
    assert fuzz(tmp_path, *replay).returncode == 0
    assert {path.name for path in tmp_path.iterdir()} == {"my board.py", "verify-failures"}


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
        assert fuzz(tmp_path, *replay_of(result)).returncode == 1


def test_a_failure_that_does_not_repeat_alone_is_called_that(tmp_path):
    name = write_board(tmp_path, insert=KEEPS_FIRST_PERCENT, rank="assert self.w == Mine.first")
    result = fuzz(tmp_path, "-a", name)
    assert result.returncode == 1
    assert "does not repeat when it is run alone" in result.stdout
    assert "--input" not in result.stdout


def test_a_failure_on_a_long_wide_input_is_shrunk_and_replayed(tmp_path, monkeypatch):
    """It overflows the stack, so its workers must start as the real ones do."""
    monkeypatch.setattr(fuzz_command, "CHECKS", {"long": CHECKS["long"]})
    monkeypatch.setattr("verify.fuzz.reproducing._SHRINK_SECONDS", 1)
    result = verify_in_process("-a", BOARDS / "unbalanced_tree.py", "--seed", 1, cwd=tmp_path)
    assert result.returncode == 1
    [saved] = (tmp_path / "verify-failures").iterdir()
    assert 1000 < len(read_case(str(saved))) < 1020  # Python allows 1,000 nested calls.
    replay = verifier(*replay_of(result), cwd=tmp_path)
    assert replay.returncode == 1
    assert "RecursionError" in replay.stdout
    assert "root=Node(score=0, tied=1" in replay.stdout
    assert b"RecursionError" in solver("-a", BOARDS / "unbalanced_tree.py", saved).stderr


def test_a_bug_in_the_shared_quota_cannot_hide_behind_agreement(tmp_path):
    for package in ("algorithms", "verify"):
        shutil.copytree(ROOT / package, tmp_path / package)
    rule = tmp_path / "algorithms" / "contest.py"
    rule.write_text(rule.read_text().replace("percent // 100", "percent // 99"))
    (tmp_path / "in").write_text("2 99 5 7")
    result = verifier("-a", "heaps", "-a", "cursor", "--input", "in", cwd=tmp_path)
    assert result.returncode == 1
    assert result.stdout.count("fails on in") == 2


def test_a_surviving_mistake_fails_the_run(tmp_path, monkeypatch):
    def sly(case):
        return algorithms.solve(case.scores, case.percent)

    monkeypatch.setattr(fuzz_command, "MODELS", {"caught": lambda case: [], "sly": sly})
    result = fuzz(tmp_path, "-a", "heaps")
    assert result.returncode == 1
    assert "reject only 1 of the 2 programs" in result.stdout
    assert "No check rejects this one: sly" in result.stdout


def test_help_says_what_each_check_tries(tmp_path):
    lines = verify_in_process("--help", cwd=tmp_path).stdout.splitlines()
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
    result = fuzz(tmp_path, *arguments)
    assert (result.returncode, result.stdout) == (2, "")
    [line] = result.stderr.splitlines()
    assert message in line
