"""Our own trouble is never a student's 0, and costs the class nothing."""

import csv
import os
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import replace

import pytest

from tests.support import CASES, SAMPLE, command, posix_only, require, verifier
from tests.verify.judge.conftest import MENDING, TESTS, new_lines, write
from tests.verify.judge.handins.classes import make_zip
from tests.verify.judge.programs import JAVA, PYTHON, bucket
from tests.verify.judge.test_warnings import case
from verify.judge.examining.runs import Runner
from verify.judge.render.story import all_notes
from verify.judge.running.jobs import MB, Limits
from verify.judge.running.pool import ProcessPool
from verify.judge.running.scratch import Scratch, remove_tree
from verify.problem.cases import SAMPLE_CASES
from verify.threads import aside

pytestmark = pytest.mark.compiler

OPTIONS = ("--input", "in", "--csv", "r.csv")


def rows_of(folder):
    rows = csv.DictReader((folder / "r.csv").read_text("utf-8-sig").splitlines())
    return {row["student"]: (row["verdict"], row["notes"]) for row in rows}


@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({"PATH": "", "CXX": ""}, "g++ is needed"),
        ({"CXX": "no-such-compiler"}, "CXX names no-such-compiler"),
        ({"CXX": "g++ -nostdinc++"}, "even an empty C++"),
        ({"CXX": "gcc"}, "even an empty C++"),
    ],
    ids=["missing", "misnamed", "no headers", "no library"],
)
def test_without_a_working_compiler_the_rest_are_marked(tmp_path, variables, cause):
    require("g++")
    write(tmp_path, {"c/a.cpp": bucket(), "c/b.py": PYTHON, "in": SAMPLE})
    result = verifier("check", "c", *OPTIONS, cwd=tmp_path, env=os.environ | variables)
    rows = rows_of(tmp_path)
    assert (result.returncode, rows["a"][0], rows["b"]) == (2, "", ("AC", ""))
    assert rows["a"][1].startswith(f"Not judged: {cause}")
    assert cause in result.stdout
    assert cause in result.stderr


@posix_only
@pytest.mark.parametrize("tool", ["javac", "java"])
def test_a_broken_jdk(judge, tmp_path, monkeypatch, tool):
    require("javac")
    write(tmp_path / "bin", {tool: "#!/bin/sh\necho no runtime found >&2; exit 1"})
    (tmp_path / "bin" / tool).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}:{os.environ['PATH']}")
    report = judge(JAVA, "s01.java")
    assert (report.score, "no runtime found" in report.failure) == (None, True)


def test_flags_or_a_limit_that_no_program_could_meet(judge):
    assert "-fnonsense" in judge(bucket(), compile_flags=("-fnonsense",)).failure
    assert "just to start" in judge(PYTHON, "live.py", limits=Limits(0.0001, 256 * MB)).failure


@posix_only
@pytest.mark.parametrize(
    ("failure", "cause"),
    [
        ("echo 'live.cpp:9: internal compiler error: in tree_check' >&2; exit 4", "crashed"),
        ("kill -SEGV $$", "crashed"),
        ("echo 'ld: final link failed: No space left on device' >&2; exit 1", "the disk is full"),
    ],
)
def test_a_compiler_that_fails_on_one_program(judge, stand_in, failure, cause):
    stand_in(f'#!/bin/sh\nif grep -qs scanf live.cpp; then {failure}; fi\nexec g++ "$@"\n')
    report = judge(bucket())
    assert (report.score, report.verdict, cause in report.failure) == (None, None, True)


@pytest.mark.parametrize(("cells", "verdict"), [(b"50000000", "WA"), (b"300000000", "CE")])
def test_a_larger_executable_is_judged_until_it_is_past_the_memory_limit(judge, cells, verdict):
    report = judge(case("large-executable.cpp")[0].replace(b"30000000", cells), shrink_budget=0)
    assert (report.verdict, "array-too-large" in report.mistakes) == (verdict, verdict == "CE")


def test_an_error_that_only_quotes_such_words_is_the_students(judge):
    source = '#error No space left on device\nint main() { puts("internal compiler error"); }'
    assert judge(source).verdict == "CE"


def test_a_run_on_a_full_disk_has_no_verdict(judge, monkeypatch):
    """A program is not told that its output was lost."""
    real = Runner.run_all

    def run_all(runner, cases):
        monkeypatch.setattr(Scratch, "free_bytes", 0)
        return real(runner, cases)

    monkeypatch.setattr(Runner, "run_all", run_all)
    report = judge("", "a.py")
    assert (report.score, report.failure[:16]) == (None, "the disk is full")


def test_whoever_lost_points_while_the_disk_was_full_is_marked_again(judge, monkeypatch):
    real = Runner.run_all

    def run_all(runner, cases):
        monkeypatch.setattr(Runner, "run_all", real)
        runner.pool.scratch.full()
        return [replace(run, output=b"") for run in real(runner, cases)]

    monkeypatch.setattr(Runner, "run_all", run_all)
    assert judge(PYTHON, "a.py").score == 100


def on_a_small_disk(folder, *arguments):
    mount = 'mkdir disk && mount -t tmpfs -o size=60m small disk && TMPDIR=$PWD/disk exec "$@"'
    start = ["unshare", "--map-root-user", "--mount"]
    if sys.platform != "linux" or subprocess.run([*start, "true"]).returncode:
        pytest.skip("no small disk can be mounted here")
    words = [*start, "sh", "-c", mount, "sh", *command("verify", "check", *arguments)]
    return subprocess.run(words, cwd=folder, capture_output=True, text=True)


