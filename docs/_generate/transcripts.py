"""Runs the commands that the pages show, and returns what they printed."""

import logging
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from pathlib import Path

from verify import translation

_DOCS = Path(__file__).parent.parent
_ENVIRONMENT = {
    "PYTHONPATH": str(_DOCS.parent),  # This copy of the project, even if another is installed.
    "PYTHONUTF8": "1",
    "COLUMNS": "96",
    "TTY_COMPATIBLE": "0",
}
_CHECK = "verify check docs/"
# A `check` has a queue to itself, so that its second language finds the first one's runs.
_QUEUES: defaultdict[str, ThreadPoolExecutor] = defaultdict(lambda: ThreadPoolExecutor(1))
_RUNS = tempfile.TemporaryDirectory(prefix="live-award-runs-")


@cache
def start_all() -> None:
    """Most of the build is these commands, so run them while the pages are being made."""
    logging.getLogger("mkdocs").info("Running the commands that the pages show.")
    for page in sorted(_DOCS.glob("*.md")):
        for arguments in re.findall(r'print\(run\("(.*?)"', page.read_text(encoding="utf-8")):
            _started(arguments, "zh" if page.name.endswith(".zh.md") else "en")


def stop() -> None:
    """Without this, Ctrl-C would wait for the commands that have not started."""
    for queue in _QUEUES.values():
        queue.shutdown(wait=False, cancel_futures=True)


def run(arguments: str, *, status: int = 0) -> str:
    """Show `python -m ARGUMENTS` as run from the clone's root. Another status fails the build."""
    done = _started(arguments, translation.in_use()).result()
    if done.returncode != status:
        raise RuntimeError(f"{arguments} ended with status {done.returncode}:\n{done.stdout}")
    output = "\n".join(line.rstrip() for line in done.stdout.strip("\n").splitlines())
    # Two blocks, so that Copy takes the command alone.
    return f"```sh\npython -m {arguments}\n```\n\n```{{.text .no-copy .output}}\n{output}\n```"


@cache
def _started(arguments: str, lang: str) -> Future[subprocess.CompletedProcess[str]]:
    words = shlex.split(arguments)
    if arguments.startswith(_CHECK):
        words = ["docs._generate.remembered_runs", _RUNS.name, *words[1:]]
        return _QUEUES[arguments].submit(_run, words, lang)
    return _QUEUES["the rest"].submit(_run, words, lang)


def _run(words: list[str], lang: str) -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(_DOCS / "examples", Path(scratch, "docs", "examples"))
        return subprocess.run(
            [sys.executable, "-m", *words],
            cwd=scratch,
            env=os.environ | _ENVIRONMENT | {"LC_ALL": "", "LC_MESSAGES": lang},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
