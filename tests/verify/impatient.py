"""`python -m verify`, with a short wait for a hang."""

import sys

from verify import cli, worker

worker.HANG_SECONDS = 0.5

if __name__ == "__main__":
    sys.exit(cli.main())
