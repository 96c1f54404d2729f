"""The slow line is measured, its advice goes by what that line shows, and the advice is enough."""

import re
from dataclasses import replace
from types import SimpleNamespace

import pytest

from tests.benchmarks.faulty import RIGHT
from tests.verify.judge.conftest import PLAIN, TESTS, new_lines
from tests.verify.judge.programs import PYTHON, bucket
from tests.verify.judge.test_warnings import case
from verify.judge.advice.remedies import remedy
from verify.judge.conclusions.findings import Role
from verify.judge.evidence.slowness import _growth
from verify.judge.render.story import all_notes, line_shown, to_go_over
from verify.judge.running.jobs import MB, Limits
from verify.judge.source import languages
from verify.judge.source.files import Source
from verify.judge.source.languages import language_of

pytestmark = pytest.mark.compiler

OPTIONS = {"tests": [TESTS[0], TESTS[17]], "limits": Limits(0.3, 256 * MB)}
GROWS = "The work grows with every new score."
INNER_LOOP = "An inner loop runs many times for every score."


def advice_for(judge, source, name):
    """Return the report, and its one finding about a measured line, joined to the advice."""
    report = judge(source, name, **OPTIONS)
    [finding] = [finding for finding in report.findings if finding.lines]
    assert report.mistakes == ["too-slow"]
    assert re.match(r"This (line|loop) takes \d+% of the time", finding.sentence)
    for idea in (each for each in report.findings if each.role is Role.IDEA):
        finding = replace(finding, sentence=f"{finding.sentence} {idea.sentence}", code=idea.code)
    return report, finding


def student(text, language, io="stdio"):
    source = Source("", "", language, text)
    return SimpleNamespace(source=source, code=source.code, runner=SimpleNamespace(io=io))


def assert_scores_100(judge, source, name, **changes):
    report = judge(source, name, tests=TESTS, **changes)
    assert (report.score, report.verdict, report.compile_error) == (100, "AC", None)


@pytest.mark.parametrize(
    ("name", "lines", "said"),
    [
        ("walks-a-multiset.cpp", [13], "quicker way"),
        ("counts-ranks.cpp", [7, 8, 9, 12, 13], "quicker way"),
        ("nth-element.cpp", [9], "If this line can do less"),
        ("sorting.cpp", [13], "sorted again.*add up the counts"),
        ("sorting.py", [6], "sorted again.*heapq.*negated.*move the highest of the rest back"),
        ("slow-scan.py", [7, 8, 9], "quicker way"),
    ],
)
def test_the_slow_line_and_a_whole_program_that_is_quick(judge, name, lines, said):
    report, finding = advice_for(judge, RIGHT.get(name) or case(name)[0], name)
    assert finding.lines[0] in lines
    assert re.search(said, finding.sentence)
    assert line_shown(report, finding).startswith(f"Your line {finding.lines[0]}: ")
    assert "On inputs like test 2, the largest size seen to fit" in " ".join(all_notes(report))
    assert_scores_100(judge, finding.code, name)


ONE_LINE_BODY = """#include <algorithm>
#include <cstdio>
#include <list>
#include <set>
using namespace std;
int n, w, x, k, j, sorted[100005];
list<int> chain;
multiset<int> tree;
int main() {
    scanf("%d %d", &n, &w);
    for (int p = 1; p <= n; p++) {
        scanf("%d", &x);
        k = max(1, p * w / 100);
        BODY
        printf("%d ", x);
    }
}
"""


@pytest.mark.parametrize(
    "body",
    [
        "tree.insert(-x); x = -*next(tree.begin(), k - 1);",
        "chain.insert(upper_bound(chain.begin(), chain.end(), -x), -x);"
        " x = -*next(chain.begin(), k - 1);",
        "for (j = p; j > 1 && sorted[j - 1] < x; j--) sorted[j] = sorted[j - 1] + !w;"
        " sorted[j] = x; x = sorted[k];",
        "tree.insert(-x); for (int each : tree) if (x = -each, !--k) break;",
    ],
    ids=["walk beside an insert", "insert into a linked list", "array called sorted", "range-for"],
)
def test_no_reason_is_given_that_the_slow_statement_does_not_show(judge, body):
    _, finding = advice_for(judge, ONE_LINE_BODY.replace("BODY", body), "a.cpp")
    assert (finding.lines, finding.topic in ("", GROWS, INNER_LOOP)) == ((14,), True)
    assert finding.sentence.startswith("This loop") == ("for (" in body)


START = "n, w, *a = map(int, open(0).read().split())\nseen = [0] * 601\n"
CALLED_SCAN = """def cutoff(x, k):
    seen[x] += 1
    for s in range(600, -1, -1):
        k -= seen[s]
        if k <= 0:
            return s
print(*[cutoff(x, max(1, p * w // 100)) for p, x in enumerate(a, 1)])"""
SUMS_IN_PRINT = """import bisect, itertools
for p, x in enumerate(a, 1):
    seen[600 - x] += 1
    print(600 - bisect.bisect_left(list(itertools.accumulate(seen)), max(1, p * w // 100)), end=" ")
"""


@pytest.mark.parametrize(
    ("source", "lines", "unsaid"),
    [
        ("print(*[sorted(a[:p])[-max(1, p * w // 100)] for p in range(1, n + 1)])", [3], "printed"),
        (CALLED_SCAN, [5, 6, 7], "If this line"),
        (SUMS_IN_PRINT, [6], "printed"),
    ],
    ids=["one comprehension", "loop called from a comprehension", "work inside print"],
)
def test_pythons_short_forms_get_their_line(judge, source, lines, unsaid):
    _, finding = advice_for(judge, START + source, "a.py")
    assert (finding.lines[0] in lines, unsaid in finding.sentence) == (True, False)


