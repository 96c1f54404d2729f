import time
from itertools import islice


def test_work_in_order_stops_when_its_results_are_no_longer_taken(pool):
    started = []

    def work(number):
        started.append(number)
        time.sleep(0.05 if number % 2 == 0 else 0.01)
        return number

    assert list(islice(pool.in_order(work, range(10_000)), 4)) == [0, 1, 2, 3]
    assert len(started) < 10_000
