"""How each kind of failure ends, in both programs."""

import errno
import io
import signal
import subprocess
import sys

import psutil
import pytest

from algorithms.cli import files
from tests.support import ROOT, on_terminal, posix_only, read_until, wait_for


@posix_only
def test_ctrl_c_ends_with_one_line():
    with on_terminal() as (process, keyboard):
        read_until(keyboard, b"\n")
        # Python does not see a signal that lands in the instant before it starts to read.
        wait_for(lambda: psutil.Process(process.pid).status() == psutil.STATUS_SLEEPING)
        process.send_signal(signal.SIGINT)
        assert read_until(keyboard, b"\n") == b"interrupted\r\n"
        assert process.wait(30) == 130


def test_a_broken_pipe_that_is_not_the_output_is_a_failure():
    code = (
        "from algorithms.cli import program\ndef f(): raise BrokenPipeError\nexit(program.run(f))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 2


def test_a_closed_pipe_as_windows_reports_it(tmp_path):
    class Closed(io.FileIO):
        def write(self, data):
            raise OSError(errno.EINVAL, "Invalid argument")

    class Output(files.Output, Closed):
        pass

    with Output(tmp_path / "out", "w") as output, pytest.raises(files.OutputClosedError):
        output.write(b"1")


@pytest.mark.parametrize("package", ["algorithms", "verify"])
def test_an_old_python_is_told_which_is_needed(package):
    code = f"import sys, runpy; sys.version_info = (3, 8, 10); runpy.run_module({package!r})"
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    [line] = done.stderr.splitlines()
    assert done.returncode
    assert "needs Python 3.11 or later, and this is 3.8" in line
