from bisect import insort

import pytest

from algorithms import Scoreboard
from tests.proofs.boards import prove_class
from tests.proofs.stand_ins import Sorted


class RankingBoard(Scoreboard):
    def __init__(self, percent, *, max_score=600):
        super().__init__(percent, max_score=max_score)
        self.ranking = []

    def insert(self, score):
        insort(self.ranking, score)

    def kth_highest(self, k):
        return self.ranking[-k]


def invariant(contest):
    """The ranking holds every score so far, in order."""
    return {"ranking": Sorted(contest.size, below=lambda x: contest.size - contest.at_least(x))}


@pytest.mark.proof
def test_ranking_board():
    prove_class(RankingBoard, invariant)
