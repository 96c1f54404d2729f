"""A run touches only its own folder. Each guard has a control, in which the act gets through."""

import os
import signal
import socket
import subprocess

import pytest

from tests.support import write
from tests.verify.judge.programs import JAVA, PYTHON, bucket
from tests.verify.judge.running.support import run
from tests.verify.judge.support import ONE_INPUT, needs_landlock, pool_with
from verify.judge.running.jobs import Confinement

VERSIONS = range(1, 7)


@pytest.fixture(scope="module", params=VERSIONS)
def version(request):
    return request.param


@pytest.fixture(scope="module")
def confined(version):
    with pool_with(version) as made:
        yield made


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


@needs_landlock
@pytest.mark.parametrize(
    ("name", "other", "thief"),
    [
        ("live.cpp", bucket(), '#include "{}"'),
        ("live.py", PYTHON, "exec(open('{}', encoding='utf-8').read())"),
    ],
    ids=["compiler", "program"],
)
def test_a_classmates_source(grade, tmp_path, unconfined, name, other, thief):
    write(tmp_path, {f"amy/{name}": other})
    source = thief.format(tmp_path / "amy" / name)
    assert grade(source, f"bob/{name}", **ONE_INPUT).verdict in ("CE", "RE")
    assert grade(source, f"bob/{name}", on=unconfined, **ONE_INPUT).verdict == "AC"


@pytest.mark.slow
@pytest.mark.parametrize("number", [1, 3])
@pytest.mark.usefixtures("unknown_tools")
def test_every_language_and_the_sanitizer_work_on_an_older_kernel(judge, grade, number):
    scratch = 'try { java.io.File.createTempFile("mine", null); } catch (Exception e) { return; }'
    java = JAVA.replace("Scanner in", f"{scratch} Scanner in")
    with pool_with(number) as older:
        assert grade(java, "a.java", on=older, **ONE_INPUT).verdict == "AC"
        assert grade(f"import numpy\n{PYTHON}", "a.py", on=older, **ONE_INPUT).verdict == "AC"
        source = bucket(top="int *few = new int[3];", step="few[p] = x;")
        report = judge(source, on=older, sanitize=True, **ONE_INPUT)
    assert (report.warnings, report.lines) == (["undefined-behaviour"], [14])
