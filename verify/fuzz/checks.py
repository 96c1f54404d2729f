"""The checks. They run in a worker, on real boards and on wrong models alike."""

from collections.abc import Callable
from dataclasses import dataclass

from algorithms.arguments import MAX_SCORE_LIMIT, PERCENT_LIMIT
from algorithms.contest import MAX_COUNT, MAX_SCORE
from verify.fuzz import strategies
from verify.fuzz.results import FoundError, Outcome
from verify.fuzz.sessions import SESSIONS, Script, Session
from verify.fuzz.trial import Subject, Trial
from verify.mistakes.catalogue import MODELS
from verify.problem import inputs
from verify.problem.cases import SAMPLE_CASES, Case, Solver
from verify.process.worker import Journal

_END_SCORES = (0, 1, MAX_SCORE - 1, MAX_SCORE)


@dataclass(frozen=True)
class Effort:
    seed: int
    examples: int
    # A run of all the approaches is not, so that a newcomer does not wait long.
    is_thorough: bool = True

    @property
    def sessions(self) -> int:
        """A session of the state machine costs as much as many plain examples."""
        return max(1, min(self.examples // 2, 60), self.examples // 10)


def _samples(trial: Trial, effort: Effort) -> None:
    trial.run_all(SAMPLE_CASES)


def _exhaustive(trial: Trial, effort: Effort) -> None:
    trial.run_all(inputs.every_sequence(_END_SCORES, 4, PERCENT_LIMIT))
    for count in (5, 6):
        trial.run_all(inputs.every_ordering(count, PERCENT_LIMIT, every_percent=effort.is_thorough))


def _hypothesis(trial: Trial, effort: Effort) -> None:
    strategies.for_each(strategies.CASES, effort.seed, effort.examples, trial.run, trial.journal)


def _state_machine(trial: Trial, effort: Effort) -> None:
    if (subject := trial.subject) is None:  # A wrong model has no board.
        return

    def test(session: Session) -> None:
        Script(subject, trial.journal, session).run()
        trial.outcome.passed += 1

    strategies.for_each(SESSIONS, effort.seed, effort.sessions, test, trial.journal)


def _score_ranges(trial: Trial, effort: Effort) -> None:
    """Ranges too wide to draw at random, with cutoffs at both ends and in the middle."""
    for top in [*strategies.around_powers_of_two(16), MAX_SCORE_LIMIT]:
        trial.run(Case((0, top, top // 2, top, max(0, top - 1), 0, top // 3), 60, top))


def _floating_point(trial: Trial, effort: Effort) -> None:
    trial.run_all(inputs.staircases(MAX_SCORE, PERCENT_LIMIT))


def _long(trial: Trial, effort: Effort) -> None:
    # The first range is one that a board which pays for every possible score can still finish.
    trial.run_all(inputs.many_distinct(5_000, 4_999, effort.seed))
    trial.run_all(inputs.many_equal(MAX_COUNT))
    count = MAX_COUNT if effort.is_thorough else 20_000
    trial.run_all(inputs.many_distinct(count, MAX_SCORE_LIMIT, effort.seed))


def _contest(trial: Trial, effort: Effort) -> None:
    trial.run_all(test.case for test in inputs.contest_tests(effort.seed))


CHECKS: dict[str, Callable[[Trial, Effort], None]] = {
    "samples": _samples,
    "exhaustive": _exhaustive,
    "ranges": _score_ranges,
    "hypothesis": _hypothesis,
    "machine": _state_machine,
    "floats": _floating_point,
    "long": _long,
    "contest": _contest,
}


def _outcome(trial: Trial, check: Callable[[], None]) -> Outcome:
    try:
        check()
    except FoundError as error:
        trial.outcome.finding = error.finding
    return trial.outcome


def can_load(journal: Journal, name: str) -> None:
    """Raise `UsageError` unless `-a` could mean this."""
    Subject(name)


def run_check(journal: Journal, name: str, check: str, effort: Effort) -> Outcome:
    trial = Trial(Subject(name), journal, is_thorough=effort.is_thorough)
    return _outcome(trial, lambda: CHECKS[check](trial, effort))


def run_input(journal: Journal, name: str, case: Case) -> Outcome:
    trial = Trial(Subject(name), journal)
    return _outcome(trial, lambda: trial.run(case))


def script_fails(journal: Journal, script: str) -> bool:
    try:
        exec(script, {})
    except BaseException:
        return True
    return False


def catching_check(journal: Journal, model: Solver, effort: Effort) -> str | None:
    """Return the name of a check that the model fails, or None if it survives them all."""
    # Any one check will do, so the quick ones go first.
    for check in dict.fromkeys(["samples", "floats", *CHECKS]):
        trial = Trial(model, journal)
        try:
            CHECKS[check](trial, effort)
        except FoundError:
            return check
    return None


def catch_mistakes(journal: Journal, effort: Effort) -> dict[str, str | None]:
    return {name: catching_check(journal, model, effort) for name, model in MODELS.items()}
