"""Packs Python for the browser, with the lessons and their recorders, into one script.

A page on disk may not fetch a file, but it may load a script. `assets/live.js` unpacks this one.
"""

import base64
import hashlib
import io
import json
import logging
import shutil
import subprocess
import tarfile
import zipfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import sortedcontainers

from verify.judge.advice import translation

VERSION = "314.0.8"
SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"

_ROOT = Path(__file__).parents[2]
PACKAGE = _ROOT / ".cache" / f"pyodide-{VERSION}.tgz"
_PYODIDE_FILES = (
    "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip",
)  # fmt: skip
_OUR_FILES = ("algorithms/**/*.py", "docs/figures/canvas.py", "docs/figures/recorders/*.py")


def _is_in_place() -> bool:
    return PACKAGE.is_file() and hashlib.sha256(PACKAGE.read_bytes()).hexdigest() == SHA256


@cache
def is_available() -> bool:
    """Get Pyodide's package with npm, unless an earlier build has."""
    if not _is_in_place() and (npm := shutil.which("npm")):
        with suppress(OSError, subprocess.TimeoutExpired):
            PACKAGE.parent.mkdir(exist_ok=True)
            command = [npm, "pack", f"pyodide@{VERSION}", "--fetch-retries=0"]
            subprocess.run(command, cwd=PACKAGE.parent, capture_output=True, timeout=300)
    if _is_in_place():
        return True
    cause = "it has the wrong hash" if PACKAGE.exists() else "that needs npm and a network"
    # A warning would end a strict build.
    logging.getLogger("mkdocs").info(
        f"Could not get Pyodide {VERSION}: {cause}. The players will show only their recordings."
    )
    return False


def script() -> str:
    with tarfile.open(PACKAGE) as package:
        members = {name: package.extractfile(f"package/{name}") for name in _PYODIDE_FILES}
        files = {name: member.read() for name, member in members.items() if member}
    files["lessons.zip"] = _lessons()
    encoded = {name: base64.b64encode(data).decode() for name, data in files.items()}
    return f"window.pythonFiles = {json.dumps(encoded)};\n"


def _lessons() -> bytes:
    libraries = Path(sortedcontainers.__file__).parents[1]
    sources = [(_ROOT, pattern) for pattern in _OUR_FILES] + [(libraries, "sortedcontainers/*.py")]
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for folder, pattern in sources:
            for path in sorted(folder.glob(pattern)):
                archive.write(path, path.relative_to(folder))
        archive.writestr("zh.json", json.dumps(translation.chinese()))
    return data.getvalue()
