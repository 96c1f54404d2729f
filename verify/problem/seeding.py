"""Gives a board that draws random numbers, such as a treap, the same ones in every run."""

import random

import numpy as np

SEEDING = "random.seed(0); numpy.random.seed(0)"  # The same, for a printed script.


def seed_randomness() -> None:
    random.seed(0)
    np.random.seed(0)
