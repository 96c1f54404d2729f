import sys

import pytest

from tests.support import is_gone, posix_only
from tests.verify.judge.support import pool_with
from verify.judge.running.jobs import MB, Limits
from verify.judge.running.pool import ProcessPool

LIMITS = Limits(0.5, 64 * MB)


@posix_only
def test_a_killed_launcher_is_not_blamed_on_the_program():
    with pool_with(landlock_version=0) as pool, pytest.raises(ChildProcessError):
        pool.execute(["/bin/sh", "-c", "kill -9 $PPID"], LIMITS)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux hands orphans to the launcher")
def test_an_orphan_that_no_poll_could_see_is_ended():
    with ProcessPool() as native:
        done = native.execute(["/bin/sh", "-c", "setsid sleep 600 & echo $!"], LIMITS)
    assert is_gone(int(done.stdout))
