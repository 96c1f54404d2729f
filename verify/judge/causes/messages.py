"""Turns what compilers, sanitizers and tracebacks say into one plain sentence at a line."""

import os
import re
from collections.abc import Iterator

from verify.console.language import later, tr
from verify.judge.report import Remark
from verify.programs.build import copy_name
from verify.programs.source import PAUSE, Source

# A pattern, the sentence for it, and the kinds of edit to try first. The first row that fits wins.
Table = tuple[tuple[str, str, tuple[str, ...]], ...]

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

_NAME = r"['‘](?:\w+ )?(?P<name>\w+)['’]"
_LIBRARY_NAME = rf"['‘](?P<name>{'|'.join(HEADERS)})['’]"
_OUTSIDE = later("The program reads or writes outside an array here.")
_NO_RETURN = later(
    "This function promises a value, but it can reach its end with no return. Make it void, or"
    " return a value."
)
_EMPTY = later("The program takes an item from a container that is empty here.")
_NOT_WHOLE = later("A number with a decimal point is used where a whole number is needed.")
_UNKNOWN = later(
    "The name {name} is not known here. Check its spelling, and that it is set up earlier."
)

_ERRORS: Table = (
    (
        r"(?s)stray|extended character|invalid (non-printable )?character|illegal character"
        r"|non-ASCII|[；，（）“”：]",
        later(
            "This line holds a Chinese punctuation mark. Switch to English input, and type it"
            " again."
        ),
        ("punctuation",),
    ),
    (
        rf"reference to {_NAME} is ambiguous|['‘][^'’]*?(?P<other>\w+)[][\d ]*['’] redeclared as"
        rf" different",
        later("The library already uses the name {name}. Give yours another name."),
        ("name clash",),
    ),
    (
        rf"{_LIBRARY_NAME} (was not declared|is not a member|does not name|undeclared|has not"
        rf" been|in namespace)",
        later(
            "{name} is not known here. Add #include <{header}> at the top, and check for using"
            " namespace std;"
        ),
        ("header",),
    ),
    (rf"{_NAME} (was not declared|undeclared)", _UNKNOWN, ("spelling",)),
    (r"(?s)cannot find symbol.*?symbol: +\w+ (?P<name>\w+)", _UNKNOWN, ("spelling",)),
    (
        r"expected [^\n]*['‘];['’]|';' expected|expected initializer before",
        later("A semicolon is missing here, or at the end of the line before."),
        ("punctuation",),
    ),
    (r"expected ':'", later("A colon is missing at the end of this line."), ("punctuation",)),
    (
        r"no matching function for call to ['‘](?P<name>max|min)",
        later("{name} needs two values of the same type, such as two ints."),
        ("quota",),
    ),
    (r"lossy conversion|for array subscript|subscript is not an integer", _NOT_WHOLE, ("quota",)),
    (
        r"expected ['‘]}['’] at end of input|reached end of file|was never closed",
        later("A bracket is opened and never closed."),
        ("punctuation",),
    ),
    (
        r"IndentationError|TabError",
        later("This line is not indented like the rest of its block."),
        ("indentation",),
    ),
    (
        r"Missing parentheses in call to 'print'",
        later("This is Python 2. In Python 3, write print(...)."),
        (),
    ),
    (
        r"size of (array|variable) .* (too large|exceeds)",
        later("This array is far too large."),
        ("array size",),
    ),
    (
        r"No such file",
        later("This header does not exist on the judge. Check its spelling, or remove it."),
        ("header",),
    ),
    (
        r"",
        later("The compiler cannot understand this line. Its own message is below."),
        ("punctuation",),
    ),
)

_WARNINGS: Table = (
    (
        r"no return statement in function|end of non-void function|does not return a value",
        _NO_RETURN,
        ("return",),
    ),
    (
        rf"{_NAME} (is|may be) (used )?uninitiali[sz]ed",
        later("{name} is used before it has been given a value."),
        ("starting value", "quota", "variable"),
    ),
    (
        r"(operand of comma operator has no effect|expression result unused)",
        later(
            "A comma ends the reading or printing here, so what follows it does nothing. Use >>"
            " with cin, and << with cout."
        ),
        ("comma",),
    ),
    (
        r"format ['‘](?P<name>%\w+)['’] expects argument of type ['‘][^'’]*\*['’], but argument"
        r" \d+ has type ['‘][^*'’]*['’]",
        later("scanf needs & in front of the variable that it reads."),
        ("format",),
    ),
    (
        r"format ['‘](?P<name>%\w+)['’] expects argument of type ['‘]([^'’]*\*['’]|.*(double"
        r"|float))|format specifies type",
        later("The format {name} does not match the type of its variable."),
        ("format",),
    ),
    (
        r"(too many|too few) arguments for format|expects a matching",
        later("The format and the variables after it do not pair up."),
        ("format",),
    ),
    (
        r"assignment used as truth value|result of an assignment as a condition",
        later("A single = stores a value. To compare, write ==."),
        ("comparison",),
    ),
    (
        r"clause does not guard|misleading indentation",
        later(
            "The indented lines here are not all inside this if or loop. Check for missing"
            " braces, or a stray semicolon."
        ),
        ("stray semicolon", "braces"),
    ),
    (
        r"array subscript .* (above|below|outside) array bounds|iteration \d+ invokes undefined",
        _OUTSIDE,
        ("array size",),
    ),
)

