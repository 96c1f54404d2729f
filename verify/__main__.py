"""`python -m verify`."""

import sys

from verify._cli.main import main

__all__: list[str] = []

if __name__ == "__main__":
    sys.exit(main())
