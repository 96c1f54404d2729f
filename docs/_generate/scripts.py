"""Packs Python for the browser into one script, and the editor into another.

A page on disk may not fetch a file, but it may load a script. `assets/worker.js` unpacks Python's.
"""

import base64
import io
import json
import zipfile
from pathlib import Path

import sortedcontainers

from docs._generate import SITE_CATALOGUE
from docs._generate.npm import ACE, PYODIDE, is_available
from verify import translation

_ROOT = Path(__file__).parents[2]
_OUR_FILES = (
    "algorithms/**/*.py",
    "docs/_browser/**/*.py",
    "verify/bench/counting.py",
    "verify/problem/*.py",
)


def write_all(folder: Path) -> None:
    """The site is built once for each language, and the second build reuses the scripts."""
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
    notice = "// Pyodide, Python and other libraries. See licences/, and ../licences.html."
    return f"{notice}\nwindow.pythonFiles = {json.dumps(encoded)};\n".encode()


def _lessons() -> bytes:
    libraries = Path(sortedcontainers.__file__).parents[1]
    sources = [(_ROOT, pattern) for pattern in _OUR_FILES] + [(libraries, "sortedcontainers/*.py")]
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for folder, pattern in sources:
            for path in sorted(folder.glob(pattern)):
                archive.write(path, path.relative_to(folder))
        archive.writestr("zh.json", json.dumps(translation.chinese(SITE_CATALOGUE)))
    return data.getvalue()
