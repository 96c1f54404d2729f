"""The routes that an input's scores can take through a board."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from algorithms import Scoreboard
from algorithms.cli import choice
from verify.problem import oracle
from verify.problem.cases import Case
from verify.problem.seeding import seed_randomness

# It yields the cutoffs of one call after another, and calls nothing until it is asked.
Route = Iterator[list[int]]
NewBoard = Callable[[], Scoreboard]

_WAYS_TO_ADD = ("add", "extend", "_add_list", "_add_array")
_TINY_LIMIT = 200  # Past this many scores, tiny blocks reach no new edge and only cost time.


class Subject:
    """What `-a` names. Making one runs a reader's file, so do that in a worker."""

    def __init__(self, name: str) -> None:
        seed_randomness()
        self.name, self.approach = name, choice.named(name)
        self.board_class = self.approach.load()
        self._lesson = self.approach.lesson() if self.approach.tuned else self.board_class
        classes = {self.board_class: "the tuned extend", self._lesson: "extend"}
        self._bulk = {label: each for each, label in classes.items() if _adds_its_own_way(each)}

    def by_add(self, case: Case) -> Route:
        board = self._lesson(case.percent, max_score=case.max_score, **self._tiny(case))
        for score in case.scores:
            yield [board.add(score)]

    def bulk_routes(self, case: Case, *, every: bool) -> Iterator[tuple[str, Route]]:
        """Growing pieces come first, so that a slow `extend` is seen before it gets too much."""
        for label, board_class in self._bulk.items():
            new_board = partial(board_class, case.percent, max_score=case.max_score)
            if every:
                yield f"{label} and add in turn", _in_turn(new_board, case)
            yield label, _as_a_list(partial(new_board, **self._tiny(case)), case)
            if every:
                yield f"{label}, with an array", _as_an_array(new_board, case)

    def _tiny(self, case: Case) -> dict[str, int]:
        return self.approach.tiny if len(case) <= _TINY_LIMIT else {}


def _adds_its_own_way(board_class: type[Scoreboard]) -> bool:
    """If not, its `extend` takes just the steps that its `add` takes."""
    return any(getattr(board_class, way) is not getattr(Scoreboard, way) for way in _WAYS_TO_ADD)


def _in_turn(new_board: NewBoard, case: Case) -> Route:
    board, done = new_board(), 0
    while done < len(case):
        piece = list(case.scores[done : 2 * done + 2])
        after = case.scores[2 * done + 2 : 2 * done + 3]
        yield (cutoffs := [*board.extend(piece), *map(board.add, after)])
        done += len(cutoffs)
        expected = done, oracle.winners(case.scores[:done], cutoffs[-1])
        got = len(board), board.winners
        assert got == expected, f"(len, winners) is {got}, not {expected}"


def _as_a_list(new_board: NewBoard, case: Case) -> Route:
    yield new_board().extend(list(case.scores))


def _as_an_array(new_board: NewBoard, case: Case) -> Route:
    yield new_board().extend(np.array(case.scores)).tolist()
