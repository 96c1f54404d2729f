"""The check `machine`: any calls in any order, on up to four boards that are alive at once."""

from collections import namedtuple
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from hypothesis import seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import algorithms
from algorithms import Scoreboard
from algorithms.cli.seeding import seed_randomness
from verify.fuzz import checks
from verify.fuzz.call_patterns import CONTAINERS, WrongResultError, extended
from verify.fuzz.properties import SETTINGS, max_scores, percents, runs, scores_up_to
from verify.fuzz.results import REPLAY, Failure
from verify.fuzz.trial import Trial
from verify.problem import oracle

_same_percent = st.runner().map(lambda session: session.group.percent)
_same_max_score = st.runner().map(lambda session: session.group.max_score)
_scores = _same_max_score.flatmap(scores_up_to)
_places = st.runner().flatmap(lambda session: st.integers(-1, len(session.group.scores) + 1))
_bad_scores = _same_max_score.map(lambda top: top + 1) | st.sampled_from([-1, 1.0, "3", True, None])


State = namedtuple("State", ["len", "cutoff", "quota", "winners"])


@dataclass
class BoardGroup:
    """One board of each approach, and the scores that they have all been given."""

    percent: int
    max_score: int
    boards: dict[str, Scoreboard] = field(default_factory=dict)
    scores: list[int] = field(default_factory=list)
    cutoff: int | None = None

    def reveal(self, score: int) -> int:
        self.scores.append(score)
        self.cutoff = oracle.cutoff(self.scores, self.percent)
        return self.cutoff


class Session(RuleBasedStateMachine):
    """Calls go to the first board until `switch_to`. Saved sessions call these rules by name."""

    def __init__(self, trial: Trial) -> None:
        super().__init__()
        seed_randomness()
        self._trial = trial
        self._groups: list[BoardGroup] = []
        # A user's class need give only the places that the base class asks for.
        self._is_registered = all(each.name in algorithms.names() for each in trial.subjects)
        # Hypothesis reports a session's steps itself, but not if the process dies, so keep a copy.
        self._steps = ["state = Session()"]

    @initialize(percent=percents, max_score=max_scores)
    def first_board(self, percent: int, max_score: int) -> None:
        self._steps.append(f"state.first_board({percent=}, {max_score=})")
        self.group = self._start(percent, max_score)

    @precondition(lambda self: len(self._groups) < 4)
    @rule(percent=_same_percent | percents, max_score=_same_max_score | max_scores)
    def another_board(self, percent: int, max_score: int) -> None:
        self._steps.append(f"state.another_board({percent=}, {max_score=})")
        self._start(percent, max_score)

    @precondition(lambda self: len(self._groups) > 1)
    @rule(board=st.integers(0, 3))
    def switch_to(self, board: int) -> None:
        self._steps.append(f"state.switch_to({board=})")
        self.group = self._groups[min(board, len(self._groups) - 1)]

    @rule(score=_scores)
    def add(self, score: int) -> None:
        self._steps.append(f"state.add({score=})")
        self._expect(self.group.reveal(score), lambda board: board.add(score))

    @rule(scores=st.lists(_scores, max_size=12), kind=st.sampled_from(list(CONTAINERS)))
    def extend(self, scores: list[int], kind: str) -> None:
        self._steps.append(f"state.extend({scores=}, {kind=})")
        cutoffs = [self.group.reveal(score) for score in scores]
        self._expect(cutoffs, lambda board: extended(board, scores, kind))

    @precondition(lambda self: self._is_registered)
    @rule(k=_places)
    def kth_highest(self, k: int) -> None:
        self._steps.append(f"state.kth_highest({k=})")
        ranking = sorted(self.group.scores, reverse=True)
        expected = ranking[k - 1] if 1 <= k <= len(ranking) else "IndexError"
        self._expect(expected, lambda board: _score_in_place(board, k))

    @rule(score=_bad_scores)
    def refuse(self, score: Any) -> None:
        self._steps.append(f"state.refuse({score=})")
        error = "ValueError" if type(score) is int else "TypeError"
        self._expect(error, lambda board: _refusal(board.add, score))
        self._expect(error, lambda board: _refusal(board.extend, [0, score, 0]))

    @invariant()
    def check_board(self) -> None:
        self._steps.append("state.check_board()")
        scores, cutoff = self.group.scores, self.group.cutoff
        quota = oracle.quota(len(scores), self.group.percent) if scores else 0
        expected = State(len(scores), cutoff, quota, oracle.winners(scores, cutoff or 0))
        self._expect(expected, _state, is_check=True)

    def _start(self, percent: int, max_score: int) -> BoardGroup:
        self._groups.append(group := BoardGroup(percent, max_score))
        for subject in self._trial.subjects:
            with self._calling(subject.name):
                board = subject.board_class(percent, max_score=max_score, **subject.approach.tiny)
            group.boards[subject.name] = board
        return group

    def _expect(
        self, expected: object, call: Callable[[Scoreboard], object], *, is_check: bool = False
    ) -> None:
        for name, board in self.group.boards.items():
            with self._calling(name, board, is_check=is_check):
                if (got := call(board)) != expected:
                    raise WrongResultError(f"{got!r}, not {expected!r}")

    @contextmanager
    def _calling(
        self, name: str, board: Scoreboard | None = None, *, is_check: bool = False
    ) -> Iterator[None]:
        self._trial.announce(attempt := Failure(name, session=tuple(self._steps)))
        try:
            with self._trial.watching(attempt, board, is_check=is_check):
                yield
        except BaseException as error:
            self._trial.fail(attempt, error)


def _refusal(method: Callable[[Any], object], argument: object) -> str:
    try:
        method(argument)
    except TypeError:
        return "TypeError"
    except ValueError:
        return "ValueError"
    return "no error"


def _score_in_place(board: Scoreboard, k: int) -> int | str:
    try:
        return board.kth_highest(k)
    except IndexError:
        return "IndexError"


def _state(board: Scoreboard) -> State:
    board.check_invariant()
    return State(len(board), board.cutoff, board.quota, board.winners)


def play_sessions(trial: Trial) -> None:
    examples = trial.effort.examples
    count = max(1, min(examples // 2, 60), examples // 10)  # A session costs as much as ten inputs.
    new_session: Any = partial(Session, trial)
    for run_seed, sessions in runs(trial.effort.seed, count):
        chosen = settings(SETTINGS, max_examples=sessions, stateful_step_count=30)
        try:
            run_state_machine_as_test(seed(run_seed)(new_session), settings=chosen)
        except AssertionError as error:
            assert trial.failure
            steps = tuple(note for note in error.__notes__ if note.startswith("state"))
            trial.fail(replace(trial.failure, session=steps, is_shrunk=True))
    for counts in trial.counts.values():
        counts.passed = count
    for case in checks.beside_others(trial.effort):  # Sessions are short, with narrow ranges.
        trial.run(case, beside_others=True)


def sessions_of(name: str) -> Callable[[], Session]:
    return partial(Session, Trial([name], REPLAY))


def script(failure: Failure) -> str:
    """Return a program that replays a failed session."""
    start = f"from {__name__} import sessions_of\n\nSession = sessions_of({failure.name!r})"
    return "\n".join([start, *failure.session, ""])


def play_steps(steps: tuple[str, ...], trial: Trial) -> None:
    """Run the steps of a failed session, as its saved script would."""
    exec("\n".join(steps), {"Session": partial(Session, trial)})
