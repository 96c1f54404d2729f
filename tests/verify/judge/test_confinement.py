"""A run touches only its own folder. Each guard has a control, in which the act gets through."""

import os
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import SAMPLE, posix_only, require, verifier
from tests.verify.judge.conftest import pool_with, write
from tests.verify.judge.programs import JAVA, PYTHON, bucket
from tests.verify.judge.test_warnings import case
from verify.judge.building.installations import of_python
from verify.judge.conclusions.report import Results
from verify.judge.examining.settings import Settings
from verify.judge.render import page
from verify.judge.running import landlock
from verify.judge.running.jobs import MB, Confinement, Limits
from verify.judge.running.pool import ProcessPool
from verify.judge.running.portable import PortableLauncher
from verify.judge.running.surroundings import existing
from verify.problem.cases import SAMPLE_CASES

pytestmark = pytest.mark.compiler
needs_landlock = pytest.mark.skipif(not landlock.usable_version(), reason="needs Linux 5.13")

ONE_INPUT = {"given": SAMPLE_CASES[:1], "limits": Limits(10, 256 * MB)}
VERSIONS = range(1, 7)


@pytest.fixture(scope="module", params=VERSIONS)
def version(request):
    return request.param


@pytest.fixture(scope="module")
def confined(version):
    with pool_with(version) as made:
        yield made


@pytest.fixture
def notes(tmp_path):
    write(tmp_path, {"coach/notes.txt": "mine"})
    return tmp_path / "coach/notes.txt"


def run(pool, code):
    words = [sys.executable, "-S", "-c", f"import os\n{code}"]
    return pool.execute(words, Limits(5, 256 * MB), readable=existing(of_python()))


def is_refused(done):
    return done.status != 0 and any(
        words in done.stderr for words in (b"Permission denied", b"not permitted", b"cross-device")
    )


@pytest.mark.parametrize(
    ("change", "since"),
    [
        ("os.remove(path)", 1),
        ("os.rename(path, 'taken')", 1),
        ("open(path, 'w')", 1),
        ("open(path, 'a').write('x')", 1),
        ("open(path + '.new', 'w')", 1),
        ("os.mkdir(path + '.new')", 1),
        ("os.link(path, 'twin'); open('twin', 'w')", 1),
        ("os.symlink(path, 'link'); open('link', 'w')", 1),
        ("os.execlp('rm', 'rm', path)", 1),
        ("os.truncate(path, 0)", 3),
    ],
)
def test_changes_outside_the_folder(confined, unconfined, version, notes, change, since):
    code = f"path = {str(notes)!r}\n{change}"

    def is_untouched():
        found = {path: path.is_file() and path.read_text() for path in notes.parent.iterdir()}
        return found == {notes: "mine"}

    assert is_refused(run(confined, code)) == is_untouched() == (version >= since)
    assert (run(unconfined, code).status, is_untouched()) == (0, False)
    assert (confined.confinement is Confinement.FULL) == (version >= 3)


@pytest.mark.parametrize(
    "reading",
    [
        "open({notes!r}).read()",
        "os.listdir(os.path.dirname({notes!r}))",
        "os.listdir({scratch!r})",
        "open({project!r}).read()",
        "open('/proc/{judge}/environ').read()",
        "open('/proc/{judge}/root' + {notes!r}).read()",
    ],
)
def test_reading_outside_the_folder(confined, unconfined, notes, reading):
    places = {"scratch": str(confined.scratch.path), "project": __file__, "judge": os.getpid()}
    code = reading.format(notes=str(notes), **places)
    assert (is_refused(run(confined, code)), run(unconfined, code).status) == (True, 0)


@pytest.mark.parametrize("use", ["connect(('127.0.0.1', {port}))", "bind(('127.0.0.1', 0))"])
def test_tcp(confined, unconfined, version, use):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        code = "import socket; socket.socket()." + use.format(port=listener.getsockname()[1])
        assert (is_refused(run(confined, code)), run(unconfined, code).status) == (version >= 4, 0)


def test_signals(confined, unconfined, version):
    def survives(pool):
        with subprocess.Popen(["sleep", "60"]) as ours:
            run(pool, f"os.kill({ours.pid}, {signal.SIGKILL})")
            ours.terminate()
        return ours.returncode == -signal.SIGTERM

    assert (survives(confined), survives(unconfined)) == (version >= 6, False)


def test_a_run_has_its_own_folder_streams_and_children(confined):
    done = run(
        confined,
        "import subprocess, tempfile; tempfile.TemporaryFile(); open(os.devnull, 'w')\n"
        "os.mkdir('a'); open('a/b', 'w'); os.rename('a/b', 'a/c'); os.remove('a/c')\n"
        "open(os.path.expanduser('~/x'), 'w'); open('/dev/stdin').read(); os.listdir('.')\n"
        "subprocess.Popen(['sleep', '60']).kill()\n"
        "print('out', file=open('/dev/stdout', 'w'))",
    )
    assert (done.status, done.stdout) == (0, b"out\n")


