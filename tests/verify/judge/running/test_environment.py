import subprocess
import sys

import pytest

from tests.support import posix_only
from tests.verify.judge.running.support import run
from verify.judge.running.pool import ProcessPool
from verify.judge.running.portable import PortableLauncher


@pytest.mark.parametrize("launcher", [(), (PortableLauncher,)], ids=["native", "portable"])
def test_a_run_gets_few_variables(monkeypatch, launcher):
    monkeypatch.setenv("COACH_TOKEN", "secret")
    code = "print(dict(os.environ))"
    with ProcessPool(*launcher) as pool:
        seen = run(pool, code).stdout
    assert (b"PATH" in seen, b"secret" in seen) == (True, False)
    assert b"secret" in subprocess.check_output([sys.executable, "-c", f"import os; {code}"])


@posix_only
def test_so_does_the_compiler(grade, stand_in, monkeypatch):
    monkeypatch.setenv("COACH_TOKEN", "secret")
    stand_in('#!/bin/sh\nenv >&2\nexec g++ "$@"\n')
    monkeypatch.setattr("verify.judge.evidence.tools.first_error", lambda source, said: said)
    said = grade("wrong").compile_error
    assert ("PATH=" in said, "secret" in said) == (True, False)
