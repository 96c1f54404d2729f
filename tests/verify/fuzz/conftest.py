from argparse import Namespace

import pytest

from verify import worker
from verify.fuzz import command as fuzz_command
from verify.fuzz import repeating
from verify.fuzz.command import CHECKS, run


@pytest.fixture
def impatient(tmp_path, monkeypatch):
    """Return a function that fuzzes in this process, with one check and a short wait for a hang."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(fuzz_command, "CHECKS", {"samples": CHECKS["samples"]})
    for module in (worker, repeating):
        monkeypatch.setattr(module, "HANG_SECONDS", 1)
    return lambda name, *inputs: run(Namespace(algorithm=[name], seed=1, input=inputs, examples=1))
