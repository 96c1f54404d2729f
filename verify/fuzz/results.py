"""The settings of a check, and its two possible outcomes: counts or a failure."""

from dataclasses import dataclass

from verify.problem.cases import Case


@dataclass(frozen=True)
class Effort:
    seed: int
    examples: int
    is_thorough: bool  # False without `-a`, so that a newcomer's first run is short.


REPLAY = Effort(seed=0, examples=0, is_thorough=True)


@dataclass
class Counts:
    passed: int = 0
    skipped: int = 0
    shortest_skipped: int = 0  # The number of scores in the shortest skipped input.

    def skip(self, case: Case) -> None:
        self.skipped += 1
        self.shortest_skipped = min(self.shortest_skipped or len(case), len(case))


@dataclass(frozen=True)
class Failure:
    """What a board did wrong, on one input or in one session of the state machine."""

    name: str  # What `-a` calls the board.
    got: str = ""
    case: Case | None = None
    pattern: str = ""  # How the input's scores reached the board.
    step: int = 0  # Counted from 1, or 0 if no single cutoff is wrong.
    session: tuple[str, ...] = ()  # Lines of Python.
    traceback: str = ""
    before: str = ""  # The board's state before the wrong call,
    after: str = ""  # and after it.
    hint: str = ""
    is_shrunk: bool = False  # Whether Hypothesis has shrunk the session.
    has_lost_worker: bool = False  # Whether the board hung or crashed.
    has_hung: bool = False
    repeats_alone: bool = False  # Whether the failure was reproduced in a new process.


Outcome = Counts | Failure
