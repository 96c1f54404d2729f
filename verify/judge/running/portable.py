"""The launcher for Windows. It polls for time and memory, so its figures are coarser."""

import ctypes
import subprocess
import sys
from contextlib import suppress

import psutil

from verify.judge.running.jobs import Confinement, Exit, Job, StartError

_NO_ERROR_DIALOGS = 0x8003  # For a missing DLL, a crash, and a file that cannot be opened.


class PortableLauncher:
    confinement = Confinement.NONE
    _process: subprocess.Popen[bytes]

    def __init__(self) -> None:
        if sys.platform == "win32":
            ctypes.windll.kernel32.SetErrorMode(_NO_ERROR_DIALOGS)  # Children inherit it.

    def start(self, job: Job) -> int:
        with (
            job.stdin.open("rb") as stdin,
            job.stdout.open("wb") as stdout,
            job.stderr.open("r+b") as stderr,
        ):
            try:
                self._process = subprocess.Popen(
                    job.command,
                    cwd=job.folder,
                    env=job.environment,
                    stdin=stdin,
                    stdout=stdout,
                    stderr=stderr,
                    # Ctrl-C is for the judge. A program that died of it would seem to have crashed.
                    creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
                )
            except OSError as error:
                raise StartError(error.errno, error.strerror, job.command[0]) from None
        return self._process.pid

    def wait(self, seconds: float | None) -> Exit | None:
        try:
            return self._process.wait(seconds), None, None
        except subprocess.TimeoutExpired:
            return None

    def stop(self) -> None:
        with suppress(psutil.Error):
            for child in psutil.Process(self._process.pid).children(recursive=True):
                with suppress(psutil.Error):
                    child.kill()
        self._process.kill()

    def close(self) -> None:
        """Nothing outlives a run."""
