"""Downloads Pyodide and the editor with npm. Each is pinned by its version and its hash."""

import hashlib
import logging
import shutil
import subprocess
import tarfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

_CACHE = Path(__file__).parents[2] / ".cache"


class Package(NamedTuple):
    """An npm package, and the files that the site needs from it."""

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


def has_your_turn() -> bool:
    return is_available(PYODIDE) and is_available(ACE)


@cache
def is_available(package: Package) -> bool:
    """Download the package, unless an earlier build has."""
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
