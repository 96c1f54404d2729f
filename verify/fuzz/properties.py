"""The check `hypothesis`: Hypothesis draws an input, and every board must match the oracle."""

from collections.abc import Iterator
from functools import cache

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

from algorithms.arguments import PERCENT_LIMIT
from algorithms.contest import MAX_SCORE
from verify.fuzz.trial import Trial
from verify.problem.cases import Case
from verify.problem.inputs import near_powers

_LONGEST_RUN = 5_000
# The same on every machine, and with no example database.
SETTINGS = settings(
    database=None,
    deadline=None,
    derandomize=False,
    phases=[Phase.generate, Phase.shrink],
    report_multiple_bugs=False,
    suppress_health_check=list(HealthCheck),
)

percents = st.integers(1, PERCENT_LIMIT)
max_scores = st.just(MAX_SCORE) | st.sampled_from(near_powers((2, 3, 10), 1_100))


@cache
def scores_up_to(top: int) -> st.SearchStrategy[int]:
    """Half of the time this draws one of five scores, so that ties are common."""
    return st.integers(0, top) | st.sampled_from([0, min(1, top), top // 2, max(0, top - 1), top])


@st.composite
def cases(draw: st.DrawFn) -> Case:
    max_score = draw(max_scores)
    count = draw(st.integers(1, 60))  # Otherwise `st.lists` would mostly draw short lists.
    scores = draw(st.lists(scores_up_to(max_score), min_size=count, max_size=count))
    return Case(tuple(scores), draw(percents), max_score)


def cross_check(trial: Trial) -> None:
    for run_seed, examples in runs(trial.effort.seed, trial.effort.examples):

        @seed(run_seed)
        @settings(SETTINGS, max_examples=examples)
        @given(cases())
        def every_board_agrees_with_the_oracle(case: Case) -> None:
            trial.run(case, every_pattern=True)

        every_board_agrees_with_the_oracle()


def runs(first_seed: int, examples: int) -> Iterator[tuple[int, int]]:
    """Yield each run's seed and size. Hypothesis keeps all a run's inputs, so split a long run."""
    for start in range(0, examples, _LONGEST_RUN):
        yield first_seed + start, min(_LONGEST_RUN, examples - start)
