"""Right boards that keep their scores in unusual places, to test the measuring of memory."""

import array
from bisect import insort
from collections import Counter

import numpy as np

from algorithms import Scoreboard


class Sorted(Scoreboard):
    container = list

    def __init__(self, percent, *, max_score=600):
        super().__init__(percent, max_score=max_score)
        self.scores = self.container()

    def insert(self, score):
        insort(self.scores, score)

    def kth_highest(self, k):
        return self.scores[-k]


class InAnArray(Sorted):
    def container(self):
        return array.array("i")


class Ranking(list):
    pass


class InASubclassOfList(Sorted):
    container = Ranking


class InAClosure(Sorted):
    def __init__(self, percent, *, max_score=600):
        super().__init__(percent, max_score=max_score)
        scores = []
        self.insert = lambda score: insort(scores, score)
        self.kth_highest = lambda k: scores[-k]


class WithAView(Sorted):
    def container(self):
        self.view = np.zeros(100_000)[::-1]
        return []


class WithAnObjectArray(Sorted):
    def container(self):
        self.cells = np.array([{at} for at in range(1000)])
        return []


class WithTextKeys(Sorted):
    def container(self):
        self.seen = Counter()
        return []

    def insert(self, score):
        super().insert(score)
        self.seen[str(score)] += 1


class Link:
    def __init__(self, score, board, earlier):
        self.score, self.board, self.earlier = score, board, earlier


class WithALongChain(Sorted):
    last = None

    def insert(self, score):
        super().insert(score)
        self.last = Link(score, self, self.last)
