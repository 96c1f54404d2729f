"""Each kind of edit has a program that it mends, in a way that no other kind would."""

import pytest

from tests.benchmarks.faulty import RIGHT
from tests.verify.judge.conftest import PLAIN, new_lines
from tests.verify.judge.programs import PRINT, C
from verify.judge.advice.catalogue import MISTAKES
from verify.judge.mend.steps import KINDS

pytestmark = pytest.mark.compiler

SCAN = "while (k > 0) k -= seen[--s];"
PROGRAMS = RIGHT | {
    "short.c": C,
    "long.c": C.replace('"%d ", s', '"%lld ", (long long) s'),
    "streams.cpp": """#include <cstdio>
#include <iostream>
int n, w, x, seen[601];
int cutoff(int k) {
    int s = 601;
    while (k > 0) k -= seen[--s];
    return s;
}
int main() {
    freopen("live.in", "r", stdin);
    freopen("live.out", "w", stdout);
    std::ios::sync_with_stdio(false);
    std::cin >> n >> w;
    for (int p = 1; p <= n; p++) {
        std::cin >> x;
        seen[x]++;
        std::cout << cutoff(std::max(1, p * w / 100)) << ' ';
    }
}
""",
    "insort.py": """from bisect import insort
n, w = map(int, input().split())
a = list(map(int, input().split()))
b = []
for p in range(1, n + 1):
    insort(b, a[p - 1])
    k = max(1, p * w // 100)
    print(b[-k], end=" ")
""",
}

# By kind: a right program, a piece of it, the fault put in its place, and the mistakes to name.
# The edit must give the right program's lines back, unless other lines follow.
CASES = {
    "file_names": ("files.cpp", '"live.out"', '"live.ans"', "wrong-file-name"),
    "closings": ("streams.cpp", "    }\n}", "    }\nfclose(stdout);\n}", "too-few-numbers", ""),
    "commas": ("streams.cpp", ">> n >> w", ">> n, w", "misused-io"),
    "formats": ("short.c", '"%d", &x', '"%f", &x', "misused-io"),
    "windows_formats": ("long.c", "%lld", "%I64d", "misused-io"),
    "ampersands": ("short.c", '"%d", &x', '"%d", x', "misused-io"),
    "assignments": ("bucket.c", "total >= k", "total = k", "wrong-word"),
    "loop_steps": ("short.c", " p++", " ", "too-many-numbers"),
    "huge_arrays": ("bucket.cpp", "605", "1000000000", "array-too-large", "int t[100005],n,w;"),
    "endings": ("short.c", "return 0", "return 7", "bad-ending"),
    "tabs": ("insort.py", "    print", "\tprint", "compile-error"),
    "library_names": ("streams.cpp", "#include <iostream>\n", "", "compile-error",
                      "#include <iostream>\n#include <cstdio>"),
    "addresses": ("heaps.cpp", "<< xiao.top()", "<< &xiao.top()", "misused-io"),
    "returns": ("streams.cpp", "    return s;\n", "", "missing-return",
                "while (k > 0) k -= seen[--s];\n    return s;"),
    "comparisons": ("bucket.c", "total >= k", "total == k", "wrong-word"),
    "array_sizes": ("files.cpp", "cnt[601]", "cnt[60]", "outside-array"),
    "minimum": ("insort.py", "max(1, p * w // 100)", "(w * p) // 100", "no-minimum-winner",
                "k = max(1, (w * p) // 100)"),
    "quotas": ("insort.py", "p * w // 100", "int(p * (w / 100))", "float-quota"),
    "separators": ("insort.py", ', end=" "', "", "wrong-layout"),
    "extra_words": ("insort.py", "w = map(int, input(", 'w = map(int, input("n"', "debug-output"),
    "sort_ranges": ("sorting.cpp", "a+1,a+i+1", "a,a+i", "sort-range"),
    "off_by_one": ("files.cpp", "(i + 1) * w", "(i + 2) * w", "count-off-by-one"),
    "sort_orders": ("sorting.py", "reverse=True", "", "kth-lowest"),
    "starting_values": ("bucket.c", " = {0};", ";", "unset-value"),
    "resets": ("bucket.c", "        total = 0;\n", "", "unset-value",
               "total = 0;\n        for (j = 600; j >= 0; j--) {"),
    "types": ("short.c", "int seen", "char seen", "wrong-type"),
    "conversions": ("insort.py", "list(map(int, input().split()))", "input().split()",
                    "compared-as-text"),
    "one_line_of_scores": ("insort.py", "list(map(int, input().split()))",
                           "[int(input()) for _ in range(n)]", "misused-io"),
    "stray_semicolons": ("bucket.c", ">= k) break", ">= k); break", "misplaced-statement"),
    "missing_statements": ("heaps.cpp", "            da.pop();\n", "", "misplaced-statement",
                           "xiao.push(da.top());\n            da.pop();"),
    "operators": ("bucket.c", "total += tong", "total = tong", "wrong-word"),
    "signs": ("heaps.py", "(lose, -heapq", "(lose, heapq", "wrong-word"),
    "constants": ("bucket.c", "j = 600", "j = 100", "wrong-word"),
    "swapped_names": ("short.c", "&n, &w", "&w, &n", "wrong-word"),
    "braces": ("bucket.c", "if (total >= k) break;", "if (total >= k) x = j; break;",
               "misplaced-statement", "if (total >= k) { x = j; break; }"),
    "indentation": ("heaps.py", "    ans.append", "        ans.append", "too-few-numbers"),
    "other_ends": ("insort.py", "b[-k]", "b[k - 1]", "kth-lowest"),
    "orders": ("short.c", f"{SCAN}\n        {PRINT}", f"{PRINT}\n        {SCAN}",
               "misplaced-statement", "", f"{SCAN}\n        {PRINT}"),
    "stray_statements": ("short.c", "    return 0;", '    printf("%d", n);\n    return 0;',
                         "too-many-numbers", ""),
    "variables": ("bucket.c", "tong[x] +=", "tong[w] +=", "wrong-word"),
    "stray_characters": ("short.c", "seen[x]++;", "seen【x】++；", "compile-error"),
    "headers": ("files.cpp", "#include <cstdio>", "#include <cstdlo>", "compile-error"),
    "name_clashes": ("short.c", "seen", "puts", "compile-error", "int my_puts[601];",
                     "my_puts[x]++;", "while (k > 0) k -= my_puts[--s];"),
    "spellings": ("short.c", "seen[x]++", "sen[x]++", "compile-error"),
    "missing_marks": ("short.c", "seen[x]++;", "seen[x]++", "compile-error"),
}  # fmt: skip


def test_every_kind_has_a_case_and_mends_known_mistakes():
    assert sorted(kind.find.__name__ for kind in KINDS) == sorted(CASES)
    assert {slug for kind in KINDS for slug in kind.mends} <= set(MISTAKES)


@pytest.mark.parametrize("kind", CASES)
def test_the_kind_mends_its_program(judge, kind):
    name, right, wrong, mistakes, *lines = CASES[kind]
    report = judge(PROGRAMS[name].replace(right, wrong), name, **PLAIN)
    assert sorted(report.mistakes) == mistakes.split()
    edited = new_lines(report)
    original = PROGRAMS[name].split("\n")
    assert edited
    assert list(edited.values()) == (lines or [original[line - 1].strip() for line in edited])
