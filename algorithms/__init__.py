"""The cutoff of the top w% after each score, by several interchangeable approaches."""

from algorithms._registry import create, names
from algorithms._scoreboard import Scoreboard
from algorithms._solve import solve

__all__ = ["Scoreboard", "create", "names", "solve"]
