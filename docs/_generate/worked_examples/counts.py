"""The examples of bucket, cursor and vectorized."""

from itertools import accumulate

from algorithms.text.language import tr
from docs._browser.recorders.recording import Step, steps_of
from docs._generate import markup
from docs._generate.worked_examples import MAX_SCORE, SCORES

_PERCENT = 50


def last_scan() -> Step:
    """Return the bucket class's step for the last of the shared scores."""
    return steps_of("bucket", SCORES, percent=70, max_score=MAX_SCORE)[-1]


def count_rows(scan: Step, total_name: str) -> list[tuple[object, ...]]:
    """Return the rows of a table: the scores from the top, their counts, and the totals."""
    counts = scan.last("return").board["_counts"][::-1]
    return [
        (tr("score"), *range(MAX_SCORE, -1, -1)),
        (tr("count"), *counts),
        (total_name, *accumulate(counts)),
    ]


def bucket() -> str:
    last = last_scan()
    opening = tr(
        "Here the highest possible score is {top}, and the scores so far are {scores}.",
        top=MAX_SCORE,
        scores=markup.listed(SCORES),
    )
    rows = count_rows(last, tr("running total"))
    ending = tr(
        "To find place {k}, stop at the first running total that is {k} or more. That is under"
        " the score {cutoff}.",
        k=last.quota,
        cutoff=last.cutoff,
    )
    return f"{opening}\n\n{markup.table(rows)}\n\n{ending}"


def _cursor_move(step: Step) -> str:
    arrived, moved = step.last("if score > current"), step.last("return")
    current = arrived.local["current"]
    above = step.last("cursor, above =").local["above"]
    if step.cutoff > current:
        sentence = tr(
            "The next score is {score}, and k is {k}. Now {above} scores are above the cursor,"
            " which is enough to fill every place. So the cursor **moves up** to {cutoff}, and"
            " `above` falls to {new_above}."
        )
    elif step.cutoff < current:
        sentence = tr(
            "The next score is {score}, and k is {k}. Now `above + tied` is {above} + {tied},"
            " which leaves a place empty. So the cursor **moves down** to {cutoff}, and `above`"
            " rises to {new_above}."
        )
    else:
        sentence = tr(
            "The next score is {score}, and k is {k}. Now `above` is {above} and `tied` is {tied},"
            " so place {k} is still at the cursor. The cursor **stays** on {cutoff}."
        )
    return sentence.format(
        score=step.score,
        k=step.quota,
        above=above,
        tied=moved.board["_counts"][current],
        cutoff=step.cutoff,
        new_above=moved.board["_above"],
    )


def cursor() -> str:
    steps = steps_of("cursor", [*SCORES, 5, 6, 1], _PERCENT, max_score=MAX_SCORE)
    before, *moves = steps[len(SCORES) - 1 :]
    opening = tr(
        "Take w = {percent} and the scores {scores}. The cursor is on {cutoff}, and `above` is"
        " {above}. Three more scores show the three cases:",
        percent=_PERCENT,
        scores=markup.listed(SCORES),
        cutoff=before.cutoff,
        above=before.last("return").board["_above"],
    )
    return f"{opening}\n\n{markup.numbered(map(_cursor_move, moves))}"


def vectorized() -> str:
    earlier, block = [*SCORES, 5], [6, 7, 1, 1, 0]
    last = steps_of("vectorized", earlier + block, _PERCENT, len(block), max_score=MAX_SCORE)[-1]
    test = last.last("cutoffs[reached").local
    score, quotas = test["score"], test["quotas"]
    is_high = test["block"] >= score
    totals = test["reached"][score] + is_high.cumsum()
    opening = tr(
        "Take w = {percent} and the earlier scores {scores}. Of those, {reached} reach the"
        " score {t}. Here is the test of t = {t} on the next block:",
        percent=_PERCENT,
        scores=markup.listed(earlier),
        reached=test["reached"][score],
        t=score,
    )
    rows = [
        ("`block`", *block),
        (f"`block >= {score}`", *is_high.astype(int)),
        ("`.cumsum()`", *is_high.cumsum()),
        (tr("with the earlier {reached}", reached=test["reached"][score]), *totals),
        ("`quotas`", *quotas),
        (tr("reaches the quota"), *(tr("yes") if each else tr("no") for each in totals >= quotas)),
        (tr("cutoff"), *last.cutoff),
    ]
    return f"{opening}\n\n{markup.table(rows)}"
