import os
import threading
from contextlib import closing

import psutil
import pytest

from tests.support import wait_for
from verify import worker
from verify.worker import Worker


def test_a_worker_that_died_while_idle_is_replaced():
    with closing(Worker(threading.Event())) as other:
        first = psutil.Process(other.call(os.getpid))
        first.kill()
        wait_for(lambda: first.status() == psutil.STATUS_ZOMBIE and first.num_threads() == 1)
        assert other.call(os.getpid) != first.pid


def test_a_hang_that_fills_the_memory_is_stopped(monkeypatch):
    monkeypatch.setattr(worker, "_MEMORY_LIMIT", 200 << 20)
    fill = "import time; held = b'1' * (300 << 20); time.sleep(60)"
    other = Worker(threading.Event())
    other.hang_seconds = 60  # Where new memory is slow to fill, the time limit would come first.
    with pytest.raises(worker.WorkerLostError, match="of memory"):
        other.call(exec, fill, {})
