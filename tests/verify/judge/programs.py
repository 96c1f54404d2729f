"""Programs such as students write. Most are one correct program with one part changed."""

from tests.support import case_text

QUOTA = "std::max(1, p * w / 100)"
PRINT = 'printf("%d ", s);'
FILES = 'freopen("live.in", "r", stdin); freopen("live.out", "w", stdout);'
HEADERS = "#include <cstdio>\n#include <cstdlib>\n#include <algorithm>"


def bucket(quota=QUOTA, show=PRINT, start="", step="", end="", top="", scan="s = 600; s >= 0; s--"):
    return f"""{HEADERS}
{top}
int seen[601];
int main() {{
    {start}
    int n, w;
    scanf("%d %d", &n, &w);
    for (int p = 1; p <= n; p++) {{
        int x;
        scanf("%d", &x);
        seen[x]++;
        {step}
        int k = {quota}, total = 0;
        for (int {scan}) {{
            total += seen[s];
            if (total >= k) {{ {show} break; }}
        }}
    }}
    {end}
}}
"""


def resort(quota=QUOTA):
    return f"""{HEADERS}
#include <functional>
int a[100005];
int main() {{
    int n, w;
    scanf("%d %d", &n, &w);
    for (int p = 1; p <= n; p++) {{
        scanf("%d", &a[p]);
        std::sort(a + 1, a + p + 1, std::greater<int>());
        int k = {quota};
        printf("%d ", a[k]);
    }}
}}
"""


PYTHON, C, JAVA = map(case_text, ("one-list.py", "short.c", "Award.java"))


def with_macro(body, step):
    """Return a right program that takes this step after each score, in which `X` is a macro."""
    top = f"#include <stdlib.h>\n#include <time.h>\n#define X {body}\n"
    return top + C.replace('printf("%d ", s);', f'{step}\n        printf("%d ", X);')


FLOAT_QUOTA = "std::max(1, (int)(p * (w / 100.0)))"

# The source, the mistakes that it must be given, and the longest counterexample allowed.
WRONG = {
    "double": (bucket(FLOAT_QUOTA), ["float-quota"], 50),
    "hundredth": (bucket("std::max(1, (int)(p * 0.01 * w))"), ["float-quota"], 58),
    "float": (bucket("std::max(1, (int)(p * (w / 100.0f)))"), ["float-quota"], 75),
    "no-max-bucket": (bucket("p * w / 100"), ["no-minimum-winner"], 1),
    "no-max-silent": (bucket("p * w / 100", show=f"if (k) {PRINT}"), ["no-minimum-winner"], 1),
    "no-max-first": (
        bucket(
            "p * w / 100",
            top="int first;",
            step="if (p == 1) first = x;",
            show='printf("%d ", k ? s : first);',
        ),
        ["no-minimum-winner"],
        2,
    ),
    "two-bugs": (bucket("p * (w / 100.0)"), ["float-quota", "no-minimum-winner"], 1),
    "ceil": (bucket("(p * w + 99) / 100"), ["ceiling-quota"], 2),
    "round": (bucket("std::max(1, (int)(p * w / 100.0 + 0.5))"), ["rounded-quota"], 2),
    "divides": (bucket("std::max(1, p / 100 * w)"), ["divides-first"], 3),
    "no-percent": (bucket(step="w = 0;"), ["percent-ignored"], 3),
    "from-n": (bucket("std::max(1, n * w / 100)"), ["quota-from-n"], 3),
    "from-zero": (bucket("std::max(1, (p - 1) * w / 100)"), ["count-off-by-one"], 3),
    "next-place": (bucket(f"{QUOTA} + 1"), ["rank-off-by-one"], 1),
    "lowest": (bucket(scan="s = 0; s <= 600; s++"), ["kth-lowest"], 2),
    "as-text": (
        bucket(
            top="#include <string>\n#include <vector>\nstd::vector<std::string> words;",
            step="words.push_back(std::to_string(x)); std::sort(words.rbegin(), words.rend());",
            show='printf("%s ", words[k - 1].c_str());',
        ),
        ["compared-as-text"],
        2,
    ),
    "old-total": (bucket(top="int total;").replace(", total = 0", ""), ["total-not-reset"], 2),
    "ties": (bucket(step="seen[x] = 1;"), ["ties-merged"], 3),
    "no-zero": (bucket(scan="s = 600; s > 0; s--"), ["zero-missed"], 1),
    "no-600": (bucket(scan="s = 599; s >= 0; s--"), ["top-score-missed"], 1),
    "late": (
        bucket(top="int last = -1;", step="seen[x]--; if (last >= 0) seen[last]++; last = x;"),
        ["one-step-late"],
        1,
    ),
    "in-advance": (
        resort().replace(
            'scanf("%d", &a[p]);\n        std::sort(a + 1, a + p + 1',
            'for (int i = 1; p == 1 && i <= n; i++) scanf("%d", &a[i]);\n'
            "        std::sort(a + 1, a + n + 1",
        ),
        ["sorted-in-advance"],
        2,
    ),
    "unsorted": (resort().replace("std::sort", "// std::sort"), ["never-sorted"], 2),
    "no-refill": (
        bucket(
            top="#include <queue>\nstd::priority_queue<int> top;",
            show='top.push(-x); if (top.size() > k) top.pop(); printf("%d ", -top.top());',
        ),
        ["heap-not-refilled"],
        3,
    ),
    "per-line": (bucket(show='printf("%d\\n", s);'), ["wrong-layout"], 2),
    "debug": (bucket(show='printf("k=%d %d ", k, s);'), ["debug-output"], 1),
    "silent": (bucket(show=""), ["no-output"], 1),
    "one-short": (bucket(show=f"if (p < n) {PRINT}"), ["too-few-numbers"], 1),
    "no-break": (bucket().replace("break;", ""), ["too-many-numbers"], 1),
    "debug-lines": (bucket(step='printf("%d %d\\n", p, x);'), ["debug-output"], 1),
    "one-extra": (bucket(end='printf("0");'), ["too-many-numbers"], 1),
    # These resemble a known mistake, and must not be given its name.
    "odd-score": (bucket(show='printf("%d ", s == 599 ? 598 : s);'), [], 1),
    "odd-start": (bucket(show='printf("%d ", p == 1 ? 0 : s);'), [], 1),
    "odd-quota": (bucket(f"{QUOTA} - (p == 50 && w == 58)"), [], 50),
}
