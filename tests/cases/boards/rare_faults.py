"""Boards that are right on almost every input."""

from array import array
from bisect import bisect_left, insort

from algorithms import Scoreboard


class Ranking(Scoreboard):
    """Right, and quick on all the inputs."""

    def __init__(self, percent, *, max_score=600):
        super().__init__(percent, max_score=max_score)
        self.arrived, self.ranking = [], []

    def insert(self, score):
        self.arrived.append(score)
        insort(self.ranking, score)

    def kth_highest(self, k):
        return self.ranking[-k]


class OneOrder(Ranking):
    """Wrong in one place, after six scores in one order."""

    def kth_highest(self, k):
        if len(self.arrived) == 6 and k == 4:
            distinct = sorted(set(self.arrived))
            if [distinct.index(score) for score in self.arrived] == [3, 1, 4, 1, 0, 2]:
                return self.ranking[-3]
        return self.ranking[-k]


class BadSplit(Scoreboard):
    """Blocks of distinct scores. One that grows too long is split, and loses its middle score."""

    def __init__(self, percent, *, max_score=600):
        super().__init__(percent, max_score=max_score)
        self.blocks, self.tops = [[]], [max_score]
        self.seen = set()

    def insert(self, score):
        at = bisect_left(self.tops, score)
        insort(block := self.blocks[at], score)
        self.seen.add(score)
        if len(self.seen) > 2048 * len(self.blocks):
            half = len(block) // 2
            self.blocks[at : at + 1] = block[:half], block[half + 1 :]
            self.tops.insert(at, block[half - 1])

    def kth_highest(self, k):
        for block in reversed(self.blocks):
            if k <= len(block):
                return block[-k]
            k -= len(block)


class SixteenBits(Scoreboard):
    """Counts that wrap round. If they run out, it answers with the lowest score."""

    def __init__(self, percent, *, max_score=600):
        super().__init__(percent, max_score=max_score)
        self.counts, self.distinct = {}, array("l")

    def insert(self, score):
        if score not in self.counts:
            insort(self.distinct, score)
        self.counts[score] = (self.counts.get(score, 0) + 1) % 2**16

    def kth_highest(self, k):
        for score in reversed(self.distinct):
            k -= self.counts[score]
            if k <= 0:
                break
        return score
