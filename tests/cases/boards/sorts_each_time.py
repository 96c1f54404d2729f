from algorithms import Scoreboard

class Board(Scoreboard):
    def __init__(self, percent, *, max_score=600):
        super().__init__(percent, max_score=max_score)
        self.scores = []

    def insert(self, score):
        self.scores.append(score)

    def kth_highest(self, k):
        return sorted(self.scores)[-k]
