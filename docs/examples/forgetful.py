"""A board with a mistake, for the verifier to find: a set forgets ties."""

from algorithms import Scoreboard


class SetBoard(Scoreboard):
    def __init__(self, percent: int, *, max_score: int = 600) -> None:
        super().__init__(percent, max_score=max_score)
        self.scores: set[int] = set()

    def insert(self, score: int) -> None:
        self.scores.add(score)

    def kth_highest(self, k: int) -> int:
        return sorted(self.scores, reverse=True)[:k][-1]
