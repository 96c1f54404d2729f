import pytest

from verify.judge.running.jobs import Stopwatch


def test_time_spent_suspended_is_not_counted(monkeypatch):
    readings = iter([0, 0.1, 14.1, 14.2])
    monkeypatch.setattr("time.monotonic", lambda: next(readings))
    stopwatch = Stopwatch()
    assert [stopwatch.read() for _ in range(3)] == pytest.approx([0.1, 0.6, 0.7])
