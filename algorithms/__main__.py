"""`python -m algorithms`."""

import sys

from algorithms.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
