"""Runs work on threads, in a way that Ctrl-C can interrupt."""

import os
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from threading import Event
from typing import TypeVar

import psutil

T = TypeVar("T")
Item = TypeVar("Item")


def usable_cores() -> int:
    affinity = getattr(psutil.Process(), "cpu_affinity", None)
    return len(affinity()) if affinity else os.cpu_count() or 1


def _start(jobs: list[Callable[[], T]], threads: int) -> list[Future[T]]:
    executor = ThreadPoolExecutor(threads)
    futures = list(map(executor.submit, jobs))
    executor.shutdown(wait=False)
    return futures


def in_background(job: Callable[[], T]) -> Future[T]:
    """Start the job on a new thread. Use `result_of` to wait for its result."""
    return _start([job], 1)[0]


def result_of(future: Future[T]) -> T:
    """Wait in short steps, because on Windows Ctrl-C cannot end a wait that has no time-out."""
    while not wait([future], timeout=0.1).done:
        continue
    return future.result()


def in_order(
    work: Callable[[Item], T], items: Iterable[Item], threads: int, cancelled: Event
) -> Generator[T, None, None]:
    """Process the items in parallel, and yield the results in order.

    Closing the generator cancels waiting items and waits for running ones. Ctrl-C sets `cancelled`.
    """
    futures: list[Future[T]] = []
    try:
        futures = _start([partial(work, item) for item in items], threads)
        yield from map(result_of, futures)
    except (KeyboardInterrupt, SystemExit):
        cancelled.set()
        raise
    finally:
        wait([future for future in futures if not future.cancel()])
