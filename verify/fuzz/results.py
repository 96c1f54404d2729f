"""What a check is asked for, and what it can find."""

from dataclasses import dataclass

from verify.problem.cases import Case


@dataclass(frozen=True)
class Effort:
    seed: int
    examples: int
    is_thorough: bool  # A run with no `-a` is not, so that a newcomer does not wait long.


REPLAY = Effort(seed=0, examples=0, is_thorough=True)


@dataclass
class Counts:
    passed: int = 0
    skipped: int = 0
    shortest_skipped: int = 0  # The number of scores in that input.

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
    step: int = 0  # Counted from 1. It is 0 if the fault is not in one cutoff.
    session: tuple[str, ...] = ()  # Lines of Python.
    traceback: str = ""
    before: str = ""  # The board's state before the wrong call,
    after: str = ""  # and after it.
    hint: str = ""
    is_shrunk: bool = False  # Whether Hypothesis has shrunk the session.
    has_lost_worker: bool = False  # Whether it hung or crashed.
    has_hung: bool = False
    repeats_alone: bool = False  # Whether it was seen to fail again in a new process.


Outcome = Counts | Failure
