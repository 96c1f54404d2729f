"""Maps the messages of compilers, sanitizers and tracebacks to plain sentences."""

import re
from typing import NamedTuple

from algorithms.text.language import tr
from verify.judge.conclusions.findings import Evidence, Finding, Role
from verify.judge.source.syntax import Code


class MessageRule(NamedTuple):
    pattern: str  # In the words of GCC, clang, Python and Java.
    sentence: str = ""  # Without one, the message is passed over.
    slug: str = ""
    needs: str = ""  # It holds only if the line has this type of node.


# The header that declares each name that beginners use.
HEADERS = {
    name: header
    for header, names in {
        "algorithm": "sort stable_sort max min reverse swap nth_element lower_bound upper_bound",
        "cmath": "floor ceil round",
        "cstdio": "scanf printf freopen fclose getchar putchar puts stdin stdout",
        "cstdlib": "system exit qsort malloc",
        "cstring": "memset memmove",
        "functional": "greater less",
        "iostream": "cin cout cerr endl ios",
        "map": "map",
        "queue": "priority_queue",
        "set": "set multiset",
        "vector": "vector",
    }.items()
    for name in names.split()
}

_NAME = r"'(?:\w+ )?(?P<name>\w+)'"
_UNDECLARED = (
    "^(?=.*(not declared|undeclared|not a member|does not name|not been|in namespace|not a namesp"
    "|no (template|member) named|unknown type name|implicit declaration|undefined reference))"
)
_OVERRUN = "buffer-(over|under)flow|insufficient space"
_POINTER, _VALUE = r"type '[^']*\*'", r"type '[^'*]*'"

_OUTSIDE = "The program reads or writes outside an array here."
_NO_RETURN = (
    "This function promises a value, but it can reach its end with no return. Make it void, or"
    " return a value."
)
_NOT_WHOLE = "A number with a decimal point is used where a whole number is needed."
_UNKNOWN = "The name {name} is not known here. Check its spelling, and that it is set up earlier."

ERRORS = (
    MessageRule(
        r"(?:reference to|redefinition of) '(?P<name>\w+)' (?:is ambiguous|as different)"
        r"|'[^']*?(?P<other>\w+)[][\d ]*' redeclared as different",
        "The name {name} is already in use, perhaps by the library. Give yours another.",
    ),
    MessageRule(
        f"{_UNDECLARED}[^']*'(?:std::)?(?P<name>{'|'.join(HEADERS)})'",
        "{name} is not known here. Add #include <{header}> at the top, and check for using"
        " namespace std;",
    ),
    MessageRule(rf"{_UNDECLARED}.*?'(?:std::)?(?P<name>\w+)'", _UNKNOWN),
    MessageRule(r"(?s)cannot find symbol.*?symbol: +\w+ (?P<name>\w+)", _UNKNOWN),
    MessageRule(
        r"expected .*';'|';' expected|expected initializer before",
        "The compiler expects a semicolon here, or at the end of the line before.",
    ),
    MessageRule("expected ':'", "A colon is missing at the end of this line."),
    MessageRule(
        "no matching function for call to '(?P<name>max|min)",
        "{name} needs two values of the same type, such as two ints.",
        "wrong-type",
    ),
    MessageRule(
        r"lossy conversion from (double|float)|(double|float)\]' for array|subscript is not an int",
        _NOT_WHOLE,
        "wrong-type",
    ),
    MessageRule(
        "expected '}'( at end of input|$)|reached end of file|was never closed",
        "A bracket is opened and never closed.",
    ),
    MessageRule(
        "IndentationError|TabError", "This line is not indented like the rest of its block."
    ),
    MessageRule("in call to 'print'", "This is Python 2. In Python 3, write print(...)."),
    MessageRule(
        "size of (array|variable) .* (too large|exceeds)|array is too large",
        "This array is far too large.",
        "array-too-large",
    ),
    MessageRule(
        "No such file|file not found",
        "This header does not exist on the judge. Check its spelling, or remove it.",
    ),
    MessageRule("", "The compiler cannot understand this line. Its own message is below."),
)

