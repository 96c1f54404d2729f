"""Each program here misses its limit tenfold or more, under both launchers."""

import sys
import time
from itertools import islice
from types import SimpleNamespace

import psutil
import pytest

from tests.support import ANSWER, posix_only, wait_for
from tests.verify.judge.conftest import TESTS, pool_with
from tests.verify.judge.programs import PYTHON, bucket
from verify.judge.building.program import Program
from verify.judge.examining.runs import Runner
from verify.judge.render.story import failure_rows
from verify.judge.running.jobs import MB, Breach, Execution, Limits, Stopwatch
from verify.judge.running.pool import ProcessPool
from verify.judge.running.portable import PortableLauncher
from verify.problem.cases import SAMPLE_CASES

pytestmark = pytest.mark.compiler

LIMITS = Limits(0.5, 64 * MB)
FLOOD = "while True: {}.write('x' * 100_000)"


@pytest.fixture(scope="module", params=["native", "portable"])
def pool(request):
    with ProcessPool(PortableLauncher) if request.param == "portable" else ProcessPool() as shared:
        yield shared


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        (PYTHON, "AC"),
        (PYTHON + "sys.stdout.buffer.write(b'\\xff\\xfe')", "WA"),
        (PYTHON + "sys.exit(3)", "RE"),
        ("while True: pass", "TLE"),
        ("import time; time.sleep(60)", "TLE"),
        ("a = b'x' * (640 << 20)\nwhile True: pass", "MLE"),
        ("import sys\n" + FLOOD.format("sys.stdout"), "OLE"),
        ("import sys\n" + FLOOD.format("sys.stderr"), "OLE"),
        ("f = open('log', 'w')\n" + FLOOD.format("f"), "OLE"),
    ],
)
def test_verdicts(judge, source, verdict):
    assert judge(source, "live.py", limits=LIMITS, given=SAMPLE_CASES[:1]).verdict == verdict


def test_a_crash_is_shrunk_and_explained(judge):
    report = judge(bucket(step="if (x == 600) abort();"))
    assert (report.verdict, report.counterexample.case.scores) == ("RE", (600,))
    assert "SIGABRT" in dict(failure_rows(report, report.counterexample))["what happened"]


def test_an_endless_loop_is_not_called_slow(judge):
    report = judge("while True: pass", "live.py", limits=Limits(0.2, 64 * MB), tests=TESTS[:1])
    assert (report.verdict, report.mistakes, report.counterexample) == ("TLE", ["never-ends"], None)


def test_memory_is_the_programs_own(judge):
    ballast = b"x" * (200 * MB)
    # It lives long enough for the portable launcher, which only samples, to see it.
    source = bucket(top="#include <unistd.h>", end="usleep(200000);")
    report = judge(source, limits=LIMITS, tests=TESTS[:1])
    assert report.verdict == "AC"
    assert all(0 < test.execution.peak_bytes < len(ballast) / 10 for test in report.tests)


@posix_only
def test_a_killed_launcher_is_not_blamed_on_the_program():
    with pool_with(landlock_version=0) as pool, pytest.raises(ChildProcessError):
        pool.execute(["/bin/sh", "-c", "kill -9 $PPID"], LIMITS)


def test_a_test_that_is_just_over_the_limit_is_run_again():
    def runs_needed(*times):
        late = (
            Execution(0, s, None, Breach.CPU if s > 1 else None, ANSWER, b"", {}) for s in times
        )
        fake = SimpleNamespace(execute=lambda *arguments, **options: next(late))
        run = Runner(fake, Program([]), Limits(1, MB)).run_test(SAMPLE_CASES[0])
        return run.verdict, len(times) - len(list(late))

    assert runs_needed(1.05, 0.98, 9) == ("AC", 2)
    assert runs_needed(1.05, 1.1, 1.02, 0.5) == ("TLE", 3)
    assert runs_needed(1.21, 0.5) == ("TLE", 1)


def test_work_in_order_stops_when_its_results_are_no_longer_taken(pool):
    started = []

    def work(number):
        started.append(number)
        time.sleep(0.05 if number % 2 == 0 else 0.01)
        return number

    assert list(islice(pool.in_order(work, range(10_000)), 4)) == [0, 1, 2, 3]
    assert len(started) < 10_000


def test_each_run_has_a_fresh_folder(judge):
    assert judge("open('mark', 'x').close()\n" + PYTHON, "live.py").verdict == "AC"


@posix_only
@pytest.mark.parametrize("ending", ["time.sleep(60)", "time.sleep(0.5)"])
def test_children_end_with_the_run(pool, ending):
    code = (
        "import subprocess, time\n"
        "child = subprocess.Popen(['sleep', '600'], start_new_session=True)\n"
        f"print(child.pid, flush=True)\n{ending}"
    )
    pid = int(pool.execute([sys.executable, "-c", code], LIMITS, readable=["/"]).stdout)
    assert wait_for(lambda: is_gone(pid))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux hands orphans to the launcher")
def test_an_orphan_that_no_poll_could_see_is_ended():
    with ProcessPool() as native:
        done = native.execute(["/bin/sh", "-c", "setsid sleep 600 & echo $!"], LIMITS)
    assert is_gone(int(done.stdout))


def test_time_spent_suspended_is_not_counted(monkeypatch):
    readings = iter([0, 0.1, 14.1, 14.2])
    monkeypatch.setattr("time.monotonic", lambda: next(readings))
    stopwatch = Stopwatch()
    assert [stopwatch.read() for _ in range(3)] == pytest.approx([0.1, 0.6, 0.7])
