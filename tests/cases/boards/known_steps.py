"""Classes whose steps can be counted by hand."""

import bisect, heapq, random
from algorithms import Scoreboard

class Lines(Scoreboard):
    def insert(self, score):
        self.last = score
        self.first = score

    def kth_highest(self, k):
        return self.last

class Comparisons(Lines):
    def insert(self, score):
        self.last = max(score, 1, 2, 3)

class Negated(Lines):
    def insert(self, score):
        self.last = -heapq.heappushpop([-score], -score)

class Allocates(Lines):
    def insert(self, score):
        self.last, self.lists = score, list(map(list, [()] * 5000))

class Dice(Lines):
    def insert(self, score):
        while random.random() < 0.9:
            self.last = score
        self.last = score
