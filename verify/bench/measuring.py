"""Measures classes on one input. They take short turns, so a drift in speed affects them all."""

import gc
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from algorithms.cli.faults import describe_error
from algorithms.cli.program import UsageError
from verify import worker
from verify.bench.plan import Candidate, Workload
from verify.bench.results import TOO_SLOW, Figures, Measurement, Results
from verify.bench.steps import count_steps
from verify.bench.timing import TURNS_IN_A_ROUND, SharedInput, Timer, WrongAnswerError

_MOST_ROUNDS = 5
_LONG_INPUT = 10_000  # A longer input gets at least two rounds, and a shorter one at least three.
_SHORTEST_TURN = 0.0005  # Seconds.


class CandidateError(Exception):
    """A class failed. The arguments are the class, a word for its row, and the cause."""


class Bench:
    """Measures in one worker. A class that fails loses its figures, and is not run again."""

    def __init__(self, process: worker.Worker, candidates: list[Candidate], seconds: float) -> None:
        self._process, self._candidates, self._seconds = process, [*candidates], seconds
        self.results: Results = {}
        self.failures: list[str] = []

    def measure(self, work: Workload, *, with_steps: bool) -> None:
        self.results[work] = {}
        while self._candidates:
            try:
                measurement = self._process.call(
                    measure_in_worker, work, self._candidates, self._seconds, with_steps
                )
            except worker.WorkerLostError as lost:
                if lost.task is None:
                    raise UsageError(f"preparing {work} {lost}") from None
                ending = "crashed" if lost.has_crashed else "exited"
                self._drop(work, lost.task, "hung" if lost.has_hung else ending, str(lost))
            except CandidateError as error:
                self._drop(work, *error.args)
            else:
                self.results[work] |= measurement
                return

    def _drop(self, work: Workload, candidate: Candidate, word: str, cause: str) -> None:
        self._process.close()  # The class may have left the worker in any state.
        self._candidates.remove(candidate)
        for measurement in self.results.values():
            measurement.pop(candidate, None)
        self.results[work][candidate] = Figures(why_unfinished=word)
        self.failures.append(f"{candidate}, on {work}, {cause}")


def measure_in_worker(
    work: Workload, candidates: list[Candidate], seconds: float, with_steps: bool
) -> Measurement:
    """Call this in a worker."""
    shared, timers = SharedInput(work), {}
    for candidate in candidates:
        with _blaming(candidate):
            timers[candidate] = Timer(candidate, shared)
    gc.freeze()  # Otherwise a board that triggers a collection pays for scanning the input.

    fewest_rounds = 2 if work.n > _LONG_INPUT else 3
    deadline = time.process_time() + seconds
    for rounds in range(_MOST_ROUNDS):
        if rounds >= fewest_rounds and time.process_time() > deadline:
            break
        _time_round(timers)

    measurement = {}
    for candidate, timer in timers.items():
        if timer.is_stopped:
            measurement[candidate] = Figures(why_unfinished=TOO_SLOW)
            continue
        measurement[candidate] = Figures(timer.rounds, memory=timer.memory)
        if with_steps and not candidate.tuned and not timer.takes_arrays:
            # A correct class may still reject the subclass of int that counting uses.
            with _blaming(candidate), suppress(Exception):
                measurement[candidate].steps = count_steps(timer.board_class, work)
    return measurement


def _time_round(timers: dict[Candidate, Timer]) -> None:
    for turn in range(1, TURNS_IN_A_ROUND + 1):
        # A quick class repeats the input, so that its time too is spread over the whole round.
        longest = max(timer.spent for timer in timers.values())
        least_seconds = max(longest / 20, turn * _SHORTEST_TURN)
        for candidate, timer in timers.items():
            with _blaming(candidate):
                timer.take_turn(turn, least_seconds)
    for candidate, timer in timers.items():
        with _blaming(candidate):
            timer.end_round()


@contextmanager
def _blaming(candidate: Candidate) -> Iterator[None]:
    """Whatever goes wrong inside is this class's failure, even if it ends the process."""
    worker.report_task(candidate, extra_seconds=worker.HANG_SECONDS)  # Its imports may be slow.
    try:
        yield
    except UsageError:  # The class's file cannot be loaded.
        raise
    except WrongAnswerError:
        raise CandidateError(candidate, "wrong", "gave a wrong answer") from None
    except BaseException as error:
        word = "exited" if isinstance(error, SystemExit) else "crashed"
        raise CandidateError(candidate, word, describe_error(error)) from None
