"""Every known mistake: what it is, why it fails, how to mend it, and the models that act it out."""

from dataclasses import dataclass, field

from verify.mistakes import models
from verify.mistakes.models import (
    ANYTHING,
    FLOAT_QUOTAS,
    with_cutoff_changed,
    with_quota,
    with_rank,
)
from verify.problem.cases import Solver
from verify.problem.oracle import quota


@dataclass(frozen=True)
class Mistake:
    slug: str
    title: str
    why: str
    hint: str
    # By the form that the mistake takes. Slowness and faults of layout have no model.
    models: dict[str, Solver] = field(default_factory=dict)
    why_samples_miss: str = ""  # Empty if they show it.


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
    Mistake(
        "too-slow",
        "The program is too slow",
        "With 100,000 scores there is time for a few thousand steps per score in C++, and about a"
        " hundred in Python. Going through all the earlier scores each time takes far more.",
        "Scores only run from 0 to 600, so count how often each occurs. Then keep what you know"
        " from one step to the next.",
        why_samples_miss="Any approach is quick on 10 scores.",
    ),
    Mistake(
        "never-ends",
        "The program does not finish",
        "It is stuck in a loop, or it waits for something that never comes.",
        "Check that every loop can stop, and remove any pause or sleep.",
    ),
    Mistake(
        "bad-ending",
        "The answer is right, but then the program fails",
        "A run counts only if it ends with exit status 0, whatever it has printed.",
        "End main with return 0, and look at what runs after the last cutoff. Remove an input()"
        " that keeps the window open: the judge has nothing more to type.",
        why_samples_miss="On your screen you see the answer, but not the exit status.",
    ),
    Mistake(
        "size-limit",
        "Only long inputs fail",
        "Something has room for fewer than 100,000 scores: usually an array, sometimes a counter.",
        "Give arrays 100,001 cells or more if you count from 1, and use int for counters.",
        why_samples_miss="They have only 10 scores.",
    ),
    Mistake(
        "unrepeatable",
        "The answer changes from run to run",
        "The program uses a value that it never set, so it gets whatever was in memory. Random"
        " numbers and the clock have the same effect.",
        "Give every variable and array a starting value, and check every index.",
        why_samples_miss="On your computer the unset value may happen to be 0.",
    ),
    Mistake(
        "wrong-layout",
        "The numbers are right, but the layout is not",
        "The judge compares text. It expects one line, with one space between the cutoffs.",
        "Print a space after each cutoff, and not a newline or a comma.",
        why_samples_miss="By eye, you compare the numbers and not the spaces.",
    ),
    Mistake(
        "debug-output",
        "Other text is mixed into the answer",
        "The judge reads all that is printed, including prompts and debugging lines.",
        "Remove those lines, or print them to standard error (cerr, or file=sys.stderr).",
    ),
    Mistake(
        "no-output",
        "The program prints nothing",
        "It ends before it prints, or it never gets its input.",
        "Check that the printing line is reached, and that any freopen names the right file.",
    ),
    Mistake(
        "too-few-numbers",
        "Some cutoffs are missing",
        "There must be exactly n cutoffs: one after every score.",
        "Check where the loop starts and stops, and that every pass prints a number.",
    ),
    Mistake(
        "too-many-numbers",
        "There are more numbers than scores",
        "There must be exactly n cutoffs: one after every score.",
        "Check where the loop stops, and break out of the scan once it has printed.",
    ),
    Mistake(
        "wrong-file-name",
        "A file name is misspelt",
        "The contest provides live.in and reads live.out. Any other name scores 0.",
        "Check both names letter by letter. They are all lower case, with no folder in front.",
        why_samples_miss="At home you make the file yourself, under the same wrong name.",
    ),
    Mistake(
        "wrong-streams",
        "The input or output is not where the judge has it",
        "The contest uses live.in and live.out. An online judge uses standard input and output."
        " Neither accepts the other, or half of each.",
        "For the contest, have both freopen lines. For an online judge, have neither.",
    ),
)

MISTAKES = {mistake.slug: mistake for mistake in CATALOGUE}

# Every model, under a name such as "float-quota: p*(w/100.0) in double".
MODELS = {
    f"{mistake.slug}: {form}": model
    for mistake in CATALOGUE
    for form, model in mistake.models.items()
}
