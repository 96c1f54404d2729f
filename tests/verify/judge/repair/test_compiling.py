"""These edits look where the compiler stopped, so each source is compiled once."""

import pytest

from tests.support import case_text
from tests.verify.judge.repair.support import assert_fixes, kinds_in, with_edits
from tests.verify.judge.support import told
from verify.judge.repair import compiling

# By kind: the arguments of `assert_fixes`.
FAULTS = {
    "stray_characters": ("short.c", "seen[x]++;", "seen【x】++；", "compile-error"),
    "tabs": ("insort.py", "    print", "\tprint", "compile-error"),
    "library_names": (
        "streams.cpp", "#include <iostream>\n", "", "compile-error",
        "#include <iostream>\n#include <cstdio>",
    ),
    "headers": ("files.cpp", "#include <cstdio>", "#include <cstdlo>", "compile-error"),
    "name_clashes": (
        "short.c", "seen", "puts", "compile-error", "int my_puts[601];", "my_puts[x]++;",
        "while (k > 0) k -= my_puts[--s];",
    ),
    "spellings": ("short.c", "seen[x]++", "sen[x]++", "compile-error"),
    "missing_punctuation": ("short.c", "seen[x]++;", "seen[x]++", "compile-error"),
}  # fmt: skip


def one_standard(name):
    """Or else a source that does not compile is tried under three newer standards."""
    return {"compile_flags": ("-std=c++14",)} if name.endswith(".cpp") else {}


def test_every_kind_has_a_fault():
    assert kinds_in(compiling) == {getattr(compiling, kind) for kind in FAULTS}


@pytest.mark.parametrize("kind", FAULTS)
def test_the_kind_fixes_its_fault(grade, kind):
    name, right, wrong, *_ = FAULTS[kind]
    errors = grade(case_text(name).replace(right, wrong), name, **one_standard(name)).findings
    assert_fixes(getattr(compiling, kind), *FAULTS[kind], findings=errors)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("bucket.cpp", "cout", "cuot"),
        ("bucket.cpp", "namespace std", "namespace sdt"),
        ("bucket.cpp", "main", "mian"),
        ("bucket.c", "scanf", "scanf_s"),
        ("heaps.cpp", "push", "psuh"),
        ("heaps.py", "append", "apend"),
    ],
)
def test_a_misspelt_name_is_fixed_wherever_it_stands(judge, name, right, wrong):
    source = case_text(name).replace("bits/stdc++.h", "iostream")
    report = judge(source.replace(right, wrong), name, extra=(), **one_standard(name))
    lines = {at: line.strip() for at, line in enumerate(source.split("\n"), 1) if right in line}
    sentence, _ = told(with_edits(report, (compiling.spellings, lines)))
    assert f"{wrong.split()[-1]} is not known here" in sentence
