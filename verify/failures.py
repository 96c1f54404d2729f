"""Saves failing inputs, and builds the commands that replay them."""

import hashlib
import os
import re
import shlex
import subprocess
from pathlib import Path

from algorithms.cli.files import write_whole
from algorithms.cli.program import print_stderr, program_name
from algorithms.text.language import reason, tr

FOLDER = Path("verify-failures")


def save(owner: str, text: str, suffix: str = ".in") -> Path | None:
    """Write a file named by the hash of its content. Return None if the folder is unwritable."""
    label = re.sub(r"\W+", "-", owner).strip("-")[-40:].lstrip("-") or "input"
    path = FOLDER / f"{label}-{hashlib.sha256(text.encode()).hexdigest()[:8]}{suffix}"
    try:
        FOLDER.mkdir(exist_ok=True)
        write_whole(str(path), [text.encode()])
    except OSError as error:
        print_stderr(tr("note: cannot save {path}: {why}", path=path, why=reason(error)))
        return None
    return path


def command(*arguments: str, package: str = "verify") -> str:
    """Return a command line with the arguments quoted for this system's shell."""
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return f"{program_name(package)} {join(arguments)}"


def as_argument(path: str) -> str:
    """Keep a path that starts with a dash from being read as a flag."""
    return os.path.join(os.curdir, path) if path.startswith("-") else path
