from types import SimpleNamespace

import pytest

from verify.judge.examining.runs import Run
from verify.judge.examining.settings import Budget
from verify.judge.running.jobs import Execution
from verify.judge.source import languages
from verify.problem.cases import SAMPLE_CASES


@pytest.mark.parametrize(
    ("seconds", "idle_seconds", "runs"),
    [(0.01, 0, 25), (0.03, 0, 25), (0.25, 0, 4), (0.01, 0.49, 2)],
    ids=["idle computer", "busy computer", "heavy program", "sleeping program"],
)
def test_the_budget_counts_runs_and_a_programs_own_time(seconds, idle_seconds, runs):
    done = Execution(0, seconds, None, None, b"", b"", {}, idle_seconds)
    runner = SimpleNamespace(run=lambda case: Run(case, done, b""))
    budget, made = Budget(0.99, languages.PYTHON), []
    while budget.left > 0:
        made.append(budget.run(runner, SAMPLE_CASES[0]))
    assert len(made) == runs
