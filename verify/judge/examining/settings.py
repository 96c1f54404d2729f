"""How programs are judged, and how much work a search may do."""

from dataclasses import dataclass, field

from verify.judge.building.program import Rules
from verify.judge.examining.runs import Run, Runner
from verify.judge.source.languages import Language
from verify.problem.cases import Case
from verify.problem.families import ContestTest, contest_tests

_SCORE_PRICE = 2e-6  # Seconds, on top of the language's price for a run.


@dataclass(frozen=True)
class Settings(Rules):
    given: tuple[Case, ...] = ()  # Run these inputs, and do nothing else.
    tests: list[ContestTest] = field(default_factory=contest_tests)
    extra_inputs_budget: float = 16.0
    shrink_budget: float = 12.0
    repair_budget: float = 80.0
    sanitize: bool = True


class Budget:
    """Counts runs at a fixed price, so that a busy computer searches as far as an idle one.

    A run that computes or sleeps for longer than its price pays for that time.
    """

    def __init__(self, size: float, language: Language) -> None:
        self.left = size
        self._price = language.run_price

    def run(self, runner: Runner, case: Case) -> Run:
        return self.pay_for(runner.run(case))

    def pay_for(self, run: Run) -> Run:
        own_time = run.execution.seconds + run.execution.idle_seconds
        price = max(self._price + _SCORE_PRICE * len(run.case), own_time)
        self.left -= price
        return run
