import csv
import html
import json
import os
import re
import shlex

import pytest

from tests.support import (
    CASES,
    INPUTS,
    LESSONS,
    ROOT,
    SAMPLE,
    posix_only,
    require,
    solver,
    verifier,
)
from tests.verify.judge.conftest import TESTS, check_unconfined, write
from tests.verify.judge.programs import FILES, FLOAT_QUOTA, PYTHON, bucket, resort
from verify.judge.handins.inputs import read_tests

pytestmark = pytest.mark.compiler


def test_a_student_gets_a_report_and_a_command_that_replays_it(tmp_path):
    require("g++")
    write(tmp_path, {"-my live.cpp": bucket(FLOAT_QUOTA)})
    result = verifier("check", "-my live.cpp", "--compile-flags", "-O1", cwd=tmp_path)
    assert result.returncode == 1
    for words in ("wrong answer (WA)", "50 * 58 / 100 = 29", "(float-quota)", "p * w / 100"):
        assert words in result.stdout
    lead = result.stdout.splitlines()[:9]
    assert re.fullmatch(r"./-my live.cpp: \d+ out of 100, wrong answer .WA.", lead[0])
    assert re.fullmatch(r"Tests +[.W]{20} +\d+ of 20 passed; at most \d.\d\d s, \d+ MB", lead[1])
    assert lead[4].startswith("Line 15: The quota is computed in floating point. A computer")
    assert lead[8] == "With this change it scores 100."
    assert result.stdout.count("floating point") == 1

    replay = shlex.split(re.search(r"again with +python -m verify (.*)", result.stdout)[1])
    assert "after score 50 of 50" in verifier(*replay, cwd=tmp_path).stdout
    write(tmp_path, {"-my live.cpp": bucket()})
    assert verifier(*replay, cwd=tmp_path).returncode == 0
    assert {path.name for path in tmp_path.iterdir()} == {"-my live.cpp", "verify-failures"}


