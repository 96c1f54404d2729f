"""The table of supported languages."""

from dataclasses import dataclass, replace
from pathlib import PurePath


@dataclass(frozen=True, eq=False)
class Language:
    name: str
    suffixes: tuple[str, ...]  # The first is the contest's.
    grammar: str  # tree-sitter's name for it.

    # How it is built and run.
    is_native: bool  # It has a preprocessor, takes `--compile-flags`, and can be sanitized.
    flags: tuple[str, ...]
    empty_program: str  # It must run, or else the tools are broken.
    run_price: float  # Seconds, a few times what an ordinary program needs on a short input.
    place_statement: str  # A statement that tells the sampler where the program is.

    # How an edit is spelt.
    has_std: bool  # The C++ library.
    declares_variables: bool
    statement_end: str
    divide: str
    max_name: str  # Empty if `max` is not always there.
    highest_first: str  # The argument that turns a sort round, if there is one.
    often_missing: tuple[str, ...]

    # What a slow program is offered.
    usual_approach: str

    def __str__(self) -> str:
        return self.name


CPP = Language(
    name="C++",
    suffixes=(".cpp", ".cc", ".cxx", ".c++"),
    grammar="cpp",
    is_native=True,
    flags=("-O2", "-std=c++14"),
    empty_program="#include <cstdio>\nint main() { int *volatile one = new int; delete one; }\n",
    run_price=0.01,
    place_statement="live_award_place = {};",
    has_std=True,
    declares_variables=True,
    statement_end=";",
    divide="/",
    max_name="",
    highest_first="{greater}",
    often_missing=(";", "\n}"),
    usual_approach="bucket",
)
C = replace(
    CPP,
    name="C",
    suffixes=(".c",),
    grammar="c",
    flags=("-O2", "-std=gnu11"),
    empty_program="#include <stdio.h>\nint main(void) { return 0; }\n",
    has_std=False,
    highest_first="",
)
JAVA = replace(
    C,
    name="Java",
    suffixes=(".java",),
    grammar="java",
    is_native=False,
    flags=(),
    empty_program="public class Main { public static void main(String[] args) {} }\n",
    run_price=0.3,
    place_statement="LiveAward.place = {};",
    max_name="Math.max",
)
PYTHON = Language(
    name="Python",
    suffixes=(".py",),
    grammar="python",
    is_native=False,
    flags=(),
    empty_program="",
    run_price=0.04,
    place_statement="live_award_place({})",
    has_std=False,
    declares_variables=False,
    statement_end="",
    divide="//",
    max_name="max",
    highest_first="reverse=True",
    often_missing=(":", ")"),
    usual_approach="heaps",
)
LANGUAGES = (C, CPP, JAVA, PYTHON)

# A program that was built elsewhere. Its source is empty.
EXECUTABLE = replace(C, name="executable", suffixes=(".exe",), is_native=False, flags=())

_BY_SUFFIX = {suffix: language for language in LANGUAGES for suffix in language.suffixes}
# After a language's own suffix, these mean that the file is no longer a source.
_BUILT = (".exe", ".o", ".obj", ".out", ".class")
_PACKED = (".zip", ".rar", ".docx", ".pdf", ".png", ".jpg")


def language_of(name: str) -> Language | None:
    """Go by the suffix. One more may follow it, as Notepad and some judges add one.

    >>> print(language_of("Live.CPP"), language_of("live.py.txt"), language_of("live.cpp.exe"))
    C++ Python None
    """
    suffixes = PurePath(name.lower()).suffixes[:-3:-1]
    if suffixes and suffixes[0] in _BUILT + _PACKED:
        return None
    return next((_BY_SUFFIX[suffix] for suffix in suffixes if suffix in _BY_SUFFIX), None)


def is_header(name: str) -> bool:
    return name.lower().endswith((".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", ".ipp", ".tpp"))
