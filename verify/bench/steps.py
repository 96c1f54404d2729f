"""Counts one class's steps on one input, in a worker."""

import time

from algorithms import Scoreboard
from algorithms.cli.seeding import seed_randomness
from verify import worker
from verify.bench.counting import mean_steps
from verify.bench.plan import Workload
from verify.bench.results import significant

_MOST_SECONDS = 15


def count_steps(board_class: type[Scoreboard], work: Workload) -> float | None:
    """Return the mean steps for a score, or None if counting them takes too long."""
    seed_randomness()
    board, scores = board_class(work.percent, max_score=work.max_score), work.scores().tolist()
    deadline = time.process_time() + _MOST_SECONDS

    def has_time() -> bool:
        worker.heartbeat(extra_seconds=_MOST_SECONDS)
        return time.process_time() <= deadline

    steps = mean_steps(board, scores, has_time)
    return steps and significant(steps, 4)
