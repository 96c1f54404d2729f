"""A small process that starts programs for `PosixLauncher`, one at a time.

A child's peak memory starts from its parent's, and the judge is large. So programs are started by
this module, which is why it imports so little. When the judge goes away, for any reason, the server
ends the program that it was running.
"""

import marshal
import os
import resource
import select
import signal
import sys
import time

from . import landlock

_PR_SET_CHILD_SUBREAPER = 36
_IGNORED = (signal.SIGPIPE, signal.SIGXFSZ)  # By Python, but not by an ordinary program.

# The command, its environment, its folder, the files for its three streams, its limits, and what
# else it may read.
Request = tuple[list[str], dict[str, str], str, list[str], dict[int, int], tuple[str, ...]]


def _serve(landlock_version: int) -> None:
    if sys.platform == "linux":
        import ctypes

        # Orphans then become our children, so that leaving the process group is no escape.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    child_ended, alarm = os.pipe()
    os.set_blocking(alarm, False)
    signal.set_wakeup_fd(alarm, warn_on_full_buffer=False)
    signal.signal(signal.SIGCHLD, lambda number, frame: None)
    while True:
        request = marshal.load(sys.stdin.buffer)
        if request is None:  # A request to stop, just after the program ended by itself.
            continue
        try:
            pid = _spawn(request, landlock_version)
        except OSError as error:
            os.write(1, marshal.dumps((0, error.errno)))
            continue
        try:
            os.write(1, marshal.dumps((pid, 0)))
            while not (ended := os.wait4(pid, os.WNOHANG))[0]:
                if 0 in select.select([0, child_ended], [], [])[0]:
                    marshal.load(sys.stdin.buffer)
                    _kill(-pid)
                else:
                    os.read(child_ended, 4096)
        finally:
            _end_tree(pid)
        _, status, usage = ended
        reply = os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, usage.ru_maxrss
        os.write(1, marshal.dumps(reply))


def _spawn(request: Request, landlock_version: int) -> int:
    """`posix_spawn` is quicker than `fork`. The program inherits our folder and our limits."""
    command, environment, folder, streams, limits, readable = request
    os.chdir(folder)
    limits[resource.RLIMIT_CPU] += int(time.process_time())  # It must not end this process.
    for kind, wanted in limits.items():
        ceiling = resource.getrlimit(kind)[1]  # macOS allows a stack of only 64 MB.
        allowed = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        try:
            resource.setrlimit(kind, (allowed, ceiling))
        except (OSError, ValueError):
            continue  # Where a system refuses one, the judge's polling still applies.
    openings = [
        (os.POSIX_SPAWN_OPEN, descriptor, path, os.O_WRONLY if descriptor else os.O_RDONLY, 0)
        for descriptor, path in enumerate(streams)
    ]

    def start() -> int:
        return os.posix_spawn(
            command[0], command, environment, file_actions=openings, setpgroup=0, setsigdef=_IGNORED
        )

    if not landlock_version:
        return start()
    writable = [folder, *streams[1:], os.devnull]
    return landlock.confined(landlock_version, [streams[0], *readable], writable, start)


def _kill(pid: int) -> None:
    try:
        os.kill(pid, signal.SIGKILL)
    except OSError:
        return  # It has already gone.


def _end_tree(group: int) -> None:
    _kill(-group)
    try:
        while True:
            if not os.waitpid(-1, os.WNOHANG)[0]:
                for orphan in _children():
                    _kill(-orphan)
                    _kill(orphan)
                os.waitpid(-1, 0)
    except ChildProcessError:
        return


def _children() -> list[int]:
    found = []
    for name in filter(str.isdigit, os.listdir("/proc") if sys.platform == "linux" else []):
        try:
            with open(f"/proc/{name}/stat", "rb") as stat:
                if int(stat.read().rpartition(b")")[2].split()[1]) == os.getpid():
                    found.append(int(name))
        except (OSError, IndexError):
            continue
    return found


def main(landlock_version: int) -> None:
    try:
        _serve(landlock_version)
    except (EOFError, BrokenPipeError):
        sys.exit()
