"""Gives a board that draws random numbers, such as a treap, the same ones in every run."""

import random

import numpy as np


def seed_randomness() -> None:
    random.seed(0)
    np.random.seed(0)
