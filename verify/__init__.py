"""`python -m verify` checks the answers. It is a command line: nothing here is for importing."""

import algorithms  # noqa: F401 (it checks the version of Python)
