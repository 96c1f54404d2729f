import sys

from verify.judge.building.installations import of_python
from verify.judge.running.environment import existing
from verify.judge.running.jobs import MB, Limits


def run(pool, code):
    words = [sys.executable, "-S", "-c", f"import os\n{code}"]
    return pool.execute(words, Limits(5, 256 * MB), readable=existing(of_python()))