_FAULTS: Table = (
    (r"end of a value-returning function", _NO_RETURN, ("return",)),
    (
        r"empty container|empty\(\)|pop from empty"
        r"|NoSuchElementException(?s:.*)java.util.(?!Scanner)|PriorityQueue\.(peek|poll)",
        _EMPTY,
        ("minimum", "quota"),
    ),
    (
        r"past-the-end|singular iterator|dereferenceable",
        later("The program uses an iterator that points to no item here, such as end()."),
        ("off by one",),
    ),
    (
        r"out.of.bounds|buffer-(over|under)flow|__n < this->size|insufficient space|IndexError"
        r"|OutOfBounds",
        _OUTSIDE,
        ("array size", "comparison", "off by one", "quota", "minimum"),
    ),
    (r"use-after-", later("The program uses memory here after giving it back."), ()),
    (
        r"stack-overflow|RecursionError|StackOverflowError",
        later(
            "The program runs out of stack here, through endless recursion or a huge local array."
        ),
        (),
    ),
    (
        r"signed integer overflow|OverflowError",
        later("A number grows too large for its type here."),
        ("type",),
    ),
    (r"division by zero|by zero|ZeroDivisionError", later("The program divides by zero here."), ()),
    (
        r"strict weak|irreflexive",
        later("A comparison for sort must use > or <, and never >= or <=."),
        ("comparison",),
    ),
    (
        r"indices must be integers|cannot be interpreted as an integer",
        _NOT_WHOLE,
        ("quota", "operator"),
    ),
    (r"(NameError|UnboundLocalError).*?'(?P<name>\w+)'", _UNKNOWN, ("spelling", "starting value")),
    (
        r"TypeError.*\bstr\b",
        later(
            "Text and numbers are mixed up here. Use int(...) on what is read, and str(...) on"
            " what is joined."
        ),
        ("conversion",),
    ),
    (
        r"EOFError|NoSuchElementException",
        later(
            "The program asks for more input here, but there is none left. All the scores are on"
            " one line."
        ),
        ("stray statement",),
    ),
    (
        r"invalid literal for int|values to unpack|NumberFormatException",
        later(
            "The line that is read here does not look as the program expects. Line 1 has n and"
            " w, and line 2 has all the scores."
        ),
        (),
    ),
    (r"FileNotFound", later("The file that is opened here does not exist."), ("file name",)),
    (
        r"ModuleNotFoundError.*'(?P<name>\w+)'",
        later("The module {name} is not installed on the judge."),
        (),
    ),
    (
        r"AddressSanitizer: SEGV|null pointer",
        later("The program uses memory that is not its own here."),
        (),
    ),
    (
        r"runtime error: (?P<name>.{1,120})|(?m:^(?:Exception in thread \S+"
        r" )?(?P<other>[\w.]+(Error|Exception)\b.{0,120}))",
        later("The program goes wrong here: {name}"),
        (),
    ),
)


def _remark(table: Table, message: str, line: int | None) -> Remark | None:
    for pattern, sentence, kinds in table:
        if found := re.search(pattern, message):
            name = next(filter(None, found.groupdict().values()), "")
            return Remark(
                tr(sentence, name=name, header=HEADERS.get(name)), line, try_first=kinds, name=name
            )
    return None


def _diagnostics(source: Source, output: str, level: str) -> Iterator[tuple[int, str]]:
    """Yield the line and the text of each of a compiler's errors or warnings."""
    start = rf"(?m)^{re.escape(copy_name(source))}:(\d+):(?:\d+:)? (?:fatal )?{level}: "
    # Java gives the name that it could not find a few lines further down.
    for found in re.finditer(start + r"(.*(?:(?:\n.*){2}\n +symbol:.*)?)", output):
        yield int(found[1]), found[2]


def from_compile_error(source: Source, output: str) -> Remark | None:
    if source.language == "Python":
        line = re.search(r"line (\d+)", output)
        return _remark(_ERRORS, output.strip().rpartition("\n")[2], line and int(line[1]))
    return next(
        (_remark(_ERRORS, text, line) for line, text in _diagnostics(source, output, "error")), None
    )


def from_warnings(source: Source, output: str) -> list[Remark]:
    remarks = (
        _remark(_WARNINGS, text, line) for line, text in _diagnostics(source, output, "warning")
    )
    return list({remark.line: remark for remark in remarks if remark}.values())


def from_crash(source: Source, errors: str) -> Remark | None:
    """Read a sanitizer's report, or a traceback."""
    lines = re.findall(rf"""\b{re.escape(copy_name(source))}(?::|", line )(\d+)""", errors)
    if source.language == "Python":  # It gives the innermost call, and the error, last.
        lines, errors = lines[::-1], errors.strip().rpartition("\n")[2]
    # A sanitizer's report ends with a key to all the kinds of fault that it knows.
    return _remark(_FAULTS, errors.partition("Shadow bytes")[0], int(lines[0]) if lines else None)


def as_shown(source: Source, output: str) -> str:
    """Give the copy its own name back, and leave out the folders of this computer."""
    output = output.replace(os.path.dirname(source.path) + os.sep, "") if source.path else output
    text = re.sub(
        r"""(?:[A-Z]:[/\\][^"\n:]*|(?<![\w<])\.{0,2}/[^"\n:<> ]*)[/\\](?=[^/\\\s]+[":])""",
        "",
        output,
    )
    return re.sub(rf"\b{re.escape(copy_name(source))}\b", lambda _: source.name, text)


def first_errors(source: Source, output: str) -> str:
    for line in filter(PAUSE.search, source.text.split("\n")):  # The copy had its pause taken out.
        output = output.replace(PAUSE.sub(r"\1", line), line)
    output = re.sub(r"(?m)^(In file included| +) from .*\n", "", output)
    lines = as_shown(source, output).splitlines()
    start = next((at for at, line in enumerate(lines) if re.search(r"\berror: ", line)), 0)
    return "\n".join(line[:200].expandtabs() for line in lines[start : start + 12])
