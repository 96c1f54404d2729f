"""What `assets/turn.js` calls. Each function returns JSON, with every sentence ready to show."""

import json
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field

from algorithms.text.language import tr
from docs._browser.your_turn.attempt import TIME_LIMIT, Attempt, RunResult, is_a_class
from docs._browser.your_turn.checks import checks
from verify.bench.counting import mean_steps
from verify.problem.cases import Case
from verify.problem.explain import explain_step
from verify.problem.shrink import shrink

_SHRINK_SECONDS = 1
_COUNT_SECONDS = 10
_MOST_SHOWN = 500  # Characters of what the code printed.


@dataclass
class Feedback:
    title: str
    has_passed: bool = False
    is_a_class: bool = False
    line: int = 0
    sentence: str = ""
    rows: list[tuple[str, str]] = field(default_factory=list)
    input: str = ""  # The failing one.
    count: int = 0  # Of its scores.


def verify(source: str, heartbeat: Callable[[int], None]) -> str:
    """The caller raises SIGINT several times a second. See `Attempt` for `heartbeat`."""
    try:
        attempt = Attempt(source, heartbeat)
    except SyntaxError as error:
        title, sentence = tr("Python cannot read this."), f"{type(error).__name__}: {error.msg}"
        return json.dumps(asdict(Feedback(title, line=error.lineno or 0, sentence=sentence)))
    before = signal.signal(signal.SIGINT, attempt.on_tick)
    try:
        return json.dumps(asdict(_feedback(attempt)))
    finally:
        signal.signal(signal.SIGINT, before)


def _feedback(attempt: Attempt) -> Feedback:
    for cases in checks().values():
        for case in cases:
            if not (result := attempt.run(case)).is_right:
                return _failure(result if result.is_stopped else _shrunk(attempt, result))
    count = sum(map(len, checks().values()))
    return Feedback(
        tr("Right on all {count} inputs that were tried.", count=count),
        has_passed=True,
        is_a_class=attempt.is_a_class,
        sentence=tr("Time was not tested, and nor was any input of more than 600 scores."),
        rows=[(str(len(cases)), tr(words)) for words, cases in checks().items()],
    )


def _shrunk(attempt: Attempt, first: RunResult) -> RunResult:
    results, deadline = {first.case: first}, time.monotonic() + _SHRINK_SECONDS

    def fails(case: Case) -> int | None:
        results[case] = result = attempt.run(case, seconds=deadline - time.monotonic())
        if result.is_right or result.is_stopped:
            return None
        return result.wrong_step or len(case)

    return results[shrink(first.case, fails, lambda: time.monotonic() < deadline)]


def _failure(result: RunResult) -> Feedback:
    case, step = result.case, result.wrong_step
    title, sentence = tr("Wrong answer."), ""
    if result.is_stopped:
        title = tr("It was stopped.")
        sentence = tr(
            "It was still running after {seconds:g} seconds. Either a loop never ends, or the code"
            " is far too slow.",
            seconds=TIME_LIMIT,
        )
    elif result.error:
        title, sentence = tr("It stopped with an error."), result.error
    elif step is None:
        sentence = tr("The cutoffs need one space between them, on one line.")
    elif step > len(case):
        sentence = tr("Every cutoff is right, but more follows them.")

    given = result.output.rstrip() or " ".join(map(repr, result.claims))
    rows = [
        (tr("input") if result.is_stopped else tr("smallest input found"), case.text.rstrip()),
        (tr("right output"), _clipped(case.answer.decode().rstrip())),
        (tr("your output"), _clipped(given) or tr("(nothing)")),
    ]
    if step and step <= len(case):
        where = tr("after score {step} of {count}", step=step, count=len(case))
        claim = result.claims[step - 1 : step]
        got = "".join(map(str if result.output else repr, claim))
        rows += [(tr("first wrong step"), where), *explain_step(case, step)]
        rows.append((tr("got"), _clipped(got) or tr("(nothing)")))
    if result.remarks:
        rows.append((tr("also printed"), _clipped(result.remarks.rstrip())))
    return Feedback(
        title, line=result.line, sentence=sentence, rows=rows, input=case.text, count=len(case)
    )


def _clipped(text: str) -> str:
    return text if len(text) <= _MOST_SHOWN else f"{text[:_MOST_SHOWN]} ..."


def count_steps(
    source: str, scores: list[int], percent: int, heartbeat: Callable[[int], None]
) -> str:
    """Return a class's steps per score, or null if they cannot be counted."""
    deadline, steps = time.monotonic() + _COUNT_SECONDS, None

    def has_time() -> bool:
        heartbeat(0)
        return time.monotonic() < deadline

    attempt, case = Attempt(source, heartbeat), Case(tuple(scores), percent)
    with attempt.streams.offering(b""), suppress(Exception, SystemExit):
        steps = mean_steps(attempt.new_board(case), list(case.scores), has_time)
    return json.dumps(steps)


def download(source: str) -> str:
    """Return a name for the file, and the command that verifies it."""
    with suppress(SyntaxError):
        if is_a_class(source):
            return json.dumps(["my_board.py", "python -m verify -a my_board.py"])
    return json.dumps(["live.py", "python -m verify check live.py"])