def test_an_insertion_into_an_array_is_said_to_move_the_scores():
    slow = student(PYTHON, languages.PYTHON)
    [place] = [node for node in slow.code.all("expression_statement") if b"insort" in node.text]
    assert remedy(slow, place, None)[0] == "The earlier scores are moved to make room."


@pytest.mark.parametrize(
    ("up", "down", "topic", "idea"),
    [
        ([0.03, 0.12, 0.48], [0.13, 0.03], GROWS, "heapq"),
        ([0.05, 0.1, 0.2], [0.1, 0.05], INNER_LOOP, "move the cutoff up"),
        ([0.05, 0.1, 0.4], [0.1, 0.05], INNER_LOOP, "move the cutoff up"),
        ([0.05, 0.16, 0.5], [0.25, 0.12], INNER_LOOP, "move the cutoff up"),
        ([0.005, 0.02, 0.08], [0.02, 0.005], INNER_LOOP, "move the cutoff up"),
    ],
    ids=["quadratic", "linear", "one slow run", "the computer slows down", "too short to time"],
)
def test_growth_is_claimed_only_where_every_time_agrees(up, down, topic, idea):
    later = (SimpleNamespace(execution=SimpleNamespace(seconds=seconds)) for seconds in down)
    runner = SimpleNamespace(limits=OPTIONS["limits"], run=lambda case: next(later))
    runner.within = lambda seconds: runner
    growth = _growth(runner, TESTS[10].case, dict(zip((1, 100, 200, 400), [0, *up], strict=True)))
    slow = student(case("slow-scan.py")[0].decode(), languages.PYTHON)
    reason, advice = remedy(slow, slow.code.all("for_statement")[-1], growth)
    assert (reason, idea in advice.sentence) == (topic, True)


@pytest.mark.parametrize("name", ["live.cpp", "live.c", "live.py", "live.java"])
def test_with_the_contests_files_the_program_opens_them(judge, name):
    _, finding = remedy(student("", language_of(name), "files"), None, None)
    assert_scores_100(judge, finding.code, name, io="files")


def test_a_needless_line_is_only_deleted(judge):
    source, name = case("debug-line-in-the-scan.cpp")
    _, finding = advice_for(judge, source, name)
    assert (finding.lines, finding.code) == ((16,), "")
    assert "Delete this statement, and keep the rest." in finding.sentence
    lines = source.split(b"\n")
    assert_scores_100(judge, b"\n".join(lines[:15] + lines[16:]), name)


COPYING_PYTHON = """import heapq
n, w, *scores = map(int, open(0).read().split())
won, rest, out = [], [], []
for p, x in enumerate(scores, 1):
    heapq.heappush(rest, -heapq.heappushpop(won, x))
    if len(won) < max(1, p * w // 100):
        heapq.heappush(won, -heapq.heappop(rest))
    out = out + [won[0]]
print(*out)
"""
COPYING_CPP = bucket(
    top="#include <string>\nstd::string out;",
    show='\nout = out + std::to_string(s) + " ";\n',
    end="puts(out.c_str());",
)


@pytest.mark.parametrize(
    ("source", "name", "said", "followed"),
    [
        (COPYING_PYTHON, "a.py", "out.append(s)", {"out = out + [won[0]]": "out.append(won[0])"}),
        (
            COPYING_CPP,
            "a.cpp",
            'printf("%d ", s)',
            {'out = out + std::to_string(s) + " ";': 'printf("%d ", s);'},
        ),
        (
            case("SlowStreams.java")[0].decode(),
            "a.java",
            'Fast.out.append(s + " ")',
            {
                "Scanner in = new Scanner(System.in);": "",
                "in.nextInt()": "Fast.nextInt()",
                'System.out.printf("%d ", won.peek());\n        }': (
                    'Fast.out.append(won.peek() + " "); } System.out.println(Fast.out);'
                ),
            },
        ),
    ],
    ids=["Python", "C++", "Java"],
)
def test_slow_reading_or_printing_keeps_the_rest_of_the_program(
    judge, source, name, said, followed
):
    _, finding = advice_for(judge, source, name)
    assert "Change only the lines that read and print" in finding.sentence
    assert said in finding.sentence
    for old, new in followed.items():
        assert old in source
        source = source.replace(old, new)
    assert_scores_100(judge, source + finding.code, name)


def test_a_program_that_is_slow_once_mended_gets_its_line_and_advice(judge):
    report = judge(*case("slow-once-mended.cpp"), **PLAIN | OPTIONS)
    assert (list(new_lines(report)), report.lines) == ([4], [4, 12])
    assert report.mistakes == ["size-limit", "too-slow"]
    assert any("int main" in finding.code for finding in report.findings)


def test_what_to_teach_tells_kinds_of_slowness_apart_and_counts_compile_errors(judge):
    sources = [RIGHT["sorting.py"], case("slow-scan.py")[0], "print(", "print(]", PYTHON[:-2]]
    topics = to_go_over([judge(source, "a.py", **OPTIONS) for source in sources])
    assert (
        topics[1][1] == "The program is too slow. The scores are sorted again after every new one."
    )
    assert [(slug, len(students)) for slug, _, students in topics] == [
        ("compile-error", 3),
        ("too-slow", 1),
        ("too-slow", 1),
    ]


def test_a_slow_program_that_no_edit_mends_gets_one_idea(judge):
    source = RIGHT["sorting.py"].replace("b[k-1]", "b[k-1] ^ 21")
    report = judge(source, "a.py", **PLAIN | OPTIONS | {"mend_budget": 0.01})
    assert "sorted again" in " ".join(all_notes(report))
    assert len([finding for finding in report.findings if finding.code]) == 1
