"""Runs the commands that the pages show, and returns what they printed."""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

_DOCS = Path(__file__).parent.parent
_ENVIRONMENT = {
    "PYTHONPATH": str(_DOCS.parent),  # This copy of the project, even if another is installed.
    "PYTHONUTF8": "1",
    "COLUMNS": "96",
    "TTY_COMPATIBLE": "0",
}


@cache
def run(arguments: str, *, status: int = 0, leave_out: tuple[int, int] | None = None) -> str:
    """Run `python -m ARGUMENTS` beside a copy of the examples. Another status fails the build."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(_DOCS / "examples", Path(scratch, "examples"))
        done = subprocess.run(
            [sys.executable, "-m", *shlex.split(arguments)],
            cwd=folder,
            env=os.environ | _ENVIRONMENT,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
    if done.returncode != status:
        raise RuntimeError(f"{arguments} ended with status {done.returncode}:\n{done.stdout}")
    lines = [line.rstrip() for line in done.stdout.strip("\n").splitlines()]
    if leave_out:
        lines[slice(*leave_out)] = [" ..."]
    return "\n".join([f"```console\n$ python -m {arguments}", *lines, "```"])
