"""Helps an edit use the C++ library, by adding a header or `std::` where needed."""

from verify.judge.source.changes import Change, Splice
from verify.judge.source.syntax import Code


def including(code: Code, header: str) -> Change:
    """`header` is C++'s name for it, such as "cstdio"."""
    if not code.language.has_std:
        header = f"{header[1:]}.h"
    has_it = f"<{header}>".encode() in code.data or b"bits/stdc++.h" in code.data
    at = next((node.start_byte for node in code.all("preproc_include")), 0)
    return [] if has_it else [Splice(at, at, f"#include <{header}>\n")]


def has_library(code: Code) -> bool:
    """Tell whether it has one of the large headers, which bring `max` and `greater`."""
    return any(
        f"<{header}".encode() in code.data
        for header in ("bits", "iostream", "queue", "vector", "set", "map")
    )


def in_std(code: Code, name: str) -> str:
    return name if b"using namespace std" in code.data else f"std::{name}"
