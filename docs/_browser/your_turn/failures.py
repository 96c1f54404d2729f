"""Puts a failed run into words."""

from algorithms.text.language import tr
from docs._browser.your_turn.attempt import TIME_LIMIT, RunResult
from verify.problem.explain import explain_step

_MOST_SHOWN = 500  # Characters of what the code printed.


def summary(result: RunResult) -> tuple[str, str]:
    """Return a title, and a sentence if there is more to say than that a cutoff is wrong."""
    if result.is_stopped:
        return tr("It was stopped."), tr(
            "It was still running after {seconds:g} seconds. Either a loop never ends, or the code"
            " is far too slow.",
            seconds=TIME_LIMIT,
        )
    if result.page_limit:
        return tr("This page cannot run it."), result.page_limit
    if result.error:
        return tr("It stopped with an error."), result.error
    return tr("Wrong answer."), _fault_in_the_output(result)


def _fault_in_the_output(result: RunResult) -> str:
    if result.prompt_line:
        return tr(
            "The prompt of this input() is printed, and so is mixed into the answer. Remove it, or"
            " print it with file=sys.stderr."
        )
    if result.has_extra_output:
        return tr(
            "More was printed than one cutoff for each score. If a prompt or a debugging line is"
            " mixed into the answer, print it with file=sys.stderr, after import sys."
        )
    return "" if result.wrong_step else tr("The cutoffs need one space between them, on one line.")


def claim_at(result: RunResult, step: int) -> str:
    """Return what the code gave as this step's cutoff."""
    claim = "".join(map(str if result.output else repr, result.claims[step - 1 : step]))
    return _beginning(claim) or tr("(nothing)")


def details(result: RunResult) -> list[tuple[str, str]]:
    """Return labelled rows."""
    case = result.case
    given = result.output.rstrip() or " ".join(map(repr, result.claims))
    labelled_input = tr(
        "n = {n}, w = {w}\nscores: {scores}",
        n=len(case),
        w=case.percent,
        scores=" ".join(map(str, case.scores)),
    )
    rows = [
        (tr("input") if result.is_stopped else tr("smallest input found"), labelled_input),
        (tr("right output"), _beginning(case.answer.decode().rstrip())),
        (tr("your output"), _beginning(given) or tr("(nothing)")),
    ]
    if step := result.wrong_step:
        where = tr("after score {step} of {count}", step=step, count=len(case))
        rows += [(tr("first wrong step"), where), *explain_step(case, step)]
        rows.append((tr("got"), claim_at(result, step)))
    if result.remarks:
        rows.append((tr("also printed"), _ending(result.remarks.rstrip())))
    return rows


def _beginning(text: str) -> str:
    return text if len(text) <= _MOST_SHOWN else f"{text[:_MOST_SHOWN]} ..."


def _ending(text: str) -> str:
    """A shrunk input fails at its end, so the last prints are the ones that matter."""
    return text if len(text) <= _MOST_SHOWN else f"... {text[-_MOST_SHOWN:]}"
