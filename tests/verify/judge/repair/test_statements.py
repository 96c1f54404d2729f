import pytest

from tests.verify.judge.programs import PRINT
from tests.verify.judge.repair.support import assert_fixes, kinds_in
from verify.judge.repair import statements
from verify.judge.source.languages import CPP, JAVA, PYTHON
from verify.judge.source.syntax import Code

SCAN = "while (k > 0) k -= seen[--s];"
# By kind: the arguments of `assert_fixes`.
FAULTS = {
    "starting_values": ("bucket.c", " = {0};", ";", "unset-value"),
    "loop_steps": ("short.c", " p++", " ", "too-many-numbers"),
    "resets": (
        "bucket.c", "        total = 0;\n", "", "unset-value",
        "total = 0;\n        for (j = 600; j >= 0; j--) {",
    ),
    "returns": (
        "streams.cpp", "    return s;\n", "", "missing-return",
        "while (k > 0) k -= seen[--s];\n    return s;",
    ),
    "endings": ("short.c", "return 0", "return 7", "bad-ending"),
    "missing_statements": (
        "heaps.cpp", "            da.pop();\n", "", "misplaced-statement",
        "xiao.push(da.top());\n            da.pop();",
    ),
    "bare_elses": (
        "bare-else.cpp", "else", "else", "wrong-word", "} else if ((int)winners.size() > places) {",
    ),
    "stray_semicolons": ("bucket.c", ">= k) break", ">= k); break", "misplaced-statement"),
    "braces": (
        "bucket.c", "if (total >= k) break;", "if (total >= k) x = j; break;",
        "misplaced-statement", "if (total >= k) { x = j; break; }",
    ),
    "indentation": ("heaps.py", "    ans.append", "        ans.append", "too-few-numbers"),
    "orders": (
        "short.c", f"{SCAN}\n        {PRINT}", f"{PRINT}\n        {SCAN}", "misplaced-statement",
        "", f"{SCAN}\n        {PRINT}",
    ),
    "stray_statements": (
        "short.c", "    return 0;", '    printf("%d", n);\n    return 0;', "too-many-numbers",
    ),
}  # fmt: skip


def test_every_kind_has_a_fault():
    assert kinds_in(statements) == {getattr(statements, kind) for kind in FAULTS}


@pytest.mark.parametrize("kind", FAULTS)
def test_the_kind_fixes_its_fault(kind):
    assert_fixes(getattr(statements, kind), *FAULTS[kind])


def test_a_loop_that_counts_down_gets_its_step_too():
    assert_fixes(statements.loop_steps, "bucket.c", " j--", " ", "never-ends")


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        (PYTHON, "if a > b:\n    f()\nelse:\n    g()\n", ["elif a < b"]),
        (JAVA, "class A { void f() { if (a < b) f(); else g(); } }", ["else if (a > b)"]),
        (CPP, "void f() { if (a <= b) f(); else g(); }", []),
        (CPP, "void f() { if (a < b) f(); else if (c) g(); }", []),
        (PYTHON, "if a > b:\n    x = c if d else e\n", []),
    ],
)
def test_only_a_bare_else_after_a_strict_comparison_gets_a_condition(language, text, expected):
    changes = statements.bare_elses.find(Code(text, language))
    assert [splice.new for [splice] in changes] == expected
