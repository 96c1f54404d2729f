"""The slow line is measured, and the advice that goes with it is enough."""

import re
from dataclasses import replace
from types import SimpleNamespace

import pytest

from tests.support import case_text
from tests.verify.judge.programs import FILES, FLOAT_QUOTA, bucket, resort
from tests.verify.judge.support import SHRINKING, TESTS, TIMED, case, prepared, run_of
from verify.judge.advice.programs import lesson_program
from verify.judge.advice.remedies import remedy
from verify.judge.conclusions.findings import Role
from verify.judge.evidence.slowness import _growth, detect
from verify.judge.render.wording import all_notes, line_shown
from verify.judge.running.jobs import MB, Breach, Limits
from verify.judge.source import languages
from verify.judge.source.languages import language_of
from verify.problem.cases import SAMPLE_CASES, Case


def advice_for(judge, source, name):
    """Return the report, and its one finding about a measured line, joined to the advice."""
    report = judge(source, name, **TIMED)
    [finding] = [finding for finding in report.findings if finding.lines]
    assert report.mistakes == ["too-slow"]
    assert re.match(r"This (line|loop) takes \d+% of the time", finding.sentence)
    for idea in (each for each in report.findings if each.role is Role.IDEA):
        finding = replace(finding, sentence=f"{finding.sentence} {idea.sentence}", code=idea.code)
    return report, finding


@pytest.mark.slow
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
    report, finding = advice_for(judge, *case(name))
    assert finding.lines[0] in lines
    assert re.search(said, finding.sentence)
    assert line_shown(report, finding).startswith(f"Your line {finding.lines[0]}: ")
    assert "On inputs like test 2, the largest size seen to fit" in " ".join(all_notes(report))
    language = language_of(name)
    assert finding.code in [
        lesson_program(each, language) for each in (language.usual_approach, "cursor")
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    "body",
    [
        "tree.insert(-x); x = -*next(tree.begin(), k - 1);",
        "tree.insert(-x); for (int each : tree) if (x = -each, !--k) break;",
    ],
    ids=["call", "loop"],
)
def test_of_several_statements_on_a_line_the_slow_one_is_taken(judge, body):
    _, finding = advice_for(judge, case_text("one-line-body.cpp").replace("BODY", body), "a.cpp")
    assert (finding.lines, finding.topic in ("", GROWS, INNER_LOOP)) == ((14,), True)
    assert finding.sentence.startswith("This loop") == ("for (" in body)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "lines", "unsaid"),
    [
        ("one-comprehension.py", [3], "printed"),
        ("called-scan.py", [5, 6, 7], "If this line"),
        ("sums-in-print.py", [6], "printed"),
    ],
)
def test_pythons_short_forms_get_their_line(judge, name, lines, unsaid):
    _, finding = advice_for(judge, *case(name))
    assert (finding.lines[0] in lines, unsaid in finding.sentence) == (True, False)


GROWS = "The work grows with every new score."
INNER_LOOP = "An inner loop runs many times for every score."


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
    falling = (SimpleNamespace(execution=SimpleNamespace(seconds=seconds)) for seconds in down)
    runner = SimpleNamespace(limits=TIMED["limits"], run=lambda case: next(falling))
    runner.within = lambda seconds: runner
    growth = _growth(runner, TESTS[10].case, dict(zip((1, 100, 200, 400), [0, *up], strict=True)))
    slow = prepared(case_text("slow-scan.py"), languages.PYTHON)
    reason, advice = remedy(slow, slow.code.all("for_statement")[-1], growth)
    assert (reason, idea in advice.sentence) == (topic, True)
    assert (growth is not None) == (topic == GROWS)  # A low figure could contradict the reason.


def assert_scores_100(grade, source, name):
    report = grade(source, name, tests=TIMED["tests"])
    assert (report.score, report.verdict, report.compile_error) == (100, "AC", None)


def test_a_needless_line_is_only_deleted(judge, grade):
    source, name = case("debug-line-in-the-scan.cpp")
    _, finding = advice_for(judge, source, name)
    assert (finding.lines, finding.code) == ((16,), "")
    assert "Delete this statement, and keep the rest." in finding.sentence
    lines = source.split(b"\n")
    assert_scores_100(grade, b"\n".join(lines[:15] + lines[16:]), name)


