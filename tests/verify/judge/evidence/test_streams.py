import pytest

from tests.verify.judge.programs import FILES, PYTHON, C, bucket
from verify.judge.conclusions.findings import Role
from verify.judge.render.wording import all_notes
from verify.problem.cases import SAMPLE_CASES

READ_OR_STOP = 'if (scanf("%d %d", &n, &w) != 2) return 0;'
GUARDED = f"\n#ifndef ONLINE_JUDGE\n{FILES}\n#endif\n"


@pytest.mark.parametrize(
    ("start", "io", "score", "note"),
    [
        (FILES, None, 100, "It uses live.in and live.out"),
        (FILES, "files", 100, None),
        (f"// {FILES}", None, 100, None),
        (GUARDED, None, 100, "ONLINE_JUDGE defined"),
        (GUARDED, "files", 100, None),
        (FILES, "stdio", 0, "--io stdio demands standard input and output"),
        ("", "files", 0, "--io files demands live.in and live.out"),
        (FILES.replace("live.out", "Live.out"), None, 0, "writes to 'Live.out'"),
        (FILES.replace("live.in", "lvie.in"), None, 0, "opens 'lvie.in'"),
        (FILES.split(";")[0] + ";", None, 0, "reads live.in, but writes standard output."),
    ],
)
def test_streams_and_files(judge, start, io, score, note):
    source = bucket(start=start).replace('scanf("%d %d", &n, &w);', READ_OR_STOP)
    report = judge(source, io=io, extra=SAMPLE_CASES)
    assert report.score == score
    sentences = all_notes(report)
    assert note in sentences[0] if note else sentences == []
    assert len(report.mistakes) == (score == 0)


WRONG_C = C.replace("k > 0", "k > 1")
WRONG_PYTHON = PYTHON.replace("[-max", "[1 - max")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "source"),
    [
        (
            "a.c",
            WRONG_C.replace("int n,", 'if (getenv("LOCAL")) freopen("a", "r", stdin);\nint n,'),
        ),
        (
            "a.c",
            WRONG_C.replace("int n,", '\n#if 0\nfreopen("Live.in", "r", stdin);\n#endif\nint n,'),
        ),
        ("a.c", WRONG_C + 'void show(void) { printf("%d", seen); }\n'),
        ("a.c", WRONG_C.replace("seen[x]++;", 'seen[x]++; if (n < 0) scanf("%d", x);')),
        ("a.cpp", bucket("1 + p * w / 100", top="int unused() { rand(); }")),
        ("a.py", 'import sys\ntry: sys.stdin = open("in")\nexcept OSError: pass\n' + WRONG_PYTHON),
        ("a.py", 'log = open("log.txt", "w")\n' + WRONG_PYTHON),
    ],
    ids=["guard", "preprocessor", "function", "branch", "return", "caught", "log"],
)
def test_code_that_does_no_harm_is_not_blamed_even_with_no_search(judge, name, source):
    header = "#include <stdlib.h>\n" if name == "a.c" else ""
    report = judge(header + source, name, extra=SAMPLE_CASES)
    blamed = [each for each in report.findings if each.lines and each.role is not Role.ALSO_SEEN]
    assert (report.verdict, blamed, report.warnings) == ("WA", [], [])
    assert not {"wrong-file-name", "misused-io", "missing-return"} & set(report.mistakes)
