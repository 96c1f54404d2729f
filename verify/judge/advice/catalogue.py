"""The known mistakes: what each one is, why it fails, and how to fix it.

A mistake may be named in any kind of program. So its words are about the problem, and not about a
heap, an array or a variable that the program may not have.
"""

from dataclasses import dataclass

from verify.problem.cases import Solver
from verify.problem.models import MODELS_BY_MISTAKE


@dataclass(frozen=True)
class Mistake:
    slug: str
    title: str
    why: str
    hint: str
    why_samples_miss: str = ""  # Empty if they show it.
    needs_files: bool = False  # The lines that open the contest's files go with its hint.

    @property
    def models(self) -> dict[str, Solver]:
        """Slowness and faults of layout have none."""
        return MODELS_BY_MISTAKE.get(self.slug, {})


USE_INTEGERS = "Use whole numbers only, and multiply before you divide. That rounds down."

CATALOGUE = (
    Mistake(
        "float-quota",
        "The quota is computed in floating point",
        "A computer cannot store most decimals exactly. 50 * 0.58 comes out as 28.999999..., which"
        " rounds down to 28 instead of 29.",
        USE_INTEGERS,
        "They have only 10 scores. With double, the first wrong quota needs 50 scores and just"
        " the right percent.",
    ),
    Mistake(
        "no-minimum-winner",
        "The quota can be 0",
        "With few scores, w% of them rounds down to 0, but at least one contestant wins.",
        "If the quota comes out as 0, make it 1.",
    ),
    Mistake(
        "ceiling-quota",
        "The quota is rounded up",
        "60% of 2 is 1.2. The rule rounds that down to 1 place, not up to 2.",
        USE_INTEGERS,
    ),
    Mistake(
        "rounded-quota",
        "The quota is rounded to the nearest number",
        "60% of 3 is 1.8. The rule rounds that down to 1 place, however close it is to 2.",
        USE_INTEGERS,
    ),
    Mistake(
        "divides-first",
        "The division comes before the multiplication",
        "Dividing whole numbers drops the remainder. So 150 / 100 * 60 is 60, and not 90.",
        USE_INTEGERS,
    ),
    Mistake(
        "percent-ignored",
        "The percent has no effect",
        "The quota never grows, however many scores arrive.",
        "Check that w is really read. Then multiply before you divide: in whole numbers, w / 100"
        " is 0.",
    ),
    Mistake(
        "quota-from-n",
        "The quota comes from n, not from the scores so far",
        "The quota is a share of the scores revealed so far, so it grows as they arrive.",
        "Compute the quota inside the loop, from the loop's counter.",
    ),
    Mistake(
        "count-off-by-one",
        "The number of scores so far is off by one",
        "It must be 1 after the first score.",
        "If your loop counts from 0, add 1 to its counter for the quota. If from 1, add nothing.",
    ),
    Mistake(
        "rank-off-by-one",
        "The place next to the right one is read",
        "With a quota of 3, the cutoff is the third highest score, and not the second or fourth.",
        "Follow the failing input by hand, and check whether you count places from 0 or from 1.",
    ),
    Mistake(
        "kth-lowest",
        "Places are counted from the bottom",
        "The winners are the highest scores, so place 1 is the highest.",
        "Go through the scores from high to low.",
    ),
    Mistake(
        "compared-as-text",
        "Scores are compared as text",
        "Text is compared one character at a time, so '9' comes out above '100'.",
        "Turn the scores into numbers as you read them.",
        "Their scores are 0 or have three digits, and those are in the same order as text.",
    ),
    Mistake(
        "total-not-reset",
        "A total is left over from the last step",
        "A count of the winners that starts from the old total reaches the quota too soon.",
        "Set the total to 0 again after every new score.",
    ),
    Mistake(
        "ties-merged",
        "Equal scores are counted once",
        "Two contestants with the same score fill two places.",
        "Keep how many contestants have each score, and not only whether someone has it.",
    ),
    Mistake(
        "zero-missed",
        "A cutoff of 0 is never found",
        "0 is a real score, and it can be the cutoff.",
        "Check that a score of 0 is kept, and that the search for the cutoff reaches it.",
        "Sample 1 has a score of 0, but it is never the cutoff.",
    ),
    Mistake(
        "top-score-missed",
        "A score of 600 is lost",
        "There are 601 possible scores: 0 and 600 are both among them.",
        "Check that a score of 600 is kept, and that the search for the cutoff includes it.",
    ),
    Mistake(
        "one-step-late",
        "The cutoff is found before the new score is added",
        "Each cutoff takes the newest score into account.",
        "In each step, add the score first and find the cutoff second.",
    ),
    Mistake(
        "sorted-in-advance",
        "All the scores are sorted before the first answer",
        "Each cutoff may use only the scores that have been revealed by then.",
        "Read one score, add it, print its cutoff, and only then go on to the next.",
    ),
    Mistake(
        "never-sorted",
        "The scores are used in the order of arrival",
        "Place 3 means the third highest score, and not the third one to be read.",
        "Put each new score into its place, highest first, before you read off the cutoff.",
    ),
    Mistake(
        "heap-not-refilled",
        "A new place goes to the newest score",
        "When the quota grows, the new place belongs to the best score that was left out. That may"
        " be an earlier one.",
        "Keep the scores that are left out too. When the quota grows, the best of them wins.",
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
        "Something in the program has room for fewer than 100,000 scores.",
        "Check that every size, and every type that counts scores, is enough for 100,000.",
        why_samples_miss="They have only 10 scores.",
    ),
    Mistake(
        "unrepeatable",
        "The answer changes from run to run",
        "Something other than the input gets into the answer. It may be a variable with no value,"
        " memory that is not yours, an address, a random number or the clock.",
        "Give every variable a starting value, and check every index.",
        why_samples_miss="On your computer it may happen to come out right.",
    ),
    Mistake(
        "unset-value",
        "A variable is used before it has a value",
        "What is declared inside a function does not start at 0. It holds what was there.",
        "Give it a starting value where it is declared.",
        why_samples_miss="On your computer it may happen to be 0.",
    ),
    Mistake(
        "outside-array",
        "A cell or an item that does not exist is used",
        "With room for 600 items, the indices are 0 to 599. With no items, there is no first one.",
        "Compare the index that is used with the number of items at that moment.",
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
        "The quota is w% of the scores so far, rounded down, and at least 1.",
        USE_INTEGERS,
    ),
    Mistake(
        "sort-range",
        "The sort covers the wrong range",
        "sort takes the first cell, and the one just past the last.",
        "If the scores start at index 1, add 1 to both ends of the range.",
    ),
    Mistake(
        "wrong-order",
        "An order is the wrong way round",
        "The lowest score comes first where the highest is needed, or the other way round.",
        "Write down which end you need at each step, and check it on three scores.",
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
        "Fix the first error, and compile again. Later errors often follow from the first.",
    ),
    Mistake(
        "wrong-language",
        "The file's name is for another language",
        "The end of a file's name decides which compiler reads it.",
        "Rename the file, and check it again.",
    ),
    Mistake(
        "wrong-layout",
        "The layout of the output is wrong",
        "The judge compares text. It expects one line, with one space between the cutoffs.",
        "Print a space after each cutoff, and not a newline or a comma.",
        why_samples_miss="By eye, you compare the numbers and not the spaces.",
    ),
    Mistake(
        "debug-output",
        "Other text is mixed into the answer",
        "The judge reads all that is printed, including prompts and debugging lines.",
        "Remove those lines, or print them to standard error, which the judge ignores.",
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
        "Check that every loop stops where it should, and that every pass prints only one number.",
    ),
    Mistake(
        "wrong-file-name",
        "A file name is misspelt",
        "The contest provides live.in and reads live.out. Any other name scores 0.",
        "For the contest, check both names letter by letter: they are all lower case, with no"
        " folder in front. For an online judge, open no file.",
        why_samples_miss="At home you make the file yourself, under the same wrong name.",
        needs_files=True,
    ),
    Mistake(
        "wrong-streams",
        "The input or output is not where the judge has it",
        "The contest uses live.in and live.out. An online judge uses standard input and output."
        " Neither accepts the other, or half of each.",
        "For the contest, open both files before you read. For an online judge, open neither.",
        needs_files=True,
    ),
)

MISTAKES = {mistake.slug: mistake for mistake in CATALOGUE}
