"""The state machine: `add`, `extend` and refused calls in any order, checked after every step.

Each step is a line of Python that is really evaluated, so the lines in a report are what ran.
"""

import unittest
from functools import partial
from typing import Any, NoReturn

import numpy
from hypothesis import seed as with_seed
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from algorithms.cli.choice import describe_error
from verify.fuzz import strategies
from verify.fuzz.results import Finding, FoundError, Outcome
from verify.fuzz.trial import SEEDING, Subject, Trial, seed_randomness
from verify.problem import oracle
from verify.problem.cases import Case

_CONTAINERS = ("{}", "iter({})", "numpy.array({}, dtype='int64')")
_NOT_INTEGERS = ("2.5", "1.0", "'3'", "True", "None")


class Session(RuleBasedStateMachine):
    def __init__(self, subject: Subject, trial: Trial, found: list[FoundError]) -> None:
        super().__init__()
        self._subject, self._trial, self._found = subject, trial, found
        self._names = {"Board": subject.board_class, "numpy": numpy, "unittest": unittest}
        self._lines: list[str] = []
        self._case = Case((), 1)
        self._cutoff: int | None = None

    @initialize(percent=strategies.percents, max_score=strategies.max_scores, full=st.booleans())
    def create(self, percent: int, max_score: int, full: bool) -> None:
        self._case = Case((), percent, max_score)
        keywords = {"max_score": max_score, **({} if full else self._subject.approach.tiny)}
        arguments = "".join(f", {name}={value}" for name, value in keywords.items())
        seed_randomness()
        self._do(f"(board := Board({percent}{arguments})) is not None", True)
        self._lines = [SEEDING, f"board = Board({percent}{arguments})"]

    @rule(data=st.data())
    def add(self, data: st.DataObject) -> None:
        score = data.draw(strategies.scores(self._case.max_score))
        self._do(f"board.add({score})", self._reveal([score])[0])

    @rule(data=st.data(), container=st.sampled_from(_CONTAINERS))
    def extend(self, data: st.DataObject, container: str) -> None:
        scores = data.draw(st.lists(strategies.scores(self._case.max_score), max_size=12))
        as_list = ".tolist()" if "numpy" in container else ""
        self._do(f"board.extend({container.format(scores)}){as_list}", self._reveal(scores))

    @rule(data=st.data(), call=st.sampled_from(("board.add, {}", "board.extend, [0, {}, 0]")))
    def refuse(self, data: st.DataObject, call: str) -> None:
        bad = data.draw(st.sampled_from(("-1", str(self._case.max_score + 1), *_NOT_INTEGERS)))
        error = "TypeError" if bad in _NOT_INTEGERS else "ValueError"
        self._do(f"unittest.TestCase().assertRaises({error}, {call.format(bad)})", None)

    @invariant()
    def agrees_with_the_oracle(self) -> None:
        scores, cutoff = self._case.scores, self._cutoff
        self._expect("board.check_invariant()", None, any_result=True)
        self._expect("len(board)", len(scores))
        self._expect("board.cutoff", cutoff)
        self._expect("board.quota", oracle.quota(len(scores), self._case.percent) if scores else 0)
        self._expect("board.winners", 0 if cutoff is None else oracle.winners(scores, cutoff))

    def teardown(self) -> None:
        self._trial.outcome.passed += not self._found

    def _reveal(self, scores: list[int]) -> list[int]:
        cutoffs = []
        for score in scores:
            self._case = self._case.with_scores((*self._case.scores, score))
            self._cutoff = oracle.cutoff(self._case.scores, self._case.percent)
            cutoffs.append(self._cutoff)
        return cutoffs

    def _do(self, call: str, expected: object) -> None:
        self._expect(call, expected)
        self._lines.append(call)

    def _expect(self, expression: str, expected: object, *, any_result: bool = False) -> None:
        last = expression if expected is None else f"assert {expression} == {expected}"
        script = "\n".join([*self._subject.import_lines(), *self._lines, last])
        finding = partial(
            Finding,
            self._case,
            len(self._case),
            script=script,
            expected="no error" if expected is None else str(expected),
        )
        self._trial.journal.write(Outcome(self._trial.outcome.passed, finding=finding("")))
        try:
            got: Any = eval(expression, self._names)
        except BaseException as error:
            self._fail(finding(describe_error(error)))
        if got != expected and not any_result:
            self._fail(finding(repr(got)))

    def _fail(self, finding: Finding) -> NoReturn:
        self._found.append(FoundError(finding))
        raise self._found[-1] from None


def run_sessions(trial: Trial, seed: int, examples: int) -> None:
    """Put the trial's board through random sessions. A wrong model has no board to put."""
    if (subject := trial.subject) is None:
        return
    found: list[FoundError] = []
    factory = with_seed(seed)(lambda: Session(subject, trial, found))
    settings = strategies.quiet_settings(examples)
    run: Any = run_state_machine_as_test
    strategies.run_property(lambda: run(factory, settings=settings), found)