COPYING_CPP = bucket(
    top="#include <string>\nstd::string out;",
    show='\nout = out + std::to_string(s) + " ";\n',
    end="puts(out.c_str());",
)
COPYING_CPP_WITH_FILES = (
    COPYING_CPP.replace("#include <string>", "#include <string>\n#include <fstream>")
    .replace("int main() {", 'int main() { freopen("live.in", "r", stdin);')
    .replace("puts(out.c_str());", 'std::ofstream("live.out") << out;')
)
JAVA_WITH_FILES = (
    case_text("SlowStreams.java")
    .replace("args) {", 'args) throws Exception { var file = new java.io.PrintStream("live.out");')
    .replace("System.in", 'new java.io.File("live.in")')
    .replace("System.out", "file")
)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "name", "said", "followed"),
    [
        (
            case_text("copies-its-answer.py"),
            "a.py",
            "out.append(s)",
            {"out = out + [won[0]]": "out.append(won[0])"},
        ),
        (
            COPYING_CPP,
            "a.cpp",
            'printf("%d ", s)',
            {'out = out + std::to_string(s) + " ";': 'printf("%d ", s);'},
        ),
        (
            case_text("SlowStreams.java"),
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
        (
            case_text("slow-with-files.py"),
            "a.py",
            'print(*out, file=open("live.out", "w"))',
            {
                "ans = []": "out = []",
                "ans = ans + [str(top[0])]": "out.append(top[0])",
                'fout.write(" ".join(ans))': 'print(*out, file=open("live.out", "w"))',
            },
        ),
        (
            COPYING_CPP_WITH_FILES,
            "a.cpp",
            FILES.replace("; ", "; and ").strip(),
            {
                "int main() {": f"int main() {{ {FILES}",
                'out = out + std::to_string(s) + " ";': 'printf("%d ", s);',
                'std::ofstream("live.out") << out;': "",
            },
        ),
        (
            JAVA_WITH_FILES,
            "a.java",
            "This Fast opens live.in and live.out",
            {
                'Scanner in = new Scanner(new java.io.File("live.in"));': "",
                "in.nextInt()": "Fast.nextInt()",
                'file.printf("%d ", won.peek());\n        }': (
                    'Fast.out.append(won.peek() + " "); } System.out.println(Fast.out);'
                ),
            },
        ),
    ],
    ids=["Python", "C++", "Java", "Python with files", "C++ with files", "Java with files"],
)
def test_slow_reading_or_printing_keeps_the_rest_of_the_program(
    judge, grade, source, name, said, followed
):
    _, finding = advice_for(judge, source, name)
    assert "Change only the lines that read and print" in finding.sentence
    assert said in finding.sentence
    for old, new in followed.items():
        assert old in source
        source = source.replace(old, new)
    assert_scores_100(grade, source + finding.code, name)


@pytest.mark.slow
def test_a_slow_program_gets_extra_inputs_and_is_measured(judge):
    report = judge(
        resort(FLOAT_QUOTA), tests=[TESTS[0], TESTS[17]], limits=Limits(0.5, 256 * MB), **SHRINKING
    )
    assert [test.verdict for test in report.tests] == ["AC", "TLE"]
    assert (report.verdict, report.mistakes) == ("WA", ["float-quota", "too-slow"])
    assert report.counterexample.case.text == f"50 58\n{'1 ' * 28}{'0 ' * 21}0\n"
    assert re.search(r"like test 2, .* n = [\d,]+\.", all_notes(report)[-3])
    assert "std::sort" in report.source.line(report.lines[0])


def test_slowness_on_extra_inputs_alone_is_only_a_note():
    passed = run_of(SAMPLE_CASES[0], SAMPLE_CASES[0].answer)
    late = [run_of(Case((0,) * count, 50), b"", breach=Breach.CPU) for count in (9000, 5000)]
    [finding] = detect(SimpleNamespace(tests=[passed], runs=[passed, *late]))
    assert finding.role is Role.NOTE
    assert "n = 5,000" in finding.sentence
