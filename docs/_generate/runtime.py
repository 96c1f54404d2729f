"""Gets Python for the browser and the editor, and packs each into one script.

A page on disk may not fetch a file, but it may load a script. `assets/worker.js` unpacks Python's.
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
from typing import NamedTuple

import sortedcontainers

from verify.judge.advice import translation

_ROOT = Path(__file__).parents[2]
_CACHE = _ROOT / ".cache"
_OUR_FILES = (
    "algorithms/**/*.py",
    "docs/_browser/**/*.py",
    "verify/bench/counting.py",
    "verify/problem/*.py",
)


class Package(NamedTuple):
    """One of npm's."""

    name: str
    version: str
    sha256: str
    files: tuple[str, ...]
    without_it: str

    @property
    def path(self) -> Path:
        return _CACHE / f"{self.name}-{self.version}.tgz"

    @property
    def is_in_place(self) -> bool:
        path = self.path
        return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == self.sha256

    def read(self) -> dict[str, bytes]:
        """Go through the archive once, since each step back would unpack it again."""
        found = {}
        with tarfile.open(self.path, "r|gz") as archive:
            for member in archive:
                name = member.name.removeprefix("package/")
                if name in self.files and (file := archive.extractfile(member)):
                    found[name] = file.read()
        return {name: found[name] for name in self.files}


PYODIDE = Package(
    "pyodide",
    "314.0.8",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    (
        "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json",
        "python_stdlib.zip",
    ),
    'The players will show only their recordings, and "Your turn" will not work.',
)  # fmt: skip
ACE = Package(
    "ace-builds",
    "1.45.2",
    "5260354a14533fa8e94572597b1ff53025b1bb0a9b2e25d50ecf2a01e57aa9e0",
    ("LICENSE", "src-min-noconflict/ace.js", "src-min-noconflict/mode-python.js"),
    '"Your turn" will not work.',
)


@cache
def is_available(package: Package) -> bool:
    """Get it with npm, unless an earlier build has."""
    if not package.is_in_place and (npm := shutil.which("npm")):
        with suppress(OSError, subprocess.TimeoutExpired):
            _CACHE.mkdir(exist_ok=True)
            command = [npm, "pack", f"{package.name}@{package.version}", "--fetch-retries=0"]
            subprocess.run(command, cwd=_CACHE, capture_output=True, timeout=300)
    if package.is_in_place:
        return True
    cause = "it has the wrong hash" if package.path.exists() else "that needs npm and a network"
    # A warning would end a strict build.
    logging.getLogger("mkdocs").info(
        f"Could not get {package.name} {package.version}: {cause}. {package.without_it}"
    )
    return False


def write_scripts(folder: Path) -> None:
    """Both languages use the same two, so the second finds them written."""
    scripts = {"python.js": (PYODIDE, _python_script), "editor.js": (ACE, _editor_script)}
    for name, (package, script) in scripts.items():
        if is_available(package) and not (folder / name).exists():
            (folder / name).write_bytes(script())


def _editor_script() -> bytes:
    licence, *scripts = ACE.read().values()
    return b"\n".join([b"/*", licence, b"*/", *scripts])


def _python_script() -> bytes:
    files = PYODIDE.read() | {"lessons.zip": _lessons()}
    encoded = {name: base64.b64encode(data).decode() for name, data in files.items()}
    return f"window.pythonFiles = {json.dumps(encoded)};\n".encode()


def _lessons() -> bytes:
    libraries = Path(sortedcontainers.__file__).parents[1]
    sources = [(_ROOT, pattern) for pattern in _OUR_FILES] + [(libraries, "sortedcontainers/*.py")]
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for folder, pattern in sources:
            for path in sorted(folder.glob(pattern)):
                archive.write(path, path.relative_to(folder))
        archive.writestr("zh.json", json.dumps(translation.chinese()))
    return data.getvalue()