WARNINGS = (
    MessageRule("no return statement in|does not return a value \\[", _NO_RETURN, "missing-return"),
    MessageRule(
        "end of non-void|in all control paths",
        "This function may reach its end with no return.",
        "missing-return",
    ),
    MessageRule(
        f"{_NAME} (may be|is) (used )?uninitialized",
        "{name} may be used before it has been given a value.",
        "unset-value",
    ),
    MessageRule(
        "operand of comma operator has no effect|expression result unused",
        "A comma leaves a part of this line with no effect. Use >> with cin, and << with cout.",
        "misused-io",
        needs="comma_expression",
    ),
    # Old MinGW gives this warning for a correct %lld.
    MessageRule("unknown conversion type character '[hjlzL]'"),
    MessageRule(
        f"format.*{_POINTER}.* but .*{_VALUE}",
        "scanf needs & in front of the variable that it reads.",
        "misused-io",
    ),
    MessageRule(
        f"format.*{_VALUE}.* but .*{_POINTER}",
        "This prints where a variable is, and not its value. Take out the &.",
        "misused-io",
    ),
    MessageRule(
        "format.*(expects argument of|specifies) type|length modifier",
        "The format does not match the type of its variable.",
        "misused-io",
    ),
    MessageRule(
        "arguments for format|expects a matching|more '%' conv|data argument not used",
        "The format and the variables after it do not pair up.",
        "misused-io",
    ),
    MessageRule(
        "assignment used as truth value|assignment as a condition",
        "A single = stores a value. It does not compare.",
        "wrong-word",
    ),
    MessageRule(
        "clause does not guard|misleading indentation|has empty body",
        "The indented lines here may not all be inside this if or loop. Check for missing"
        " braces, or a stray semicolon.",
        "misplaced-statement",
    ),
    MessageRule(
        "array bounds|invokes undefined|past the end of",
        "The program may read or write outside an array here.",
        "outside-array",
    ),
)

FAULTS = (
    MessageRule("end of a value-returning function", _NO_RETURN, "missing-return"),
    MessageRule(
        r"empty container|empty\(\)|pop from empty"
        r"|NoSuchElementException(?s:.*)java.util.(?!Scanner)|PriorityQueue\.(peek|poll)",
        "The program takes an item from a container that is empty here.",
        "outside-array",
    ),
    MessageRule(
        "past-the-end|singular iterator|dereferenceable",
        "The program uses an iterator that points to no item here, such as end().",
        "outside-array",
    ),
    MessageRule("out.of.bounds|__n < this->size|IndexError|OutOfBounds", _OUTSIDE, "outside-array"),
    MessageRule(_OVERRUN, _OUTSIDE, "outside-array", needs="subscript_expression"),
    MessageRule("use-after-", "The program uses memory here after giving it back."),
    MessageRule(
        "stack-overflow|RecursionError|StackOverflowError",
        "The program runs out of stack here, through endless recursion or a huge local variable.",
    ),
    MessageRule(
        "signed integer overflow|OverflowError", "A number grows too large for its type here."
    ),
    MessageRule("by zero|ZeroDivisionError", "The program divides by zero here."),
    MessageRule(
        "strict weak|irreflexive",
        "A comparison for sort must use > or <, and never >= or <=.",
        "wrong-word",
    ),
    MessageRule(
        "indices must be .*float|'float' object cannot be interp", _NOT_WHOLE, "wrong-type"
    ),
    MessageRule(r"(NameError|UnboundLocalError).*?'(?P<name>\w+)'", _UNKNOWN, "wrong-word"),
    MessageRule(
        r"has no attribute '(?P<name>\w+)'", "This value has nothing called {name}.", "wrong-word"
    ),
    MessageRule(
        r"TypeError.*\bstr\b",
        "Text and numbers are mixed up here. Use int(...) on what is read, and str(...) on"
        " what is joined.",
        "wrong-type",
    ),
    MessageRule(
        "EOFError|NoSuchElementException",
        "The program asks for more input here, but there is none left. All the scores are on"
        " one line.",
        "misused-io",
    ),
    MessageRule(
        "invalid literal for int|values to unpack|NumberFormatException",
        "What is taken apart here does not look as the program expects. In the input, line 1"
        " has n and w, and line 2 has all the scores.",
        "misused-io",
    ),
    MessageRule("FileNotFound", "The file that is opened here does not exist."),
    MessageRule(
        r"ModuleNotFoundError.*'(?P<name>\w+)'",
        "The module {name} is not installed on the judge. If it is your own, submit it with the"
        " program, in a folder that holds nobody else's.",
    ),
    MessageRule(
        f"{_OVERRUN}|AddressSanitizer: SEGV|null pointer",
        "The program uses memory that is not its own here.",
    ),
    MessageRule(
        r"runtime error: (?P<name>.{1,120})|(?m:^(?:Exception in thread \S+"
        r" )?(?P<other>[\w.]*(Error|Exception)\b.{0,120}))",
        "The program goes wrong here: {name}",
    ),
)


def read(
    table: tuple[MessageRule, ...], message: str, role: Role, code: Code, line: int
) -> Finding | None:
    """Return what the first row that fits makes of a message. Line 0 is an unknown one."""
    # A tool's suggestion is no part of the fault.
    message = re.sub(r"(?i)did you mean.*", "", re.sub("[‘’`]", "'", message))
    for rule in table:
        match = re.search(rule.pattern, message)
        if match and (not rule.needs or code.on_line(line, rule.needs)):
            name = next(filter(None, match.groupdict().values()), "")
            sentence = tr(rule.sentence, name=name, header=HEADERS.get(name))
            lines = (line,) if line else ()
            return Finding(role, rule.slug, sentence, lines, Evidence.TOOL, name=name)
    return None