def test_a_build_that_fills_the_disk_costs_one_row(tmp_path):
    require("g++")
    files = {"c/a.cpp": case("large-executable.cpp")[0], "c/b.cpp": bucket(), "c/c.py": "print(0)"}
    write(tmp_path, files | {"in": SAMPLE})
    assert on_a_small_disk(tmp_path, "c", *OPTIONS).returncode == 2
    rows = rows_of(tmp_path)
    assert [row[0] for row in rows.values()] == ["", "AC", "WA"]
    assert rows["a"][1].startswith("Not judged: the disk is full")


@pytest.mark.parametrize(("name", "status"), [("film.mp4", 0), ("more.zip", 2)])
def test_a_zip_that_the_disk_cannot_hold_gives_nobody_0(tmp_path, name, status):
    make_zip(tmp_path / "c.zip", {f"a/{name}": bytes(70 * MB), "a/live.py": PYTHON})
    write(tmp_path, {"in": SAMPLE})
    result = on_a_small_disk(tmp_path, "c.zip", "--input", "in")
    assert (result.returncode, "is full" in result.stderr) == (status, status == 2)


def bytes_under(folder):
    total = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(OSError):
                total += os.path.getsize(os.path.join(parent, name))
    return total


def test_builds_are_removed_as_the_run_goes(judge):
    sizes, done = [], threading.Event()
    with ProcessPool() as pool:

        def measure():
            while not done.wait(0.05):
                sizes.append(bytes_under(pool.scratch.path))

        aside(measure)
        try:
            report = judge(*case("large-executable.cpp"), on=pool, **MENDING)
        finally:
            done.set()
        assert bytes_under(pool.scratch.path) < MB
    assert (list(new_lines(report)), 100 * MB < max(sizes) < 500 * MB) == ([12], True)


@pytest.mark.parametrize("name", ["d", "d" * 200])
def test_a_program_that_nests_folders_fails_alone_and_leaves_nothing(tmp_path, name):
    nests = (CASES / "marks/nests-folders.py").read_text().replace('"d"', repr(name))
    write(tmp_path, {"c/a.py": nests, "c/b.py": PYTHON, "in": SAMPLE})
    (scratch := tmp_path / "scratch").mkdir()
    environment = os.environ | {"TMPDIR": str(scratch)}
    result = verifier("check", "c", *OPTIONS, "--time-limit", "0.3", cwd=tmp_path, env=environment)
    rows = rows_of(tmp_path)
    assert (result.returncode, rows["a"][0] in ("OLE", "TLE", "RE")) == (1, True)
    assert (rows["b"][0], list(scratch.iterdir())) == ("AC", [])


@posix_only
def test_clean_up_follows_no_link_and_opens_locked_folders(tmp_path):
    write(tmp_path, {"mine/inner/notes": "", "scratch/locked/inner/file": ""})
    (tmp_path / "scratch/locked/link").symlink_to(tmp_path / "mine")
    (tmp_path / "scratch/locked").chmod(0)
    remove_tree(tmp_path / "scratch")
    assert [path.name for path in sorted(tmp_path.rglob("*"))] == ["mine", "inner", "notes"]


def test_reports_are_written_before_the_clean_up(tmp_path):
    write(tmp_path, {"c/a.py": PYTHON, "c/b.py": PYTHON, "in": SAMPLE})
    script = (
        "import os, sys; from verify import cli\n"
        "from verify.judge.running.pool import ProcessPool\n"
        "ProcessPool.__exit__ = lambda *_: os._exit(9); cli.main()"
    )
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    words = [sys.executable, "-c", script, "check", "c", *OPTIONS]
    assert subprocess.run(words, cwd=tmp_path, env=environment).returncode == 9
    assert [row[0] for row in rows_of(tmp_path).values()] == ["AC", "AC"]


# It dies as a sanitizer does at its own start-up, before any code of the program's.
FAILS_TO_START = """
#include <fcntl.h>
#include <unistd.h>
__attribute__((constructor(101))) static void start(void) {
    unsigned char chance, words[] = "==1==ERROR: AddressSanitizer: SEGV on unknown address\\n";
    if (read(open("/dev/urandom", O_RDONLY), &chance, 1) && chance < OUT_OF_256)
        _exit(write(2, words, sizeof words - 1));
}
"""


def failing_sanitizer(out_of_256, when="true"):
    return (
        f'#!/bin/sh\ncase "$*" in *-fsanitize=address*live.exe) if {when}; then\n'
        f"cat > start.c <<'END'\n#define OUT_OF_256 {out_of_256}{FAILS_TO_START}END\n"
        'exec g++ start.c "$@"; fi;; esac\nexec g++ "$@"\n'
    )


@posix_only
def test_a_sanitizer_that_fails_at_random_is_no_evidence(judge, stand_in):
    stand_in(failing_sanitizer(64))
    options = {"sanitize": True, "tests": TESTS[:2], "limits": Limits(5, 256 * MB)}
    assert all_notes(judge(bucket(), **options)) == []
    assert judge(*case("counts-never-zeroed.cpp"), **options).warnings == ["undefined-behaviour"]


@posix_only
def test_a_sanitizer_that_never_starts_is_said_not_to_have_looked(judge, stand_in):
    stand_in(failing_sanitizer(256, when="grep -q scanf live.cpp"))
    [note] = all_notes(judge(bucket(), sanitize=True, given=SAMPLE_CASES[:1]))
    assert "undefined behaviour was not looked for" in note
