"""Times one class on one input, piece by piece. Then checks its answers and measures its memory."""

import sys
import time
from itertools import chain
from typing import Any

import numpy as np

from algorithms import Scoreboard
from algorithms.cli import choice
from verify import worker
from verify.bench.memory import bytes_held
from verify.bench.plan import Candidate, Workload
from verify.bench.results import significant
from verify.problem import oracle

# Windows counts CPU time in ticks of 16 ms, and most pieces take less than one tick.
_CLOCK, CLOCK_NAME = (
    (time.perf_counter, "wall time") if sys.platform == "win32" else (time.process_time, "CPU time")
)
TURNS_IN_A_ROUND = 36
MOST_SECONDS = 5  # A class is stopped if, at its pace so far, the input would take longer.
_SECONDS_TO_WATCH = 1  # A class's pace is not judged before this.
_SCORES_CHECKED_IN_A_SECOND = 100_000  # At the least.
_SECONDS_TO_MEASURE_MEMORY = 120  # A board may hold millions of objects.

# Scores for one call of `extend`.
_TUNED_PIECE = 1 << 16  # About as many as the solver gives.
_ARRAY_PIECE = 1 << 10
_PLAIN_PIECE = 1 << 8  # With this many, the overhead of the call is negligible.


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
        self.memory: int | None = None  # Bytes, after the first complete run.
        self.is_stopped = False
        self._shared, self._count = shared, shared.work.n
        # A copy of `vectorized` in a user's file must be timed just as the original is.
        has_array_path = self.board_class._add_array is not Scoreboard._add_array
        self.takes_arrays = approach.arrays or has_array_path
        self._scores: Any = shared.array if self.takes_arrays else shared.scores
        if candidate.tuned or self.takes_arrays:
            self._piece = self._longest_piece = _TUNED_PIECE if candidate.tuned else _ARRAY_PIECE
        else:  # Start with small pieces, since the class may be very slow.
            self._piece = 1
            self._longest_piece = max(_PLAIN_PIECE, self._count // TURNS_IN_A_ROUND)
        self._slowest_piece = 0.0
        self._done = 0  # Scores, in this run.
        self._runs, self._timed, self.spent = 0, 0.0, 0.0  # In this round.

    def take_turn(self, turn: int, least_seconds: float) -> None:
        """Run until `turn` parts of the round are done, and at least `least_seconds` are spent."""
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
        """Time one call of `extend`. The first call of a run includes making the board."""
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
        if self.memory is None and not self.is_stopped:
            worker.heartbeat(extra_seconds=_SECONDS_TO_MEASURE_MEMORY)
            the_input = chain(self._shared.scores, [self._shared.array])
            self.memory = bytes_held(self._board, leave_out=the_input)
        del self._board, self._cutoffs
        self._done = 0
