"""Classes on one input. They take short turns, so that a drift in speed hits them all alike."""

import gc
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from algorithms.cli.faults import describe_error
from algorithms.cli.program import UsageError
from algorithms.text.language import later
from verify import worker
from verify.bench.plan import Rival, Workload
from verify.bench.results import Figures, Race, Results
from verify.bench.steps import count_steps
from verify.bench.timing import TURNS_IN_A_ROUND, Contest, Entry, WrongAnswerError

_MOST_ROUNDS = 5
_LONG_INPUT = 10_000  # Beyond this, two rounds must do. Up to it, a third steadies the ratios.
_SHORTEST_TURN = 0.0005  # Seconds.


class RivalError(Exception):
    """A class failed. The arguments are the class, a word for its row, and the cause."""


class Bench:
    """Runs races in one worker. A class that fails loses its figures, and runs no more."""

    def __init__(self, process: worker.Worker, rivals: list[Rival], seconds: float) -> None:
        self._process, self._rivals, self._seconds = process, [*rivals], seconds
        self.results: Results = {}
        self.failures: list[str] = []

    def measure(self, work: Workload, *, with_steps: bool) -> None:
        self.results[work] = {}
        while self._rivals:
            try:
                race = self._process.call(run_race, work, self._rivals, self._seconds, with_steps)
            except worker.WorkerLostError as lost:
                if lost.note is None:
                    raise UsageError(f"preparing {work} {lost}") from None
                ending = "crashed" if lost.has_crashed else "exited"
                self._drop(work, lost.note, "hung" if lost.has_hung else ending, str(lost))
            except RivalError as error:
                self._drop(work, *error.args)
            else:
                self.results[work] |= race
                return

    def _drop(self, work: Workload, rival: Rival, word: str, cause: str) -> None:
        self._process.close()  # The class may have left anything behind in it.
        self._rivals.remove(rival)
        for race in self.results.values():
            race.pop(rival, None)
        self.results[work][rival] = Figures(why_unfinished=word)
        self.failures.append(f"{rival}, on {work}, {cause}")


def run_race(work: Workload, rivals: list[Rival], seconds: float, with_steps: bool) -> Race:
    """Call this in a worker."""
    contest, entries = Contest(work), {}
    for rival in rivals:
        with _blaming(rival):
            entries[rival] = Entry(rival, contest)
    gc.freeze()  # Or a board that sets off the collector pays for a walk through all the scores.

    fewest_rounds = 2 if work.n > _LONG_INPUT else 3
    deadline = time.process_time() + seconds
    for rounds in range(_MOST_ROUNDS):
        if rounds >= fewest_rounds and time.process_time() > deadline:
            break
        _play_round(entries)

    race = {rival: Figures(entry.rounds) for rival, entry in entries.items()}
    for rival, entry in entries.items():
        if entry.is_stopped:
            race[rival] = Figures(why_unfinished=later("too slow"))
        elif with_steps and not rival.tuned and not rival.uses_numpy:
            # Its answers were right. It may just refuse the subclass of int that counting uses.
            with _blaming(rival), suppress(Exception):
                race[rival].steps = count_steps(entry.board_class, work)
    return race


def _play_round(entries: dict[Rival, Entry]) -> None:
    for turn in range(1, TURNS_IN_A_ROUND + 1):
        # A quick class repeats the input, so that its time too is spread over the whole round.
        longest = max(entry.spent for entry in entries.values())
        least_seconds = max(longest / 20, turn * _SHORTEST_TURN)
        for rival, entry in entries.items():
            with _blaming(rival):
                entry.take_turn(turn, least_seconds)
    for rival, entry in entries.items():
        with _blaming(rival):
            entry.end_round()


@contextmanager
def _blaming(rival: Rival) -> Iterator[None]:
    """Whatever goes wrong inside is this class's failure, even if it ends the process."""
    worker.leave_note(rival, extra_seconds=worker.HANG_SECONDS)  # Its file may import a lot.
    try:
        yield
    except UsageError:  # Its file cannot be loaded.
        raise
    except WrongAnswerError:
        raise RivalError(rival, "wrong", "gave a wrong answer") from None
    except BaseException as error:
        word = "exited" if isinstance(error, SystemExit) else "crashed"
        raise RivalError(rival, word, describe_error(error)) from None
