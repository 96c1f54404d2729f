import sys

from verify.judge.building.installations import of_python
from verify.judge.running.jobs import MB, Limits
from verify.judge.running.surroundings import existing


def run(pool, code):
    words = [sys.executable, "-S", "-c", f"import os\n{code}"]
    return pool.execute(words, Limits(5, 256 * MB), readable=existing(of_python()))
