"""The mistakes that have no model: slowness, faults of layout, and the like."""

from verify._mistakes.mistake import Mistake

DIAGNOSES = (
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
