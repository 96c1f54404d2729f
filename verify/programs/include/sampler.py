"""Every few milliseconds, writes down the line that the program says it is on."""

import builtins
import runpy
import sys
import threading
import time

current = 0


def mark(line: int) -> None:
    """As a call, it lets the sampling thread in before the line changes."""
    global current
    current = line


def keep_sampling() -> None:
    with open("live.samples", "wb", buffering=0) as samples:
        while True:
            time.sleep(0.002)
            samples.write(b"%d " % current)


if __name__ == "__main__":
    vars(builtins)["live_award_line"] = mark
    sys.setswitchinterval(0.002)
    threading.Thread(target=keep_sampling, daemon=True).start()
    runpy.run_path(sys.argv[1], run_name="__main__")
