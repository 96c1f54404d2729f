"""`breakpoint()` in a user's class."""

import os
import threading
import time
from contextlib import closing
from functools import partial

import pytest

from tests.support import ROOT, on_terminal, posix_only, read_until, verifier
from tests.verify.support import SHORT_WAIT, write_board
from verify import debugging, worker
from verify.fuzz.results import REPLAY, Counts
from verify.fuzz.trial import Trial, run_check, run_input
from verify.problem.cases import Case
from verify.problem.inputs import staircase

PAUSES = ["breakpoint()", "__import__('pdb').set_trace()"]


@pytest.mark.parametrize("pause", PAUSES)
def test_a_full_run_passes_over_a_breakpoint(tmp_path, monkeypatch, pause):
    monkeypatch.chdir(tmp_path)
    name, check = write_board(tmp_path, insert=pause), partial(run_input, Case((5,), 50))
    with closing(worker.Worker(threading.Event())) as quiet:
        assert quiet.call(run_check, [name], check, REPLAY) == {name: Counts(passed=1)}


@pytest.mark.parametrize("pause", PAUSES)
def test_a_replay_opens_the_debugger_and_quitting_ends_it(tmp_path, pause):
    (tmp_path / "one.in").write_text("1 50 321")
    name = write_board(tmp_path, rank=pause)
    result = verifier("-a", name, "--input", "one.in", cwd=tmp_path, input="p self.scores\nq\n")
    assert "(Pdb) [321]" in result.stdout
    assert (result.returncode, result.stderr) == (130, "interrupted\n")


@posix_only
def test_the_user_may_stay_for_longer_than_a_hang_takes(tmp_path):
    (tmp_path / "one.in").write_text("1 50 321")
    name = write_board(tmp_path, rank="breakpoint(); k = 2")
    arguments = "-a", name, "--input", "one.in"
    options = {"package": "tests.verify.impatient", "env": os.environ | {"PYTHONPATH": str(ROOT)}}
    with on_terminal(*arguments, cwd=tmp_path, **options) as (process, keyboard):
        read_until(keyboard, b"(Pdb) ")
        time.sleep(3 * SHORT_WAIT + 2)
        os.write(keyboard, b"c\n")
        assert b"(Pdb)" not in read_until(keyboard, b"raised IndexError")
        read_until(keyboard, b"FAILED")
        assert process.wait(30) == 1


def test_time_in_the_debugger_does_not_make_a_board_slow(monkeypatch):
    def a_minute_later():
        debugging.paused_seconds += 60
        return debugging.paused_seconds

    trial = Trial(["heaps"], REPLAY)
    monkeypatch.setattr(debugging, "paused_seconds", 0)
    monkeypatch.setattr("time.monotonic", a_minute_later)
    trial.run(staircase(200, 50))
    assert trial.counts == {"heaps": Counts(passed=1)}


@posix_only
def test_a_replay_needs_no_standard_input(tmp_path):
    (tmp_path / "one.in").write_text("1 50 321")
    arguments = "-a", write_board(tmp_path), "--input", "one.in"
    assert verifier(*arguments, cwd=tmp_path, preexec_fn=lambda: os.close(0)).returncode == 0
