"""Each program here misses its limit tenfold or more, under both launchers."""

import sys

import pytest

from tests.support import is_gone, posix_only, wait_for
from tests.verify.judge.programs import PYTHON, bucket
from tests.verify.judge.support import TESTS
from verify.judge.running.jobs import MB, Limits
from verify.judge.running.pool import ProcessPool
from verify.judge.running.portable import PortableLauncher
from verify.problem.cases import SAMPLE_CASES


@pytest.fixture(scope="module", params=["native", "portable"])
def pool(request):
    with ProcessPool(PortableLauncher) if request.param == "portable" else ProcessPool() as shared:
        yield shared


LIMITS = Limits(0.5, 64 * MB)
FLOOD = "while True: {}.write('x' * 100_000)"


@pytest.mark.slow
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
def test_verdicts(grade, source, verdict):
    assert grade(source, "live.py", limits=LIMITS, given=SAMPLE_CASES[:1]).verdict == verdict


@pytest.mark.slow
def test_memory_is_the_programs_own(grade):
    ballast = b"x" * (200 * MB)
    # It lives long enough for the portable launcher, which only samples, to see it.
    source = bucket(top="#include <unistd.h>", end="usleep(200000);")
    report = grade(source, limits=LIMITS, tests=TESTS[:1])
    assert report.verdict == "AC"
    assert all(0 < test.execution.peak_bytes < len(ballast) / 10 for test in report.tests)


def test_each_run_has_a_fresh_folder(grade):
    assert grade("open('mark', 'x').close()\n" + PYTHON, "live.py").verdict == "AC"


@pytest.mark.slow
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
