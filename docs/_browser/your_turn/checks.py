"""The inputs that the page tries. The short ones come first, since a hang is not shrunk."""

from collections.abc import Iterator
from functools import cache
from random import Random

from algorithms.arguments import MAX_SCORE_LIMIT
from algorithms.contest import MAX_PERCENT, MAX_SCORE
from algorithms.text.language import translatable
from verify.problem import inputs
from verify.problem.cases import SAMPLE_CASES, Case

LONGEST = 600
_ENDS = (0, 1, MAX_SCORE - 1, MAX_SCORE)
# The contest has none of these, but `python -m verify` gives them to a class.
OTHER_RANGES = [Case((top - 1, top), 50, top) for top in (1000, 1, MAX_SCORE_LIMIT)]


def _drawn(*, values: int) -> Iterator[Case]:
    """Yield inputs of several lengths, each with at most so many different scores."""
    random = Random(values)
    for count in (6, 9, 14, 25, 40, 70) * 2:
        allowed = random.sample(range(MAX_SCORE + 1), values)
        yield Case(tuple(random.choices(allowed, k=count)), random.randint(1, MAX_PERCENT))


@cache
def checks() -> dict[str, list[Case]]:
    """Return the inputs, under the words that a pass has for them."""
    rising = inputs.staircase(LONGEST, 90)
    return {
        translatable("every order of 1 to 4 scores, with and without ties"): [
            case for count in (1, 2, 3, 4) for case in inputs.every_ordering(count, MAX_PERCENT)
        ],
        translatable(
            "both ends of the range: every sequence of 1 to 3 scores from 0, 1, 599 and 600"
        ): [*inputs.every_sequence(_ENDS, 3, MAX_PERCENT)],
        translatable("the samples"): [*SAMPLE_CASES],
        translatable("many ties: 6 to 70 scores, with at most three different ones"): [
            *_drawn(values=3)
        ],
        translatable("6 to 70 random scores"): [*_drawn(values=MAX_SCORE + 1)],
        translatable(
            "the floating-point trap: 100 falling scores, under the percents that show it"
        ): [inputs.staircase(100, percent) for percent in inputs.FLOAT_PERCENTS],
        translatable("600 scores: all equal, falling, and rising"): [
            Case((MAX_SCORE - 1,) * LONGEST, MAX_PERCENT),
            inputs.staircase(LONGEST, inputs.FLOAT_PERCENTS[0]),
            rising.with_scores(reversed(rising.scores)),
        ],
    }
