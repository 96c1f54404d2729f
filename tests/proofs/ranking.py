"""The simplest class that can be proved, for the tests of the prover itself."""

from bisect import insort

from algorithms import Scoreboard
from tests.proofs.stand_ins import Sorted


class RankingBoard(Scoreboard):
    def __init__(self, percent, **options):
        super().__init__(percent, **options)
        self.ranking = []

    def insert(self, score):
        insort(self.ranking, score)

    def kth_highest(self, k):
        return self.ranking[-k]


def invariant(contest):
    return {"ranking": Sorted(contest.size, lambda x: contest.size - contest.at_least(x))}
