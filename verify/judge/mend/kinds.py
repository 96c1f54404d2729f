"""The kinds of edit that are tried, in the order in which a teacher would think of them."""

from collections.abc import Callable
from dataclasses import dataclass

from verify.console.language import later
from verify.judge.causes.syntax import Code
from verify.judge.mend import compiling, expressions, quota, statements, streams
from verify.judge.mend.changes import Changes
from verify.judge.mend.expressions import tokens


@dataclass(frozen=True)
class Kind:
    name: str
    find: Callable[[Code], Changes]
    sentence: str  # What was wrong, if an edit of this kind mends it.
    first_for: str = ""  # The mistakes for which it is tried first.
    proves: str = ""  # The mistake that it shows by mending the program.
    is_blunt: bool = False  # It can work by luck, so any other kind is preferred.


_QUOTAS = (
    "float-quota ceiling-quota rounded-quota divides-first percent-ignored quota-from-n"
    " count-off-by-one"
)
_OPERATORS = {
    "+": "-", "-": "+", "*": "/ +", "/": "* //", "%": "/", "++": "--", "--": "++",
    "+=": "= -=", "-=": "+= =", "=": "+=", "==": "=",
    "&&": "||", "||": "&&", "and": "or", "or": "and", "min": "max", "max": "min",
    "if": "while", "while": "if", "break": "continue", "continue": "break",
    "front": "back", "back": "front",
    "first": "second", "second": "first",
    "peek": "poll", "poll": "peek", "heapreplace": "heappushpop",
}  # fmt: skip
_TYPES = dict.fromkeys(
    (
        "short",
        "unsigned short",
        "char",
        "unsigned char",
        "bool",
        "byte",
        "float",
        "double",
        "unsigned",
        "size_t",
    ),
    "int",
)

KINDS = (
    Kind(
        "file name",
        streams.file_names,
        later("The files are not opened as the judge expects."),
        "wrong-file-name wrong-streams",
    ),
    Kind(
        "closing",
        streams.closings,
        later("fclose shuts the file while cout still holds the answer, so the answer is lost."),
        "no-output too-few-numbers",
    ),
    Kind(
        "comma",
        streams.commas,
        later("A comma ends the reading or printing too soon."),
        "percent-ignored",
    ),
    Kind(
        "format",
        streams.formats,
        later("The format does not match the variables after it."),
        "percent-ignored",
    ),
    Kind(
        "return",
        statements.returns,
        later("This function promises a value, and does not return one."),
    ),
    Kind(
        "comparison",
        expressions.comparisons,
        later("The comparison is not the right one."),
        "zero-missed top-score-missed rank-off-by-one kth-lowest too-few-numbers"
        " too-many-numbers never-ends",
    ),
    Kind(
        "array size",
        expressions.array_sizes,
        later("This array is too small."),
        "size-limit top-score-missed",
    ),
    Kind(
        "minimum",
        quota.minimum,
        later("The quota can be 0 here, but at least one contestant wins."),
        "no-minimum-winner",
        proves="no-minimum-winner",
    ),
    Kind(
        "quota",
        quota.rewritten,
        later("The quota is not worked out as the rule says."),
        f"{_QUOTAS} no-minimum-winner",
    ),
    Kind(
        "separator",
        streams.separators,
        later("The cutoffs need one space between them, on one line."),
        "wrong-layout",
        proves="wrong-layout",
    ),
    Kind(
        "extra words",
        streams.extra_words,
        later("These words end up in the answer."),
        "debug-output",
        proves="debug-output",
    ),
    Kind(
        "off by one",
        expressions.off_by_one,
        later("A number or an index is off by one."),
        "zero-missed top-score-missed rank-off-by-one count-off-by-one too-few-numbers"
        " too-many-numbers bad-ending",
    ),
    Kind(
        "sort order",
        expressions.sort_orders,
        later("The order is the wrong way round."),
        "kth-lowest",
    ),
    Kind(
        "starting value",
        statements.starting_values,
        later("This variable is used before it has been given a value."),
        "unrepeatable",
    ),
    Kind(
        "reset",
        statements.resets,
        later("A value from the last step is still there when this loop starts."),
        "total-not-reset",
    ),
    Kind(
        "type",
        tokens(_TYPES | {"set": "multiset"}),
        later("This type cannot hold what is put into it."),
        "size-limit ties-merged",
    ),
    Kind(
        "conversion",
        expressions.conversions,
        later("This value has to be converted first."),
        "compared-as-text",
    ),
    Kind(
        "reading",
        streams.one_line_of_scores,
        later("All the scores are on one line, but this reads a line for each."),
    ),
    Kind(
        "stray semicolon",
        statements.stray_semicolons,
        later("This semicolon ends the if or the loop too soon."),
    ),
    Kind(
        "missing statement",
        statements.missing,
        later("A statement is missing here."),
        "too-many-numbers never-sorted",
    ),
    Kind(
        "operator",
        tokens(_OPERATORS),
        later("This is not the right operator or word."),
        "ties-merged percent-ignored",
    ),
    Kind("sign", expressions.signs, later("A minus sign is missing, or is one too many.")),
    Kind(
        "constant",
        expressions.constants,
        later("This number is not the right one."),
        "top-score-missed",
    ),
    Kind("swapped names", expressions.swapped_names, later("Two names have changed places.")),
    Kind(
        "braces",
        statements.braces,
        later("Braces are missing, so only the first statement is inside."),
    ),
    Kind(
        "indentation",
        statements.indentation,
        later("This line is indented into the wrong block."),
        "too-few-numbers too-many-numbers",
    ),
    Kind(
        "other end",
        expressions.other_ends,
        later("The order is the wrong way round."),
        "kth-lowest",
        is_blunt=True,
    ),
    Kind(
        "order",
        statements.orders,
        later("These steps are done in the wrong order."),
        "one-step-late",
        is_blunt=True,
    ),
    Kind(
        "stray statement",
        statements.strays,
        later("This statement should not be here."),
        "debug-output bad-ending too-many-numbers",
        is_blunt=True,
    ),
    Kind(
        "variable",
        expressions.variables,
        later("The wrong variable is used here."),
        "quota-from-n",
        is_blunt=True,
    ),
)

# Tried only when a tool's message asks for them.
ON_REQUEST = (
    Kind("punctuation", compiling.punctuation, later("A punctuation mark is wrong or missing.")),
    Kind("header", compiling.headers, later("A header is wrong or missing.")),
    Kind("name clash", compiling.name_clashes, later("The library already uses this name.")),
    Kind("spelling", compiling.spellings, later("A name is misspelt, or was never set up.")),
)
