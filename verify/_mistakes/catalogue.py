"""Every known mistake: what it is, why it fails, how to mend it, and the models that act it out."""

from verify._mistakes import models
from verify._mistakes.diagnoses import DIAGNOSES
from verify._mistakes.floats import FLOAT_QUOTAS
from verify._mistakes.mistake import Mistake
from verify._mistakes.models import ANYTHING, with_cutoff_changed, with_quota, with_rank
from verify._oracle import quota

_USE_INTEGERS = "Use integers only, and multiply first: k = max(1, p * w / 100). Python needs //."

CATALOGUE = (
    Mistake(
        "float-quota",
        "The quota is computed in floating point",
        "A computer cannot store most decimals exactly. 50 * 0.58 comes out as 28.999999..., which"
        " rounds down to 28 instead of 29.",
        _USE_INTEGERS,
        {form: with_quota(wrong) for form, wrong in FLOAT_QUOTAS.items()},
        "They have 10 scores. In double the first failure needs 50, and just the right percent.",
    ),
    Mistake(
        "no-minimum-winner",
        "The quota can be 0",
        "While p * w is below 100, p * w / 100 is 0, and there is no 0th place. The rule says that"
        " at least one contestant wins.",
        "Write k = max(1, p * w / 100).",
        {
            "reads place 0": with_rank(lambda p, w: p * w // 100),
            "repeats the first score": lambda case: (
                cutoff if p * case.percent >= 100 else case.scores[0]
                for p, cutoff in enumerate(with_rank(quota)(case), 1)
            ),
        },
    ),
    Mistake(
        "ceiling-quota",
        "The quota is rounded up",
        "60% of 2 is 1.2. The rule rounds that down to 1 place, not up to 2.",
        "Drop the ceil: integer division, p * w / 100, already rounds down.",
        {"ceil": with_quota(lambda p, w: -(-p * w // 100))},
    ),
    Mistake(
        "rounded-quota",
        "The quota is rounded to the nearest number",
        "60% of 3 is 1.8. The rule rounds that down to 1 place, however close it is to 2.",
        "Drop the round or the + 0.5: integer division, p * w / 100, already rounds down.",
        {
            "halves go up": with_quota(lambda p, w: (p * w + 50) // 100),
            "halves go to the even number": with_quota(lambda p, w: round(p * w / 100)),
        },
    ),
    Mistake(
        "divides-first",
        "The division comes before the multiplication",
        "In integers, w / 100 is 0, and p / 100 throws away the last two digits of p.",
        _USE_INTEGERS,
        {"p / 100 * w": with_quota(lambda p, w: p // 100 * w)},
    ),
    Mistake(
        "percent-ignored",
        "The percent has no effect",
        "The quota stays at 1, so the program always prints the highest score so far.",
        "Check that w is read, with the right scanf format. Then multiply before you divide: in"
        " integers, w / 100 is 0.",
        {"always the highest": with_rank(lambda p, w: 1)},
    ),
    Mistake(
        "quota-from-n",
        "The quota comes from n, not from p",
        "The quota is a share of the scores revealed so far, so it grows as they arrive.",
        "Compute the quota inside the loop, from the loop's counter.",
        {"reads past the end": models.quota_from_n, "stops at p": models.quota_from_n_clamped},
    ),
    Mistake(
        "count-off-by-one",
        "The number of scores so far is off by one",
        "After the first score p is 1. A loop that counts from 0 is one behind.",
        "If i starts at 0, use p = i + 1. If it starts at 1, use p = i.",
        {
            "p - 1": with_quota(lambda p, w: (p - 1) * w // 100),
            "p + 1": with_quota(lambda p, w: (p + 1) * w // 100),
        },
    ),
    Mistake(
        "rank-off-by-one",
        "The place next to the right one is read",
        "Place k is index k - 1 in an array that starts at 0, and a scan has reached it as soon as"
        " its total is k or more.",
        "Check a[k] against a[k - 1], and total > k against total >= k.",
        {
            "place k + 1": with_rank(lambda p, w: quota(p, w) + 1),
            "place k + 1, at most p": with_rank(lambda p, w: min(p, quota(p, w) + 1)),
            "index p * w / 100": with_rank(lambda p, w: p * w // 100 + 1),
            "place k - 1": with_rank(lambda p, w: quota(p, w) - 1),
            "place k - 1, at least 1": with_quota(lambda p, w: quota(p, w) - 1),
        },
    ),
    Mistake(
        "kth-lowest",
        "Places are counted from the bottom",
        "The winners are the highest scores, but a plain sort puts the lowest first.",
        "Sort from high to low, or scan from 600 down to 0.",
        {"k-th lowest": models.kth_lowest},
    ),
    Mistake(
        "compared-as-text",
        "Scores are compared as text",
        "Text is compared one character at a time, so '9' comes out above '100'.",
        "Turn the scores into numbers as you read them: map(int, input().split()) in Python.",
        {"sorts strings": models.compared_as_text},
        "Their scores are 0 or have three digits, and those are in the same order as text.",
    ),
    Mistake(
        "total-not-reset",
        "The scan's total is left over from the last step",
        "Each scan counts the contestants from the top again. One that starts from the old total"
        " reaches the quota too soon.",
        "Set the total to 0 inside the loop, just before each scan.",
        {"declared outside the loop": models.total_not_reset},
    ),
    Mistake(
        "ties-merged",
        "Equal scores are counted once",
        "Two contestants with the same score fill two places.",
        "Keep a count for each score, or use a multiset. A set or a true/false array forgets ties.",
        {
            "reads past the end": models.ties_merged(clamped=False),
            "stops at the lowest": models.ties_merged(clamped=True),
        },
    ),
    Mistake(
        "zero-missed",
        "A cutoff of 0 is never found",
        "0 is a real score, and it can be the cutoff.",
        "Let the scan reach 0: for (s = 600; s >= 0; s--), or range(600, -1, -1) in Python.",
        {
            "the scan stops at 1": with_cutoff_changed(lambda cutoff, case: cutoff or ANYTHING),
        },
        "Sample 1 has a score of 0, but it is never the cutoff.",
    ),
    Mistake(
        "top-score-missed",
        "A score of 600 is lost",
        "There are 601 possible scores: 0 and 600 are both among them.",
        "Give the array at least 601 cells, and start the scan at 600.",
        {
            "never counted": models.top_score_missed,
            "counted as 599": with_cutoff_changed(lambda c, case: min(c, case.max_score - 1)),
        },
    ),
    Mistake(
        "one-step-late",
        "The cutoff is found before the new score is added",
        "The cutoff after score p takes score p into account.",
        "In each step, add the score first and find the cutoff second.",
        {"prints, then adds": models.one_step_late},
    ),
    Mistake(
        "sorted-in-advance",
        "All the scores are sorted before the first answer",
        "The cutoff after score p may use only the first p scores.",
        "Read one score, add it, print its cutoff, and only then go on to the next.",
        {"sorts once": models.sorted_in_advance},
    ),
    *DIAGNOSES,
)

MISTAKES = {mistake.slug: mistake for mistake in CATALOGUE}

# Every model, under a name such as "float-quota: p*(w/100.0) in double".
MODELS = {
    f"{mistake.slug}: {form}": model
    for mistake in CATALOGUE
    for form, model in mistake.models.items()
}
