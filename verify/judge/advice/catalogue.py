"""Every known mistake: what it is, why it fails, and how to mend it."""

from dataclasses import dataclass

from verify.judge.advice import examples
from verify.judge.advice.examples import Example
from verify.problem.cases import Solver
from verify.problem.models import MODELS_BY_MISTAKE


@dataclass(frozen=True)
class Mistake:
    slug: str
    title: str
    why: str
    hint: str
    why_samples_miss: str = ""  # Empty if they show it.
    example: Example | None = None

    @property
    def models(self) -> dict[str, Solver]:
        """Slowness and faults of layout have none."""
        return MODELS_BY_MISTAKE.get(self.slug, {})


_USE_INTEGERS = "Use whole numbers only, and multiply before you divide."

CATALOGUE = (
    Mistake(
        "float-quota",
        "The quota is computed in floating point",
        "A computer cannot store most decimals exactly. 50 * 0.58 comes out as 28.999999..., which"
        " rounds down to 28 instead of 29.",
        _USE_INTEGERS,
        "They have only 10 scores. With double, the first wrong quota needs 50 scores and just"
        " the right percent.",
        example=examples.QUOTA,
    ),
    Mistake(
        "no-minimum-winner",
        "The quota can be 0",
        "While p * w is below 100, p * w / 100 is 0, and there is no 0th place. The rule says that"
        " at least one contestant wins.",
        "If the quota comes out as 0, make it 1.",
        example=examples.QUOTA,
    ),
    Mistake(
        "ceiling-quota",
        "The quota is rounded up",
        "60% of 2 is 1.2. The rule rounds that down to 1 place, not up to 2.",
        "Drop the ceil. Dividing whole numbers already rounds down.",
        example=examples.QUOTA,
    ),
    Mistake(
        "rounded-quota",
        "The quota is rounded to the nearest number",
        "60% of 3 is 1.8. The rule rounds that down to 1 place, however close it is to 2.",
        "Drop the round or the + 0.5. Dividing whole numbers already rounds down.",
        example=examples.QUOTA,
    ),
    Mistake(
        "divides-first",
        "The division comes before the multiplication",
        "Dividing whole numbers drops the remainder. So p / 100 loses the last two digits of p.",
        _USE_INTEGERS,
        example=examples.QUOTA,
    ),
    Mistake(
        "percent-ignored",
        "The percent has no effect",
        "The quota stays at 1, so the program always prints the highest score so far.",
        "Check that w is really read. Then multiply before you divide: in whole numbers, w / 100"
        " is 0.",
        example=examples.QUOTA,
    ),
    Mistake(
        "quota-from-n",
        "The quota comes from n, not from p",
        "The quota is a share of the scores revealed so far, so it grows as they arrive.",
        "Compute the quota inside the loop, from the loop's counter.",
        example=examples.QUOTA,
    ),
    Mistake(
        "count-off-by-one",
        "The number of scores so far is off by one",
        "After the first score p is 1. A loop that counts from 0 is one behind.",
        "If i starts at 0, use p = i + 1. If it starts at 1, use p = i.",
    ),
    Mistake(
        "rank-off-by-one",
        "The place next to the right one is read",
        "Place k is index k - 1 in an array that starts at 0, and a scan has reached it as soon as"
        " its total is k or more.",
        "In a list, check whether you need index k or k - 1. In a scan, stop as soon as the"
        " total is k or more.",
    ),
    Mistake(
        "kth-lowest",
        "Places are counted from the bottom",
        "The winners are the highest scores, but a plain sort puts the lowest first.",
        "Sort from high to low, or scan from 600 down to 0.",
        example=examples.SCAN,
    ),
    Mistake(
        "compared-as-text",
        "Scores are compared as text",
        "Text is compared one character at a time, so '9' comes out above '100'.",
        "Turn the scores into numbers as you read them.",
        "Their scores are 0 or have three digits, and those are in the same order as text.",
        example=examples.NUMBERS,
    ),
    Mistake(
        "total-not-reset",
        "The scan's total is left over from the last step",
        "Each scan counts the contestants from the top again. One that starts from the old total"
        " reaches the quota too soon.",
        "Set the total to 0 inside the loop, just before each scan.",
    ),
    Mistake(
        "ties-merged",
        "Equal scores are counted once",
        "Two contestants with the same score fill two places.",
        "Keep a count for each score. A set, or an array of true and false, forgets ties.",
    ),
    Mistake(
        "zero-missed",
        "A cutoff of 0 is never found",
        "0 is a real score, and it can be the cutoff.",
        "Let the scan go all the way down to 0.",
        "Sample 1 has a score of 0, but it is never the cutoff.",
        example=examples.SCAN,
    ),
    Mistake(
        "top-score-missed",
        "A score of 600 is lost",
        "There are 601 possible scores: 0 and 600 are both among them.",
        "Give the array at least 601 cells, and start the scan at 600.",
    ),
    Mistake(
        "one-step-late",
        "The cutoff is found before the new score is added",
        "The cutoff after score p takes score p into account.",
        "In each step, add the score first and find the cutoff second.",
    ),
    Mistake(
        "sorted-in-advance",
        "All the scores are sorted before the first answer",
        "The cutoff after score p may use only the first p scores.",
        "Read one score, add it, print its cutoff, and only then go on to the next.",
    ),
    Mistake(
        "never-sorted",
        "The scores are used in the order of arrival",
        "Place k means the k-th highest score, and not the k-th one to be read.",
        "Put each new score into its place, highest first, before you read off place k.",
    ),
    Mistake(
        "heap-not-refilled",
        "A new place goes to the newest score",
        "When the quota grows, the new place belongs to the best score that was left out. That may"
        " be an earlier one.",
        "First put the new score into the right heap. Then, while the top heap holds fewer than k,"
        " move the best of the rest into it.",
    ),
    Mistake(
        "too-slow",
        "The program is too slow",
        "With 100,000 scores there is time for a few thousand steps per score in C++, and about a"
        " hundred in Python.",
        "Find the work that is done again for every score, and keep its result from one step to"
        " the next.",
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
        "Look at what runs after the last cutoff. The program must end normally, and must not"
        " wait for a key to keep its window open.",
        why_samples_miss="On your screen you see the answer, but not the exit status.",
    ),
    Mistake(
        "size-limit",
        "Only long inputs fail",
        "Something has room for fewer than 100,000 scores: usually an array, sometimes a counter.",
        "Give an array of scores 100,005 cells, and use a type for counters that can hold 100,000.",
        why_samples_miss="They have only 10 scores.",
    ),
    Mistake(
        "unrepeatable",
        "The answer changes from run to run",
        "Something other than the input gets into the answer. It may be a variable with no value,"
        " a cell outside an array, an address, a random number or the clock.",
        "Give every variable a starting value, check every index, and print no &.",
        why_samples_miss="On your computer it may happen to come out right.",
    ),
    Mistake(
        "unset-value",
        "A variable is used before it has a value",
        "A variable or an array inside a function does not start at 0. It holds what was there.",
        "Give it a starting value, as in int counts[601] = {0}, or declare it above main.",
        why_samples_miss="On your computer it may happen to be 0.",
    ),
    Mistake(
        "outside-array",
        "A cell or an item that does not exist is used",
        "An array of size n has the cells 0 to n - 1, and an empty container has no first item.",
        "Check the array's size, the largest and smallest index, and that a heap is not empty.",
    ),
    Mistake(
        "array-too-large",
        "An array is far too large",
        "The contest allows 256 MB, which is about 67 million ints.",
        "You need at most 100,005 cells for the scores, and 601 for their counts.",
    ),
    Mistake(
        "missing-return",
        "A function has no return",
        "With -O2, a function that promises a value and returns none can crash or never end.",
        "Return a value on every path, or make the function void.",
        why_samples_miss="Without -O2 it often works.",
    ),
    Mistake(
        "misused-io",
        "A line that reads or prints is written wrongly",
        "Then a number is not read, or not printed, as it stands in the input or the variable.",
        "Compare the line with the input's format, and with the types of its variables.",
    ),
    Mistake(
        "wrong-quota",
        "The quota is not worked out by the rule",
        "After p scores, the quota is p * w / 100, rounded down, and at least 1.",
        _USE_INTEGERS,
        example=examples.QUOTA,
    ),
    Mistake(
        "sort-range",
        "The sort covers the wrong range",
        "sort takes the first cell, and the one just past the last.",
        "For scores in a[1] to a[p], sort from a + 1 to a + p + 1. From a[0], it is a to a + p.",
    ),
    Mistake(
        "wrong-order",
        "An order is the wrong way round",
        "A plain sort puts the lowest first, and each kind of heap has its own end on top.",
        "Write down which end each list or heap should give you, and check it on three scores.",
    ),
    Mistake(
        "off-by-one",
        "A number or an index is off by one",
        "Then one step too many or too few is taken, or the neighbouring cell is used.",
        "Follow the first and the last pass of each loop by hand.",
    ),
    Mistake(
        "wrong-type",
        "A value has the wrong type",
        "Text, whole numbers and decimals behave differently, and a small type overflows.",
        "Keep scores, counts and the quota as ordinary whole numbers.",
    ),
    Mistake(
        "wrong-word",
        "A name, number or sign is not the one that is needed",
        "The computer does what is written, and not what was meant.",
        "Follow the failing input by hand, and say what each name on that line holds.",
    ),
    Mistake(
        "misplaced-statement",
        "A statement is missing, extra or in the wrong place",
        "Braces, indentation and order decide when a statement runs, and how often.",
        "Follow the failing input by hand, one statement at a time.",
    ),
    Mistake(
        "compile-error",
        "The program does not compile",
        "A program that does not compile is never run, so it scores 0.",
        "Mend the first error, and compile again. Later errors often follow from the first.",
    ),
    Mistake(
        "wrong-layout",
        "The numbers are right, but the layout is not",
        "The judge compares text. It expects one line, with one space between the cutoffs.",
        "Print a space after each cutoff, and not a newline or a comma.",
        why_samples_miss="By eye, you compare the numbers and not the spaces.",
        example=examples.PRINT,
    ),
    Mistake(
        "debug-output",
        "Other text is mixed into the answer",
        "The judge reads all that is printed, including prompts and debugging lines.",
        "Remove those lines, or print them to standard error, which the judge ignores.",
        example=examples.DEBUG,
    ),
    Mistake(
        "no-output",
        "The program prints nothing",
        "It ends before it prints, or it never gets its input.",
        "Check that the printing line is reached, and that any file is opened under the right"
        " name.",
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
        "For the contest, check both names letter by letter: they are all lower case, with no"
        " folder in front. For an online judge, open no file.",
        why_samples_miss="At home you make the file yourself, under the same wrong name.",
        example=examples.FILES,
    ),
    Mistake(
        "wrong-streams",
        "The input or output is not where the judge has it",
        "The contest uses live.in and live.out. An online judge uses standard input and output."
        " Neither accepts the other, or half of each.",
        "For the contest, open both files at the start. For an online judge, open neither.",
        example=examples.FILES,
    ),
)

MISTAKES = {mistake.slug: mistake for mistake in CATALOGUE}
