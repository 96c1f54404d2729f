import csv
import json
import os
import re
import shlex
import signal
import subprocess

import pytest

from tests.support import INPUTS, command, posix_only, require, solver, verifier, wait_for
from tests.verify.judge.programs import FLOAT_QUOTA, PYTHON, bucket, resort
from tests.verify.judge.test_limits import is_gone
from verify.judge import submissions

pytestmark = pytest.mark.compiler


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def test_a_student_gets_a_report_and_a_command_that_replays_it(tmp_path):
    require("g++")
    write(tmp_path, {"-my live.cpp": bucket(FLOAT_QUOTA)})
    result = verifier("check", "-my live.cpp", "--compile-flags", "-O1", cwd=tmp_path)
    assert result.returncode == 1
    for words in ("wrong answer (WA)", "50 * 58 / 100 = 29", "(float-quota)", "p * w / 100"):
        assert words in result.stdout
    assert len(re.findall(r"\d\.\d{3} s +[\d.]+ MB", result.stdout)) == 20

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
    assert "no program for this problem in class/s04" in result.stderr
    wrong, broken, slow, right = json.loads(result.stdout)["programs"]
    assert (right["path"], right["verdict"], right["score"]) == (
        "class/张三/live/live.cpp",
        "AC",
        100,
    )
    assert set(right["tests"][0]) == {"number", "verdict", "seconds", "memory_mb"}
    assert (right["counterexample"], right["mistakes"]) == (None, [])
    assert right["notes"] == ["Uses standard input and output."]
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
    assert [row[0] for row in rows[1:]] == ["'=1+1<b>[red]\\x1b", "s03", "s05", "张三"]

    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;\\x1b[2J" in page
    assert not re.search(r"<script|<b>|\x1b|src=|https?:", page)

    table = verifier("check", f"class/{hostile}", "class/s03", cwd=tmp_path).stdout
    assert re.search(r"=1\+1<b>\[red\]\\x1b +0 +WA +W{20}", table)
    assert re.search(r"s03 +0 +CE", table)
    assert "\x1b" not in table


def test_finding_a_class(tmp_path):
    write(
        tmp_path,
        dict.fromkeys(
            [
                *("a.cpp", "b.py", "a.exe", "live.in", "power.cpp", "._a.cpp", "notes.txt"),
                *("c/live/live.cpp", "c/live/test.cpp", "c/live/live.exe", "c/expr/expr.cpp"),
                *("d/live.c", "d/number.c", "room/e/Live/Live.java", "f/live/main.cpp"),
                *("g/power/power.cpp", "__MACOSX/c/live/live.cpp"),
            ],
            "",
        ),
    )
    found, empty = submissions.find([str(tmp_path), str(tmp_path / "a.cpp")])
    assert [each.student for each in found] == ["a", "b", "c", "d", "f", "e"]
    assert empty == [str(tmp_path / "g")]
    for one_student in ("c", "c/live"):
        [only], empty = submissions.find([str(tmp_path / one_student)])
        assert (only.student, empty) == ("c", [])


@pytest.mark.parametrize(
    ("arguments", "environment", "message"),
    [
        (["gone.cpp"], {}, "no such file"),
        (["empty"], {}, "holds no program"),
        (["a.cpp"], {"PATH": "", "CXX": ""}, "g++ is needed"),
        (["a.cpp"], {"CXX": "no-such-compiler"}, "CXX names no-such-compiler"),
        (["a.py", "--time-limit", "nan"], {}, "number of seconds"),
        (["a.py", "--csv", "a.py"], {}, "could overwrite"),
        (["a.py", "--html", "no/such.html"], {}, "folder that exists"),
        (["a.py", "--input", INPUTS / "refuse" / "negative.in"], {}, "score 7"),
        (["a.py", "--js"], {}, "unrecognized"),
    ],
)
def test_bad_usage(tmp_path, arguments, environment, message):
    write(tmp_path, {"a.cpp": bucket(), "a.py": PYTHON, "empty/notes.txt": ""})
    result = verifier("check", *arguments, cwd=tmp_path, env=os.environ | environment)
    assert (result.returncode, result.stdout) == (2, "")
    [line] = result.stderr.splitlines()
    assert message in line


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_the_process_tree_ends_with_the_judge(tmp_path, name):
    record, scratch = tmp_path / "pids", tmp_path / "scratch"
    scratch.mkdir()
    source = (
        "import os, subprocess, time\n"
        "child = subprocess.Popen(['sleep', '600'])\n"
        f"open({str(record)!r}, 'w').write(f'{{os.getpid()}} {{child.pid}}')\n"
        "time.sleep(600)"
    )
    write(tmp_path, {"a.py": source})
    process = subprocess.Popen(
        command("verify", "check", "a.py", "--time-limit", 100),
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(scratch)},
        stderr=subprocess.PIPE,
    )
    pids = wait_for(lambda: record.exists() and record.read_text().split())
    process.send_signal(getattr(signal, name))
    errors = process.communicate(timeout=30)[1]
    assert wait_for(lambda: all(is_gone(int(pid)) for pid in pids))
    if name == "SIGINT":
        assert (process.returncode, errors) == (130, b"interrupted\n")
    if name != "SIGKILL":
        assert list(scratch.iterdir()) == []


def test_generate(tmp_path):
    folder = tmp_path / "new" / "tests"
    assert verifier("generate", folder, cwd=tmp_path).returncode == 0
    assert len(list(folder.iterdir())) == 40
    for number in range(1, 21):
        answer = solver("--strict", "-a", "heaps", folder / f"live{number}.in").stdout
        assert answer == (folder / f"live{number}.ans").read_bytes()
    assert verifier("generate", folder, cwd=tmp_path).returncode == 0

    (folder / "live1.in").unlink()
    (folder / "live2.ans").write_text("mine")
    refused = verifier("generate", folder, cwd=tmp_path)
    assert refused.returncode == 2
    assert "live2.ans differs" in refused.stderr
    assert not (folder / "live1.in").exists()
    assert verifier("generate", folder, "--force", cwd=tmp_path).returncode == 0
    assert (folder / "live2.ans").read_text() != "mine"
