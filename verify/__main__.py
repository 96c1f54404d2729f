"""`python -m verify`.

Python puts the working folder first on its path, where a student's random.py would shadow the
standard library's. So the folder is removed, and our two packages are loaded by their file paths.
"""

import importlib.util
import os
import sys

_ROOT = os.path.dirname(os.path.dirname(__file__))


def _load(package: str) -> None:
    start = os.path.join(_ROOT, package, "__init__.py")
    spec = importlib.util.spec_from_file_location(package, start)
    assert spec
    assert spec.loader
    sys.modules[package] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)


if __name__ == "__main__" and not getattr(sys.flags, "safe_path", False):
    del sys.path[0]
_load("algorithms")
_load("verify")

if __name__ == "__main__":
    from verify.cli import main

    __spec__ = None  # Then each worker process runs this file too, and loads the same packages.
    sys.exit(main())
