"""The cutoff of the top w% after each score, by several interchangeable approaches.

The four names below are public. Every module inside this package is private, and may move.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (a clone can be started with any Python)
    sys.exit(
        "Live Award needs Python 3.11 or later, and this is {}.{}. See README.md.".format(
            *sys.version_info
        )
    )

# `python -m algorithms` puts the working folder first on the path, where a user's operator.py would
# shadow the standard library's. This package is already loaded, so the folder can be removed.
if (
    sys.argv[:1] == ["-m"]
    and sys.orig_argv[-len(sys.argv)] in ("algorithms", "-malgorithms")
    and not sys.flags.safe_path
):
    del sys.path[0]

from algorithms.registry import create, names, solve
from algorithms.scoreboard import Scoreboard

__all__ = ["Scoreboard", "create", "names", "solve"]
