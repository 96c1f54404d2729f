"""The ways to give an input to a board: through `add`, through `extend`, or a mix of both."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from algorithms import Scoreboard
from algorithms.arguments import PERCENT_LIMIT
from algorithms.cli import choice
from algorithms.cli.seeding import seed_randomness
from verify.problem import oracle
from verify.problem.cases import Case

# A generator that makes one call on a board at a time, and yields that call's cutoffs.
# The first call is the constructor, so the first list is empty.
CallPattern = Iterator[list[int]]
NewBoard = Callable[[], Scoreboard]

BY_ADD = "add"
BESIDE_OTHERS = "add, while two more boards are alive"
ONE_SCORE_AT_A_TIME = (BY_ADD, BESIDE_OTHERS)

CONTAINERS: dict[str, Callable[[Any], Any]] = {
    "list": list,
    "iterator": iter,
    "array": partial(np.array, dtype=np.int64),
}
# The containers worth trying on a class that overrides this method.
_KINDS_SEEN_BY = {
    "extend": ["list", "iterator", "array"],
    "_add_array": ["list", "array"],
    "_add_list": ["list"],
    "add": ["list"],
}
_TOO_SHORT_FOR_PIECES = 6
_TINY_LIMIT = 200  # Past this many scores, tiny blocks reach no new edge and only cost time.


class WrongResultError(Exception):
    """A result other than a single cutoff is wrong. The message says what the board returned."""


class Subject:
    """An approach under test. The constructor may run a user's file, so call it in a worker."""

    def __init__(self, name: str) -> None:
        seed_randomness()
        self.name, self.approach = name, choice.named(name)
        self.board_class = self.approach.load()
        self._lesson = self.approach.lesson() if self.approach.tuned else self.board_class
        self._extends = {self.board_class: "the tuned extend", self._lesson: "extend"}
        self.board: Scoreboard | None = None  # The board of the latest call pattern.

    def by_add(self, case: Case) -> CallPattern:
        board = self._new_board(self._lesson, case, **self._tiny(case))
        yield []
        for score in case.scores:
            yield [board.add(score)]

    def beside_others(self, case: Case) -> CallPattern:
        """To expose shared state, make two more boards halfway, and add scores to one of them."""
        board, half = self._new_board(self._lesson, case), len(case) // 2
        yield []
        for score in case.scores[:half]:
            yield [board.add(score)]
        twin = self._lesson(case.percent, max_score=case.max_score)
        _other = self._lesson(PERCENT_LIMIT + 1 - case.percent, max_score=case.max_score // 2)
        for early, late in zip(case.scores, case.scores[half:], strict=False):
            twin.add(early)
            yield [board.add(late)]

    def bulk_patterns(self, case: Case, *, every: bool) -> Iterator[tuple[str, CallPattern]]:
        """Growing pieces come first, so that a slow `extend` is noticed before a huge call."""
        for board_class, extend in self._extends.items():
            kinds = _kinds_seen_by(board_class)
            for kind in kinds if every else kinds[:1]:
                tiny = self._tiny(case) if kind == "list" else {}
                new_board = partial(self._new_board, board_class, case, **tiny)
                if every and len(case) > _TOO_SHORT_FOR_PIECES:
                    yield f"{extend} and add in turn, with {kind}s", _in_turn(new_board, case, kind)
                yield f"{extend}, with one {kind}", _at_once(new_board, case, kind)

    def _new_board(self, board_class: type[Scoreboard], case: Case, **tiny: int) -> Scoreboard:
        self.board = None  # Free the previous board first, since a wide range takes much memory.
        self.board = board_class(case.percent, max_score=case.max_score, **tiny)
        return self.board

    def _tiny(self, case: Case) -> dict[str, int]:
        return self.approach.tiny if len(case) <= _TINY_LIMIT else {}


def _kinds_seen_by(board_class: type[Scoreboard]) -> list[str]:
    for method, kinds in _KINDS_SEEN_BY.items():
        if getattr(board_class, method) is not getattr(Scoreboard, method):
            return kinds
    return []  # The base class's `extend` does exactly what `add` does.


def extended(board: Scoreboard, scores: Sequence[int], kind: str) -> list[int]:
    """Give `extend` the scores in this kind of container, and return its cutoffs as a list."""
    cutoffs: Any = board.extend(CONTAINERS[kind](scores))
    due = np.ndarray if kind == "array" else list
    if not isinstance(cutoffs, due):
        raise WrongResultError(f"a result of type {type(cutoffs).__name__}, not {due.__name__}")
    if len(cutoffs) != len(scores):
        raise WrongResultError(f"a result of length {len(cutoffs)}, not {len(scores)}")
    return cutoffs if isinstance(cutoffs, list) else cutoffs.tolist()


def _in_turn(new_board: NewBoard, case: Case, kind: str) -> CallPattern:
    """Extend by two long pieces and a short one, as the solver would, and then add one score.

    Lengths of 2^i and 2^i + 1 reach the edge cases of an `extend` that works in chunks.
    """
    board, done, size = new_board(), 0, 2
    yield []
    while done < len(case):
        for length in (size, 2 * size + 1, 3):
            if piece := case.scores[done : done + length]:
                yield (cutoffs := extended(board, piece, kind))
                done += len(piece)
        expected = done, oracle.winners(case.scores[:done], cutoffs[-1])
        if (got := (len(board), board.winners)) != expected:
            raise WrongResultError(f"{got} for (len, winners), not {expected}")
        if done < len(case):
            yield [board.add(case.scores[done])]
        done, size = done + 1, 4 * size


def _at_once(new_board: NewBoard, case: Case, kind: str) -> CallPattern:
    board = new_board()
    yield []
    yield extended(board, case.scores, kind)
