"""What `assets/stepper.js` calls: the frames of the learner's own code on one input."""

import json
from bisect import bisect_right
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from typing import Any

from algorithms.text.language import tr
from docs._browser.your_turn.attempt import Attempt, RunResult, imported_modules
from docs._browser.your_turn.failures import claim_at, summary
from docs._browser.your_turn.traced_run import Snapshot, TracedRun
from verify.problem.cases import Case

MOST_STEPS = 2000
_STEPS_AFTER_THE_FAILURE = 100
_SECONDS_TO_END = 0.6  # Code that needs longer, untraced, is treated as endless.
_SECONDS_TO_TRACE, _SECONDS_TO_TRACE_IF_ENDLESS = 20, 0.2


def record(source: str, scores: list[int], percent: int, heartbeat: Callable[[int], None]) -> str:
    """Return JSON, with a `problem` or with the `frames`. See `Attempt` for `heartbeat`."""
    try:
        attempt = Attempt(source, heartbeat)
    except SyntaxError as error:
        sentence = tr("Python cannot read line {line}: {error}", line=error.lineno, error=error.msg)
        return json.dumps({"problem": sentence})
    with attempt.handling_ticks():
        for module in imported_modules(source):  # A slow first import is no endless loop.
            with suppress(Exception):
                import_module(module)
        return json.dumps(_recording(attempt, Case(tuple(scores), percent)))


def _recording(attempt: Attempt, case: Case) -> dict[str, Any]:
    """Keeping a step is slow, so an earlier run finds out which steps are worth it."""
    is_endless = attempt.run(case, _SECONDS_TO_END).is_stopped
    seconds = _SECONDS_TO_TRACE_IF_ENDLESS if is_endless else _SECONDS_TO_TRACE
    survey = TracedRun(attempt, case, seconds)
    end = min(survey.count, (survey.failure or 0) + _STEPS_AFTER_THE_FAILURE)
    start = max(0, end - MOST_STEPS)
    kept = range(start, start + MOST_STEPS)
    last = survey.count - 1 if survey.result.is_stopped else -1
    run = TracedRun(attempt, case, _SECONDS_TO_TRACE, kept, last)

    snapshots = run.snapshots.copy()
    if start + len(snapshots) == run.count:
        snapshots.append(_ending(run))
    failure = None if run.failure is None else run.failure - start
    if not snapshots or (failure is not None and not 0 <= failure < len(snapshots)):
        sentence = tr(
            "The failure could not be recorded. Either the variables are too large, or the code"
            " runs differently each time, as it does with a random generator that has no seed."
        )
        return {"problem": sentence}
    frames = [_frame(run, step, snapshot) for step, snapshot in enumerate(snapshots, start)]
    if failure is not None:
        added = _wrong_cutoff(run.result), attempt.name_clash()
        frames[failure]["caption"] = "\n".join(filter(None, (frames[failure]["caption"], *added)))
    return {
        "frames": frames,
        "claims": [claim_at(run.result, step) for step in range(1, len(run.given_at) + 1)],
        "wrongStep": run.result.wrong_step,
        "failure": failure,
        "note": _note(run),
    }


def _ending(run: TracedRun) -> Snapshot:
    """Return one more step, which says how the run ended."""
    result = run.result
    if result.is_right:
        caption = tr("The run is over, and every cutoff is right.")
    elif result.is_stopped:
        caption = tr(
            "The code had not ended after {count:,} steps, so it was stopped.", count=run.count
        )
    else:
        caption = " ".join(filter(None, summary(result)))
    last = run.snapshots[-1] if run.snapshots else Snapshot(0, "", 0, [], [])
    return replace(
        last,
        line=result.line or result.prompt_line,
        caption=caption,
        started=result.started,
        variables=[(name, value, False) for name, value, _ in last.variables],
        printed=run.newly_printed(),
    )


def _frame(run: TracedRun, step: int, snapshot: Snapshot) -> dict[str, Any]:
    """A class is at work on one score. Of a program, only the cutoffs that it gives are known."""
    given = bisect_right(run.given_at, step)
    just_given = given - bisect_right(run.given_at, step - 1)
    return {
        "line": snapshot.line,
        "caption": snapshot.caption,
        "variables": snapshot.variables,
        "printed": snapshot.printed,
        "given": given,
        "arrived": snapshot.started or given,
        "batch": 1 if snapshot.started else just_given,
    }


def _wrong_cutoff(result: RunResult) -> str:
    if not (step := result.wrong_step):
        return ""
    return tr(
        "The first wrong cutoff is the one after score {step}. It should be {right}, and the code"
        " gives {claim}.",
        step=step,
        right=result.case.answer.decode().split()[step - 1],
        claim=claim_at(result, step),
    )


def _note(run: TracedRun) -> str:
    if run.count <= MOST_STEPS:
        return ""
    if run.failure is None:
        sentence = tr("{count:,} steps were run. Only the first {kept:,} are kept.")
    else:
        sentence = tr("{count:,} steps were run. Only the {kept:,} nearest the failure are kept.")
    return sentence.format(count=run.count, kept=len(run.snapshots))
