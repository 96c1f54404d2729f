"""Runs the commands that the pages show, and returns what they printed."""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from verify.console import language

_DOCS = Path(__file__).parent.parent
_ENVIRONMENT = {
    "PYTHONPATH": str(_DOCS.parent),  # This copy of the project, even if another is installed.
    "PYTHONUTF8": "1",
    "COLUMNS": "96",
    "TTY_COMPATIBLE": "0",
}


def run(arguments: str, *, status: int = 0) -> str:
    return _run(arguments, status, language.in_use())


@cache
def _run(arguments: str, status: int, lang: str) -> str:
    """Run `python -m ARGUMENTS` as from the clone's root. Another status fails the build."""
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(_DOCS / "examples", Path(scratch, "docs", "examples"))
        done = subprocess.run(
            [sys.executable, "-m", *shlex.split(arguments)],
            cwd=scratch,
            env=os.environ | _ENVIRONMENT | {"LC_ALL": "", "LC_MESSAGES": lang},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
    if done.returncode != status:
        raise RuntimeError(f"{arguments} ended with status {done.returncode}:\n{done.stdout}")
    output = "\n".join(line.rstrip() for line in done.stdout.strip("\n").splitlines())
    # Two blocks, so that Copy takes the command alone.
    return f"```sh\npython -m {arguments}\n```\n\n```{{.text .no-copy .output}}\n{output}\n```"
