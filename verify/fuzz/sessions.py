"""A board as a state machine: `add`, `extend` and refused calls in any order, each one checked.

Each step is a line of Python that is really evaluated, so the lines in a report are what ran.
"""

import unittest
from dataclasses import dataclass, replace
from functools import cache

import numpy
from hypothesis import strategies as st

from algorithms.cli.choice import describe_error
from verify.fuzz import strategies
from verify.fuzz.results import Finding, FoundError
from verify.fuzz.trial import Subject
from verify.problem import oracle
from verify.problem.cases import Case
from verify.problem.seeding import SEEDING, seed_randomness
from verify.process.worker import Journal

_EXTENDS = (
    "board.extend({})",
    "board.extend(iter({}))",
    "board.extend(numpy.array({}, dtype='int64')).tolist()",
)
_NOT_INTEGERS = ("2.5", "1.0", "'3'", "True", "None")


@dataclass(frozen=True)
class Call:
    code: str
    added: tuple[int, ...]
    returns: type[int] | type[list[int]] | None  # One cutoff, or a list of them.


@dataclass(frozen=True)
class Session:
    percent: int
    max_score: int
    has_tiny_blocks: bool
    calls: list[Call]


@cache
def _calls(max_score: int) -> st.SearchStrategy[Call]:
    scores = strategies.scores(max_score)
    adds = scores.map(lambda score: Call(f"board.add({score})", (score,), int))
    extends = st.builds(
        lambda code, added: Call(code.format(added), tuple(added), list),
        st.sampled_from(_EXTENDS),
        st.lists(scores, max_size=12),
    )
    errors = {"ValueError": (-1, max_score + 1), "TypeError": _NOT_INTEGERS}
    refusals = [
        Call(f"unittest.TestCase().assertRaises({error}, {call})", (), None)
        for error, bad_scores in errors.items()
        for bad in bad_scores
        for call in (f"board.add, {bad}", f"board.extend, [0, {bad}, 0]")
    ]
    return adds | extends | st.sampled_from(refusals)


@st.composite
def _sessions(draw: st.DrawFn) -> Session:
    max_score = draw(strategies.max_scores)
    calls = draw(strategies.long_lists(_calls(max_score), 40))
    return Session(draw(strategies.percents), max_score, draw(st.booleans()), calls)


SESSIONS = _sessions()


class Script:
    """One session on a new board. The first wrong result raises `FoundError`."""

    def __init__(self, subject: Subject, journal: Journal, session: Session) -> None:
        self._subject, self._journal, self._session = subject, journal, session
        self._names = {"Board": subject.board_class, "numpy": numpy, "unittest": unittest}
        self._lines = [*subject.import_lines(), SEEDING]
        self._case = Case((), session.percent, session.max_score)
        self._cutoff: int | None = None

    def run(self) -> None:
        session = self._session
        tiny = self._subject.approach.tiny if session.has_tiny_blocks else {}
        keywords = "".join(f", {name}={value}" for name, value in tiny.items())
        new_board = f"Board({session.percent}, max_score={session.max_score}{keywords})"
        seed_randomness()
        self._names["board"] = self._evaluate(new_board)
        self._lines.append(f"board = {new_board}")
        self._check_state()
        for call in session.calls:
            cutoffs = [self._reveal(score) for score in call.added]
            if call.returns is None:
                self._evaluate(call.code)
            else:
                self._expect(call.code, cutoffs if call.returns is list else self._cutoff)
            self._lines.append(call.code)
            self._check_state()

    def _reveal(self, score: int) -> int:
        self._case = self._case.with_scores((*self._case.scores, score))
        self._cutoff = oracle.cutoff(self._case.scores, self._case.percent)
        return self._cutoff

    def _check_state(self) -> None:
        scores, cutoff = self._case.scores, self._cutoff
        self._evaluate("board.check_invariant()")
        self._expect("len(board)", len(scores))
        self._expect("board.cutoff", cutoff)
        self._expect("board.quota", oracle.quota(len(scores), self._case.percent) if scores else 0)
        self._expect("board.winners", 0 if cutoff is None else oracle.winners(scores, cutoff))

    def _expect(self, expression: str, expected: object) -> None:
        finding = self._finding(f"assert {expression} == {expected}", str(expected))
        if (got := self._evaluate(expression, finding)) != expected:
            raise FoundError(replace(finding, got=repr(got)))

    def _evaluate(self, expression: str, finding: Finding | None = None) -> object:
        finding = finding or self._finding(expression, "no error")
        self._journal.write(finding)
        try:
            return eval(expression, self._names)
        except BaseException as error:
            raise FoundError(replace(finding, got=describe_error(error))) from None

    def _finding(self, last_line: str, expected: str) -> Finding:
        """Return what to report if this line fails."""
        script = "\n".join([*self._lines, last_line])
        return Finding(self._case, len(self._case), "", script=script, expected=expected)
