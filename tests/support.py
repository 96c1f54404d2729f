"""Helpers for any test: sample files, and ways to run the two programs."""

import io
import os
import select
import shutil
import subprocess
import sys
import time
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from unittest import mock

import psutil
import pytest

from algorithms.cli import program
from algorithms.text.language import TRANSLATIONS
from verify import cli

ROOT = Path(__file__).parent.parent
LESSONS = ROOT / "algorithms" / "approaches"
WHOLE_PROGRAMS = ROOT / "algorithms" / "programs"
CASES = ROOT / "tests" / "cases"
BOARDS = CASES / "boards"
INPUTS = ROOT / "tests" / "inputs"
SAMPLE = b"10 60\n200 300 400 500 600 600 0 300 200 100\n"
ANSWER = b"200 300 400 400 400 500 400 400 300 300\n"

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals or terminals")


def require(*names):
    """Return the path of the first of these programs that is installed."""
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    # On CI a skip would hide a missing install step.
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())


def case_path(name):
    """Find a sample program, in whichever folder of `tests/cases` it is."""
    [path] = CASES.glob(f"*/{name}")
    return path


def case_text(name):
    return case_path(name).read_text("utf-8")


def command(package, *arguments):
    return [sys.executable, "-m", package, *map(str, arguments)]


def solver(*arguments, stdin=b"", **options):
    return subprocess.run(
        command("algorithms", *arguments), input=stdin, capture_output=True, timeout=120, **options
    )


def verifier(*arguments, cwd, **options):
    return subprocess.run(
        command("verify", *arguments),
        cwd=cwd,
        capture_output=True,
        encoding="utf-8",
        timeout=400,
        **options,
    )


def verify_in_process(*arguments, cwd, **variables):
    """Like `verifier`, without the second that Python takes to start. Patches apply to it."""
    out, errors, words = io.StringIO(), io.StringIO(), ["verify", *map(str, arguments)]
    # These would take over the streams and the signals of the tests' own process.
    left_out = dict.fromkeys(("_take_over_output", "_discard", "exit_on_termination"), mock.DEFAULT)
    with (
        mock.patch.multiple(program, **left_out),
        mock.patch.object(sys, "argv", words),
        mock.patch.dict(os.environ, variables),
        mock.patch.dict(TRANSLATIONS),
        chdir(cwd),
        redirect_stdout(out),
        redirect_stderr(errors),
    ):
        try:
            status = cli.main()
        except SystemExit as ended:  # That is how `--help` ends.
            status = ended.code
    return subprocess.CompletedProcess(words, status, out.getvalue(), errors.getvalue())


def run_pytest(folder, *arguments):
    """Return the output of a run of its own, which must pass."""
    outside = {name: value for name, value in os.environ.items() if "PYTEST" not in name}
    outside["PYTHONPATH"] = str(folder)  # Its children must not run the installed copy.
    words = command("pytest", *arguments)
    result = subprocess.run(words, cwd=folder, env=outside, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def read_until(descriptor, wanted):
    """Return what a running program writes, up to and including `wanted`."""
    seen = b""
    while wanted not in seen:
        assert select.select([descriptor], [], [], 30)[0], f"no {wanted!r} after {seen!r}"
        more = os.read(descriptor, 1)
        assert more, f"no {wanted!r} after {seen!r}"
        seen += more
    return seen


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@contextmanager
def on_terminal(*arguments, package="algorithms", **options):
    """Start a command on a pseudo-terminal, and yield the process and the keyboard's end."""
    ours, theirs = os.openpty()
    process = subprocess.Popen(
        command(package, *arguments), stdin=theirs, stdout=theirs, stderr=theirs, **options
    )
    try:
        yield process, ours
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)
