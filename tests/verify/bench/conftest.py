import sys

import pytest


@pytest.fixture
def own_boards(monkeypatch):
    """Loading a user's file changes both of these."""
    monkeypatch.setattr("sys.path", [*sys.path])
    monkeypatch.setattr("sys.dont_write_bytecode", True)
