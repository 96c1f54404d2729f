"""Helpers for the tests of the fuzzer and of `bench`."""

import multiprocessing
from contextlib import nullcontext
from multiprocessing import forkserver
from unittest import mock

from tests.support import case_text, verify_in_process
from verify import worker
from verify.fuzz import command, reproducing

KEEPS_FIRST_PERCENT = "Mine.first = getattr(Mine, 'first', self.w)"
SHORT_WAIT = 0.5  # Seconds, for a hang.


def write_board(folder, insert="", rank="", invariant="pass"):
    """Put these lines into a right class, as lines 12, 15 and 19."""
    source = case_text("template.txt").format(insert=insert, rank=rank, invariant=invariant)
    (folder / "my board.py").write_text(source)
    return "my board.py:Mine"


def quick_workers():
    """Have workers forked from a process that has the imports. That saves most of their start."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return nullcontext()
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["verify.fuzz.command", "verify.bench.measuring"])
    forkserver.ensure_running()  # Now, or it would keep the variables of the first run.
    return mock.patch.object(worker, "_CONTEXT", context)


def fuzz(folder, *arguments, check="samples", wait=worker.HANG_SECONDS):
    """Run `python -m verify` in this process, with just one of its checks."""
    with (
        quick_workers(),
        mock.patch.object(command, "CHECKS", {check: command.CHECKS[check]}),
        mock.patch.object(worker, "HANG_SECONDS", wait),
        mock.patch.object(reproducing, "HANG_SECONDS", wait),
    ):
        return verify_in_process("--seed", 1, "--examples", 30, *arguments, cwd=folder)