@posix_only
def test_a_class_as_json_csv_and_html(tmp_path):
    require("g++")
    hostile = "=1+1<b>[red]\x1b"
    write(
        tmp_path / "class",
        {
            "张三/live/live.cpp": bucket(),
            "张三/power/power.cpp": "not judged",
            f"{hostile}/live/live.c": '#include <stdio.h>\nint main() { puts("<script>\\33[2J"); }',
            "s03/live/live.cpp": "int main( {",
            "s04/power/power.cpp": "not judged",
            "s05/live/live.cpp": resort(),
        },
    )
    files = ("--csv", "r.csv", "--html", "r.html", "--time-limit", "0.5")
    result = verifier("check", "class", "--json", *files, cwd=tmp_path)
    assert result.returncode == 1
    [absent] = json.loads(result.stdout)["missing"]
    assert absent["student"] == "s04"
    assert absent["reason"].startswith("Holds power.cpp, and no program for this problem.")
    wrong, broken, slow, right = json.loads(result.stdout)["programs"]
    assert (right["path"], right["verdict"], right["score"]) == (
        "class/张三/live/live.cpp",
        "AC",
        100,
    )
    assert set(right["tests"][0]) == {"number", "verdict", "seconds", "memory_mb"}
    assert (right["counterexample"], right["mistakes"]) == (None, [])
    assert [right[key] for key in ("notes", "warnings", "lines", "edits")] == [[]] * 4
    assert (broken["verdict"], broken["score"], broken["tests"]) == ("CE", 0, [])
    assert wrong["counterexample"] == {
        "input": "1 1\n0\n",
        "expected": "0\n",
        "got": "<script>\x1b[2J\n",
    }
    verdicts = [test["verdict"] for test in slow["tests"]]
    assert (verdicts[:10], verdicts[17:]) == (["AC"] * 10, ["TLE"] * 3)
    assert (slow["verdict"], slow["mistakes"]) == ("TLE", ["too-slow"])

    assert (tmp_path / "r.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader((tmp_path / "r.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert rows[0][:5] == ["student", "path", "score", "verdict", "mistakes"]
    assert [row[0] for row in rows[1:]] == ["'=1+1<b>[red]\\x1b", "s03", "s04", "s05", "张三"]

    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;\\x1b[2J" in page
    assert not re.search(r"<script|<b>|\x1b|src=|https?:", page)

    table = verifier("check", f"class/{hostile}", "class/s03", cwd=tmp_path).stdout
    assert re.search(r"=1\+1<b>\[red\]\\x1b +0 +WA +W{20}", table)
    assert re.search(r"s03 +0 +CE", table)
    assert "\x1b" not in table


def check(folder, *arguments):
    result = verifier("check", *arguments, "--json", cwd=folder)
    return json.loads(result.stdout)["programs"]


@posix_only
def test_a_failure_of_the_judge_costs_one_row(tmp_path):
    killer = "import os; os.kill(os.getppid(), 9)\n"  # That is the process that starts programs.
    files = {"c/a.py": killer, "c/b.py": f"{PYTHON}if n > 10: {killer}", "t/1.in": SAMPLE}
    write(tmp_path, files | {"c/c.py": PYTHON})
    options = ("--tests", "t", "--csv", "r.csv", "--html", "r.html", "--sheets", "out")
    result = check_unconfined("c", *options, cwd=tmp_path)
    assert (result.returncode, "--roster FILE" in result.stderr) == (2, True)
    rows = csv.DictReader((tmp_path / "r.csv").read_text("utf-8-sig").splitlines())
    failed = "the judge itself failed"
    marks = [(row["score"], failed in row["notes"]) for row in rows]
    assert marks == [("", True), ("100", True), ("100", False)]
    assert f"a: Not judged: {failed}" in result.stdout
    assert failed in (tmp_path / "out" / "a.html").read_text("utf-8")


def test_a_scoreboard_class_is_sent_to_the_fuzzer(tmp_path):
    board = (ROOT / "docs" / "examples" / "shelves.py").read_text()
    write(tmp_path, {"my board.py": board})
    result = verifier("check", "my board.py", cwd=tmp_path)
    assert result.returncode == 2
    assert re.search("run python -m verify -a .my board.py. to verify it", result.stdout)
    assert (
        verifier("-a", "my board.py", "--input", INPUTS / "accept/crlf.in", cwd=tmp_path).returncode
        == 0
    )


def test_tests_are_taken_from_subfolders_and_the_rest_is_named(tmp_path):
    tests = {"secret/10.in": "1 1 3", "secret/2.in": "1 1 2", "sample/2.in": "1 1 1"}
    write(tmp_path / "t", tests | {"sample/2.ans": "1", "secret/3.ans": "9", ".DS_Store": ""})
    write(tmp_path, {"a.py": "print(2)"})
    result = verifier("check", "a.py", "--tests", "t", "--json", cwd=tmp_path)
    [program] = json.loads(result.stdout)["programs"]
    assert [test["verdict"] for test in program["tests"]] == ["WA", "AC", "WA"]
    assert result.stderr.endswith(f"were left out: {os.path.join('t', 'secret', '3.ans')}\n")


def test_a_sheet_holds_one_students_work_and_nothing_else(tmp_path):
    crashing = PYTHON.replace("print(", "assert n < 500  # <b>mine</b>\nprint(")
    write(tmp_path / "secret", {"amy/live.py": crashing, "bob/live.py": "bob("})
    verifier("check", tmp_path / "secret", "--sheets", "out", cwd=tmp_path)
    sheet = (tmp_path / "out" / "amy.html").read_text("utf-8")
    [saved] = (tmp_path / "verify-failures").iterdir()
    assert saved.read_text() in sheet
    assert re.search(r'<li class="marked">.*assert.*&lt;b&gt;mine', sheet)
    assert not re.search(r"bob|secret|verify-failures|/tmp|live-award-|<b>|src=|https?:", sheet)


def test_a_sheet_is_enough_by_itself(tmp_path):
    require("g++")
    write(tmp_path, {"c/slow.cpp": resort(), "c/files.cpp": bucket(start=FILES)})
    write(tmp_path, {"t/1.in": TESTS[17].case.text})
    flags = ("--io", "stdio", "--time-limit", "0.2")
    verifier("check", "c", "--tests", "t", *flags, "--sheets", "out", cwd=tmp_path)
    slow, files = ((tmp_path / f"out/{name}.html").read_text("utf-8") for name in ("slow", "files"))
    folded = re.search(r"(?s)<details><summary>.*?<pre[^>]*>(.*?)</pre>", slow)[1]
    assert html.unescape(folded) == (LESSONS / "bucket.cpp").read_text("utf-8")
    assert "check slow.cpp --time-limit=0.2 --io=stdio --tests=t</code>" in slow
    assert not re.search(r"lesson|\.md|docs/", slow + files)
    assert "for example" not in files


def test_the_coachs_own_tests(tmp_path):
    picky = "import sys\nif b'\\r' in sys.stdin.buffer.peek(): sys.exit()\n" + PYTHON
    tests = {"t10.in": "1 50\r\n7\r\n", "t2.in": "2 50 7 9", "t2.out": "7 9 \r\n", "t1.IN": SAMPLE}
    write(tmp_path, {"a.py": picky} | {f"t/{name}": text for name, text in tests.items()})
    [program] = check(tmp_path, "a.py", "--tests", "t")
    assert [test["verdict"] for test in program["tests"]] == ["AC", "AC", "WA"]
    assert (program["score"], program["warnings"]) == (66, ["crlf-input"])
    assert program["counterexample"]["input"] == "1 50\r\n7\r\n"


def test_every_input_is_run_with_its_own_line_ends_and_standard_error(tmp_path):
    require("g++")
    source = (CASES / "marks/breaks-on-crlf.cpp").read_text()
    noisy = source.replace("    for (int p", '    fprintf(stderr, "n is %d", n);\n    for (int p')
    write(tmp_path, {"a.cpp": noisy, "untidy.in": "2,50\r\n7,9\r\n"})
    inputs = ("--input", CASES / "marks/crlf.in", "--input", "untidy.in")
    result = verifier("check", "a.cpp", *inputs, cwd=tmp_path)
    assert result.returncode == 1
    assert "wrong answer (WA); 1 of 2 inputs pass" in result.stdout
    assert re.search(r"your output +0 7", result.stdout)
    assert len(re.findall(r"standard error +n is 2", result.stdout)) == 2


def test_a_suggested_command_keeps_the_flags(tmp_path):
    write(tmp_path, {"c/a.py": PYTHON, "c/b.py": "print(", "t/1.in": SAMPLE})
    flags = ["--time-limit=2.0", "--io=stdio", "--tests=t"]
    output = verifier("check", "c", *flags, cwd=tmp_path).stdout
    assert shlex.split(output.splitlines()[-1])[-4:] == [os.path.join("c", "b.py"), *flags]


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_report_that_fails_late_does_not_cost_the_others(tmp_path):
    write(tmp_path, {"a.py": PYTHON, "in": SAMPLE})
    options = ("--input", "in", "--csv", "/dev/full", "--html", "r.html")
    result = verifier("check", "a.py", *options, cwd=tmp_path)
    assert (result.returncode, (tmp_path / "r.html").exists()) == (2, True)
    assert "accepted" in result.stdout
    assert "cannot write /dev/full" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["gone.cpp"], "no such file"),
        (["empty"], "holds no program"),
        (["other"], "live.pas is not in C++, C, Python or Java"),
        (["a.py", "--time-limit", "nan"], "number of seconds"),
        (["a.py", "--csv", "a.py"], "could overwrite"),
        (["a.py", "--roster", "list.csv", "--csv", "list.csv"], "could overwrite"),
        (["a.py", "--roster", "gone.csv"], "gone.csv: No such file"),
        (["a.py", "--tests", "gone"], "gone: No such file"),
        (["a.py", "--html", "no/such.html"], "folder that exists"),
        (["a.py", "--input", INPUTS / "refuse" / "negative.in"], "score 7"),
        (["a.py", "--js"], "unrecognized"),
        (["a.py", "--csv", "new/"], "names a folder"),
        (["a.py", "--sheets", "a.cpp"], "a.cpp: File exists"),
        (["bad/1.in"], "is not an executable"),
        (["a.py", "--tests", "empty"], "holds no tests"),
        (["a.py", "--tests", "bad"], "1.ans is not the right answer: it differs at cutoff 2"),
        (["a.py", "--tests", "marked"], "1.in holds more than digits"),
        (["a.py", "--tests", INPUTS / "refuse"], "empty.in: line 1"),
        (["a.py", "--tests", "bad", "--input", "bad/1.in"], "cannot go with --tests"),
    ],
)
def test_bad_usage(tmp_path, arguments, message):
    write(tmp_path, {"a.cpp": bucket(), "a.py": PYTHON, "empty/notes.txt": "", "list.csv": "a"})
    write(
        tmp_path,
        {
            "other/amy/live.pas": "",
            "bad/1.in": "2 50 7 9",
            "bad/1.ans": "7 7",
            "marked/1.in": "\ufeff1 50 7",
        },
    )
    (tmp_path / "bad" / "1.in").chmod(0o755)
    result = verifier("check", *arguments, cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    [line] = result.stderr.splitlines()
    assert message in line


def test_generate(tmp_path):
    folder = tmp_path / "new" / "tests"
    assert verifier("generate", folder, cwd=tmp_path).returncode == 0
    assert len(list(folder.iterdir())) == 40
    for number in range(1, 21):
        answer = solver("--strict", "-a", "heaps", folder / f"live{number}.in").stdout
        assert answer == (folder / f"live{number}.ans").read_bytes()
    assert verifier("generate", folder, cwd=tmp_path).returncode == 0

    assert [test.case for test in read_tests(folder)[0]] == [test.case for test in TESTS]

    (folder / "live1.in").unlink()
    (folder / "live2.ans").write_text("mine")
    refused = verifier("generate", folder, cwd=tmp_path)
    assert refused.returncode == 2
    assert "live2.ans differs" in refused.stderr
    assert not (folder / "live1.in").exists()
    assert verifier("generate", folder, "--force", cwd=tmp_path).returncode == 0
    assert (folder / "live2.ans").read_text() != "mine"
