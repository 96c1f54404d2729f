"""The approaches on one input. They take short turns, so that a drift in speed hits them all."""

import math
import sys
import time
from collections.abc import Iterator
from typing import Any

import numpy as np

from algorithms import Scoreboard
from algorithms.arguments import Array
from algorithms.cli import choice
from verify.bench.plan import Patience
from verify.bench.results import Measurement
from verify.problem import oracle

# Windows counts CPU time in ticks of 16 ms, and most turns are shorter than one tick.
CLOCK, CLOCK_NAME = (
    (time.perf_counter, "wall time") if sys.platform == "win32" else (time.process_time, "CPU time")
)
TURNS_IN_A_ROUND = 12
BULK_PIECE = 1 << 16  # About as many scores as the solver gives to `extend` at once.

# Seconds. A quick class repeats the input to fill a short round. One that takes the input in too
# few pieces to have something for every turn repeats it for up to a long round.
_SHORT_ROUND = 0.02
_LONG_ROUND = 0.15


class Race:
    """One input, and an entry for each class that is timed on it."""

    def __init__(self, rivals: list[Measurement], scores: Array, percent: int) -> None:
        self.array, self.percent, self.max_score = scores, percent, rivals[0].max_score
        self.scores: list[int] = scores.tolist()
        self.rounds, self.seconds = 0, 0.0
        self.entries = [Entry(self, result) for result in rivals]
        self._confirmed = scores[:0]

    def __str__(self) -> str:
        return f"all in turn on {len(self.array):,} scores up to {self.max_score:,}"

    def is_right(self, pieces: list[Any]) -> bool:
        """Right boards all give the same cutoffs, so the oracle need check them only once."""
        cutoffs = np.concatenate(pieces)
        count = len(cutoffs)
        if cutoffs.dtype.kind != "i" or not np.array_equal(cutoffs, self._confirmed[:count]):
            if oracle.first_wrong(self.scores[:count], self.percent, cutoffs.tolist()):
                return False
            self._confirmed = cutoffs
        return True


class Entry:
    """One class in a race. It gets a list, or an array if that is what it is made for."""

    def __init__(self, race: Race, result: Measurement) -> None:
        self.race, self.result = race, result
        self.approach = choice.named(result.name)
        self._board_class = self.approach.load() if result.tuned else self.approach.lesson()
        self._scores: Any = race.array if self.approach.arrays else race.scores
        self._smallest_piece = BULK_PIECE if result.tuned or self.approach.arrays else 10
        self._pieces: list[Any] = []  # The cutoffs of the latest run.
        self.runs = 1  # How often the latest round went through the input.

    def __str__(self) -> str:
        return str(self.result)

    def run_alone(self, patience: Patience) -> int:
        """Go through the input, unless that is hopeless. Return how many scores were done."""
        board, done, count = self._start_run(), 0, self.result.n
        started = time.process_time()
        while done < count:
            if patience.is_lost(time.process_time() - started, done, count):
                return done
            # Growing pieces cost next to nothing, and let a slow approach be stopped.
            size = self._smallest_piece + done // 8
            self._feed(board, done, size)
            done += size
        return count

    def turns(self) -> Iterator[None]:
        """Do one round, and pause after each turn."""
        count = self.result.n
        self.runs = self._runs_in_a_round()
        size = max(self._smallest_piece, math.ceil(count * self.runs / TURNS_IN_A_ROUND))
        starts = [*range(0, count, size)] * self.runs
        for turn in range(TURNS_IN_A_ROUND):
            first, last = (len(starts) * each // TURNS_IN_A_ROUND for each in (turn, turn + 1))
            for start in starts[first:last]:
                if start == 0:
                    board = self._start_run()
                self._feed(board, start, size)
            yield

    def was_right(self) -> bool:
        """Check the cutoffs of the latest run."""
        return self.race.is_right(self._pieces)

    def _runs_in_a_round(self) -> int:
        seconds = self.result.seconds or _SHORT_ROUND
        for_every_turn = TURNS_IN_A_ROUND // math.ceil(self.result.n / self._smallest_piece)
        affordable = min(for_every_turn, round(_LONG_ROUND / seconds))
        return max(1, round(_SHORT_ROUND / seconds), affordable)

    def _start_run(self) -> Scoreboard:
        self._pieces = []
        return self._board_class(self.race.percent, max_score=self.race.max_score)

    def _feed(self, board: Scoreboard, start: int, size: int) -> None:
        self._pieces.append(board.extend(self._scores[start : start + size]))
