"""One class on one input: it is fed in pieces, and timed, and its answers are checked."""

import sys
import time
from typing import Any

import numpy as np

from algorithms.cli import choice
from verify import worker
from verify.bench.plan import Candidate, Workload
from verify.bench.results import significant
from verify.problem import oracle

# Windows counts CPU time in ticks of 16 ms, and most pieces take less than one tick.
_CLOCK, CLOCK_NAME = (
    (time.perf_counter, "wall time") if sys.platform == "win32" else (time.process_time, "CPU time")
)
TURNS_IN_A_ROUND = 36
MOST_SECONDS = 5  # A class is stopped if its pace shows that the input would take longer.
_SECONDS_TO_WATCH = 1  # Its pace is not judged before this.
_SCORES_CHECKED_IN_A_SECOND = 100_000  # At the least.

# Scores for one call of `extend`.
_TUNED_PIECE = 1 << 16  # About as many as the solver gives.
_ARRAY_PIECE = 1 << 10
_PLAIN_PIECE = 1 << 8  # With this many, the cost of the call itself no longer shows.


class WrongAnswerError(Exception):
    pass


class SharedInput:
    """The scores that every class gets."""

    def __init__(self, work: Workload) -> None:
        self.work = work
        self.array = work.scores()
        self.scores: list[int] = self.array.tolist()
        self._confirmed = self.array[:0]

    def check(self, pieces: list[Any], count: int) -> None:
        """Right boards all give the same cutoffs, so the oracle need check them only once."""
        worker.heartbeat(extra_seconds=count / _SCORES_CHECKED_IN_A_SECOND)
        cutoffs = np.concatenate(pieces)
        is_known = len(cutoffs) == count and np.array_equal(cutoffs, self._confirmed[:count])
        if not is_known or cutoffs.dtype.kind not in "iu":
            if oracle.first_wrong(self.scores[:count], self.work.percent, cutoffs.tolist()):
                raise WrongAnswerError
            self._confirmed = cutoffs


class Timer:
    """A run is one new board that takes all the scores. A round is one run, or several."""

    def __init__(self, candidate: Candidate, shared: SharedInput) -> None:
        approach = choice.named(candidate.name)
        self.board_class = approach.load() if candidate.tuned else approach.lesson()
        self.rounds: list[float] = []
        self.is_stopped = False
        self._shared, self._count = shared, shared.work.n
        self._scores: Any = shared.array if approach.arrays else shared.scores
        if candidate.tuned or approach.arrays:
            self._piece = self._longest_piece = _TUNED_PIECE if candidate.tuned else _ARRAY_PIECE
        else:  # Its pieces start small, since it may be very slow.
            self._piece = 1
            self._longest_piece = max(_PLAIN_PIECE, self._count // TURNS_IN_A_ROUND)
        self._slowest_piece = 0.0
        self._done = 0  # Scores, in this run.
        self._runs, self._timed, self.spent = 0, 0.0, 0.0  # In this round.

    def take_turn(self, turn: int, least_seconds: float) -> None:
        """Catch up with this turn, counted from 1, and with this much time spent in the round."""
        while not self.is_stopped and (self._turns_done() < turn or self.spent < least_seconds):
            self._feed()

    def end_round(self) -> None:
        while not self.is_stopped and self._done:
            self._feed()
        if not self.is_stopped:
            self.rounds.append(significant(self._timed * 1e6 / (self._runs * self._count), 4))
        self._runs, self._timed, self.spent = 0, 0.0, 0.0

    def _turns_done(self) -> float:
        return (self._runs + self._done / self._count) * TURNS_IN_A_ROUND

    def _feed(self) -> None:
        """Time one call of `extend`. The first of a run includes making the board."""
        work, scores = self._shared.work, self._scores[self._done : self._done + self._piece]
        worker.heartbeat(extra_seconds=4 * self._slowest_piece)
        wall_start, start = time.perf_counter(), _CLOCK()
        if not self._done:
            self._board = self.board_class(work.percent, max_score=work.max_score)
            self._cutoffs, self._spent_before_run = [], self.spent
        self._cutoffs.append(self._board.extend(scores))
        timed, wall = _CLOCK() - start, time.perf_counter() - wall_start

        self._timed += timed
        # A class that sleeps must be stopped too, but not one that a busy machine keeps waiting.
        self.spent += max(timed, min(wall, 1) / 3)
        self._slowest_piece = max(self._slowest_piece, wall)
        self._piece = min(self._piece + self._piece // 4 + 1, self._longest_piece)
        self._done += len(scores)
        if self._done == self._count:
            self._runs += 1
            self._end_run()
        elif self._is_too_slow():
            self.is_stopped = True
            self._end_run()

    def _is_too_slow(self) -> bool:
        spent = self.spent - self._spent_before_run
        return spent > _SECONDS_TO_WATCH and spent * self._count > MOST_SECONDS * self._done

    def _end_run(self) -> None:
        self._shared.check(self._cutoffs, self._done)
        del self._board, self._cutoffs
        self._done = 0