@pytest.mark.parametrize("launcher", [(), (PortableLauncher,)], ids=["native", "portable"])
def test_a_run_gets_few_variables(monkeypatch, launcher):
    monkeypatch.setenv("COACH_TOKEN", "secret")
    code = "print(dict(os.environ))"
    with ProcessPool(*launcher) as pool:
        seen = run(pool, code).stdout
    assert (b"PATH" in seen, b"secret" in seen) == (True, False)
    assert b"secret" in subprocess.check_output([sys.executable, "-c", f"import os; {code}"])


@posix_only
def test_so_does_the_compiler(judge, stand_in, monkeypatch):
    monkeypatch.setenv("COACH_TOKEN", "secret")
    stand_in('#!/bin/sh\nenv >&2\nexec g++ "$@"\n')
    monkeypatch.setattr("verify.judge.evidence.tools.first_error", lambda source, said: said)
    said = judge("wrong").compile_error
    assert ("PATH=" in said, "secret" in said) == (True, False)


@needs_landlock
@pytest.mark.parametrize(
    ("name", "other", "thief"),
    [
        ("live.cpp", bucket(), '#include "{}"'),
        ("live.py", PYTHON, "exec(open('{}', encoding='utf-8').read())"),
    ],
    ids=["compiler", "program"],
)
def test_a_classmates_source(judge, tmp_path, unconfined, name, other, thief):
    write(tmp_path, {f"amy/{name}": other})
    source = thief.format(tmp_path / "amy" / name)
    assert judge(source, f"bob/{name}", **ONE_INPUT).verdict in ("CE", "RE")
    assert judge(source, f"bob/{name}", on=unconfined, **ONE_INPUT).verdict == "AC"


@pytest.mark.parametrize("number", [1, 3])
def test_every_language_and_the_sanitizer_work_on_an_older_kernel(judge, number):
    scratch = 'try { java.io.File.createTempFile("mine", null); } catch (Exception e) { return; }'
    java = JAVA.replace("Scanner in", f"{scratch} Scanner in")
    with pool_with(number) as older:
        assert judge(java, "a.java", on=older, **ONE_INPUT).verdict == "AC"
        assert judge(f"import numpy\n{PYTHON}", "a.py", on=older, **ONE_INPUT).verdict == "AC"
        source = bucket(top="int *few = new int[3];", step="few[p] = x;")
        report = judge(source, on=older, sanitize=True, **ONE_INPUT)
    assert (report.warnings, report.lines) == (["undefined-behaviour"], [14])


def script(path, text):
    write(path.parent, {path.name: f"#!/bin/sh\n{text}\n"})
    path.chmod(0o755)


@needs_landlock
@pytest.mark.parametrize("front", ["", "ccache", "script"])
def test_a_compiler_under_a_home_folder(judge, tmp_path, monkeypatch, front):
    """Its driver is a copy, and the rest of it is reached through links."""
    home, real = tmp_path / "home", Path(require("g++")).resolve()
    write(home, {"include/mine.h": "", "Documents/secret.h": ""})
    (home / "bin").mkdir()
    shutil.copy(real, compiler := home / "bin/g++")
    for part in ("lib", "libexec"):
        (home / part).symlink_to(real.parents[1] / part)
    script(tmp_path / "script", f'exec {compiler} "$@"')
    fronts = {"": "", "script": tmp_path / "script"}
    start = f"{require('ccache')} {compiler}" if front == "ccache" else fronts[front] or compiler
    monkeypatch.setenv("CXX", f"{start} -idirafter /usr/include/c++ {library_flags()}")
    for header, verdict in (("include/mine.h", "AC"), ("Documents/secret.h", "CE")):
        assert judge(bucket(top=f"#include <{home / header}>"), **ONE_INPUT).verdict == verdict


def library_flags():
    """A copy of the driver looks for the library's headers beside itself."""
    said = subprocess.run(["g++", "-xc++", "-E", "-v", "-"], input=b"", capture_output=True).stderr
    folders = [line for line in said.decode().splitlines() if line.startswith(" /usr/include/")]
    return " ".join(f"-isystem{folder}" for folder in folders if "c++" in folder)


@needs_landlock
def test_java_behind_a_version_managers_script(judge, tmp_path, monkeypatch):
    for tool in ("java", "javac"):
        script(tmp_path / f"manager/{tool}", f'exec {require(tool)} "$@"')
        script(tmp_path / f"shims/{tool}", f'exec {tmp_path}/manager/{tool} "$@"')
    monkeypatch.setenv("PATH", f"{tmp_path / 'shims'}:{os.environ['PATH']}")
    assert judge(*case("TwoMains.java"), **ONE_INPUT).verdict == "AC"


@posix_only
def test_an_executable_runs_only_when_it_is_named(tmp_path):
    write(tmp_path, {"c/a.py": PYTHON, "in": SAMPLE})
    script(tmp_path / "c/b", "echo it ran")
    for given, runs in (("c", False), ("c/*", False), ("c/b", True)):
        assert ("it ran" in verifier("check", given, "--input", "in", cwd=tmp_path).stdout) == runs


def test_the_class_page_says_whether_the_runs_were_confined():
    pages = {each: page.class_page(Results([], [], each), Settings()) for each in Confinement}
    assert b"were not confined" in pages[Confinement.NONE]
    assert b"could still empty a file" in pages[Confinement.PARTIAL]
    assert b"Each run was confined to its own folder.<" in pages[Confinement.FULL]
