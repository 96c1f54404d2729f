"""What `assets/turn.js` calls. Each function returns JSON, with every sentence ready to show."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field

from algorithms.text.language import tr
from docs._browser.your_turn.attempt import Attempt, RunResult, is_a_class
from docs._browser.your_turn.checks import OTHER_RANGES, checks
from docs._browser.your_turn.failures import details, summary
from docs._browser.your_turn.process import FILE_NAME, old_objects_frozen, own_process
from verify.bench.counting import mean_steps
from verify.problem.cases import Case
from verify.problem.shrink import shrink

_SHRINK_SECONDS = 1
_COUNT_SECONDS = 10
_OTHER_RANGE_SECONDS = 0.5


@dataclass
class Feedback:
    title: str
    has_passed: bool = False
    is_a_class: bool = False
    line: int = 0
    sentence: str = ""
    advice: str = ""
    rows: list[tuple[str, str]] = field(default_factory=list)
    input: str = ""  # The failing one.
    count: int = 0  # Of its scores.


def verify(source: str, heartbeat: Callable[[int], None]) -> str:
    """See `Attempt` for `heartbeat`."""
    try:
        attempt = Attempt(source, heartbeat)
    except SyntaxError as error:
        title, sentence = tr("Python cannot read this."), f"{type(error).__name__}: {error.msg}"
        return json.dumps(asdict(Feedback(title, line=error.lineno or 0, sentence=sentence)))
    with attempt.handling_ticks(), old_objects_frozen():
        return json.dumps(asdict(_feedback(attempt)))


def _feedback(attempt: Attempt) -> Feedback:
    for cases in checks().values():
        for case in cases:
            if not (result := attempt.run(case)).is_right:
                return _failure(attempt, result if result.is_stopped else _shrunk(attempt, result))
    count = sum(map(len, checks().values()))
    return Feedback(
        tr("Right on all {count} inputs that were tried.", count=count),
        has_passed=True,
        is_a_class=attempt.is_a_class,
        sentence=tr("Time was not tested, and nor was any input of more than 600 scores."),
        advice=_advice_on_other_ranges(attempt) if attempt.is_a_class else "",
        rows=[(str(len(cases)), tr(words)) for words, cases in checks().items()],
    )


def _advice_on_other_ranges(attempt: Attempt) -> str:
    for case in OTHER_RANGES:
        result = attempt.run(case, _OTHER_RANGE_SECONDS)
        if not (result.is_right or result.is_stopped):
            return tr(
                "The class passes with scores up to 600, but it fails when max_score is {top:,}."
                " The command that comes with Download tries other ranges too. Use max_score"
                " wherever you have written the range as a number, as in [0] * (max_score + 1).",
                top=case.max_score,
            )
    return ""


def _shrunk(attempt: Attempt, first: RunResult) -> RunResult:
    results, deadline = {first.case: first}, time.monotonic() + _SHRINK_SECONDS

    def fails(case: Case) -> int | None:
        results[case] = result = attempt.run(case, seconds=deadline - time.monotonic())
        if result.is_right or result.is_stopped:
            return None
        return result.wrong_step or len(case)

    return results[shrink(first.case, fails, lambda: time.monotonic() < deadline)]


def _failure(attempt: Attempt, result: RunResult) -> Feedback:
    title, sentence = summary(result)
    if result.page_limit:  # The input has nothing to do with it.
        advice = tr("Download the code, and verify it with the command that is then shown.")
        return Feedback(title, line=result.line, sentence=sentence, advice=advice)
    return Feedback(
        title,
        line=result.line or result.prompt_line,
        sentence=sentence,
        advice=attempt.name_clash(),
        rows=details(result),
        input=result.case.text,
        count=len(result.case),
    )


def count_steps(
    source: str, scores: list[int], percent: int, heartbeat: Callable[[int], None]
) -> str:
    """Return a class's steps per score, or null if they cannot be counted."""
    deadline, steps = time.monotonic() + _COUNT_SECONDS, None

    def has_time() -> bool:
        heartbeat(0)
        return time.monotonic() < deadline

    attempt, case = Attempt(source, heartbeat), Case(tuple(scores), percent)
    with attempt.streams.offering(b""), suppress(Exception, SystemExit), own_process():
        steps = mean_steps(attempt.new_board(case), list(case.scores), has_time)
    return json.dumps(steps)


def download(source: str) -> str:
    """Return a name for the file, the command that verifies it, and a sentence about that."""
    with suppress(SyntaxError):
        if is_a_class(source):
            sentence = tr(
                "After you install the project, this command tries far more inputs. It also tries"
                " max_score from 0 to 1,000,000, so a class with [0] * 601 fails there:"
            )
            return json.dumps(["my_board.py", "python -m verify -a my_board.py", sentence])
    sentence = tr("After you install the project, this command tries far more inputs:")
    return json.dumps([FILE_NAME, f"python -m verify check {FILE_NAME}", sentence])
