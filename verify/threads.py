"""How many threads to run, and how to wait for one."""

import os
from concurrent.futures import Future, wait
from typing import TypeVar

import psutil

T = TypeVar("T")


def usable_cores() -> int:
    affinity = getattr(psutil.Process(), "cpu_affinity", None)
    return len(affinity()) if affinity else os.cpu_count() or 1


def result_of(future: Future[T]) -> T:
    """Wait in short steps, because on Windows Ctrl-C cannot end a wait that has no time-out."""
    while not wait([future], timeout=0.1).done:
        continue
    return future.result()
