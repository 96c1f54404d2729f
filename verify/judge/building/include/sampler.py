"""Records, every few milliseconds, which statement a Python program is running."""

import builtins
import os
import runpy
import sys
import threading
import time

current = 0


def record_place(place: int) -> None:
    """As a call, it lets the sampling thread in before the place changes."""
    global current
    current = place


def keep_sampling() -> None:
    with open("live.samples", "wb", buffering=0) as samples:
        while True:
            time.sleep(0.002)
            samples.write(b"%d " % current)


if __name__ == "__main__":
    vars(builtins)["live_award_place"] = record_place
    sys.setswitchinterval(0.002)
    threading.Thread(target=keep_sampling, daemon=True).start()
    sys.path[0] = os.path.dirname(sys.argv[1])  # For the program's own modules.
    runpy.run_path(sys.argv[1], run_name="__main__")
