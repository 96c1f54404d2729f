"""The cutoff of the top w% after each score, by several interchangeable approaches.

The four names below are public. Every module inside this package is private, and may move.
"""

from algorithms.registry import create, names, solve
from algorithms.scoreboard import Scoreboard

__all__ = ["Scoreboard", "create", "names", "solve"]
