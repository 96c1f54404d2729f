from tests.support import CASES, verifier

BOARDS = CASES / "boards"

BOARD = """
import os, random, time
from algorithms import Scoreboard

class Mine(Scoreboard):
    def __init__(self, percent, *, max_score=600):
        super().__init__(percent, max_score=max_score)
        self.scores, self.w, self.top = [], percent, max_score

    def insert(self, score):
        self.scores.append(score)
        {insert}

    def kth_highest(self, k):
        {rank}
        return sorted(self.scores)[-k]

    def check_invariant(self):
        {invariant}
"""

KEEPS_FIRST_PERCENT = "Mine.first = getattr(Mine, 'first', self.w)"


def write_board(folder, insert="", rank="", invariant="pass"):
    (folder / "my board.py").write_text(BOARD.format(insert=insert, rank=rank, invariant=invariant))
    return "my board.py:Mine"


def fuzz(folder, *arguments):
    return verifier("--seed", 1, "--examples", 30, *arguments, cwd=folder)
