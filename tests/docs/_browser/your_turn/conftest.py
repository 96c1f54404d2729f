import _thread
import signal
import threading

import pytest


@pytest.fixture
def ticks():
    """Raise the signal ten times a second, as the page's worker does."""
    before, is_over = signal.signal(signal.SIGINT, signal.SIG_IGN), threading.Event()

    def tick():
        while not is_over.wait(0.1):
            _thread.interrupt_main()

    ticker = threading.Thread(target=tick)
    ticker.start()
    yield
    is_over.set()
    ticker.join()
    signal.signal(signal.SIGINT, before)
