"""All that needs POSIX: exact CPU time and peak memory, resource limits, and process groups.

A child's peak memory starts from its parent's, and the judge is large. So programs are forked from
a small server instead: this file, run as a script, which is why it imports so little. When the
judge goes away, for any reason, the server ends the program that it was running.
"""

from __future__ import annotations

import marshal
import os
import resource
import select
import signal
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

    from verify._judge.system.jobs import Exit, Job

_PR_SET_CHILD_SUBREAPER = 36
_STOP = "stop"


class PosixLauncher:
    """The judge's end of the server."""

    def __init__(self) -> None:
        import subprocess

        self._server = subprocess.Popen(
            [sys.executable, "-I", "-S", __file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,  # Ctrl-C must not end it before it has cleaned up.
        )
        assert self._server.stdin
        assert self._server.stdout
        self._requests, self._replies = self._server.stdin.fileno(), self._server.stdout.fileno()

    def start(self, job: Job) -> int:
        limits = {
            resource.RLIMIT_CORE: 0,
            resource.RLIMIT_CPU: int(job.limits.seconds) + 2,  # In case nobody is watching.
            resource.RLIMIT_FSIZE: job.limits.file_bytes + 1,
            resource.RLIMIT_STACK: job.limits.memory_bytes,
        }
        streams = [str(path) for path in (job.stdin, job.stdout, job.stderr)]
        _send(self._requests, (job.command, job.environment, str(job.folder), streams, limits))
        pid, error = _receive(self._replies)
        if error:
            self.wait(None)
            raise OSError(error, os.strerror(error), job.command[0])
        return int(pid)

    def wait(self, seconds: float | None) -> Exit | None:
        if not select.select([self._replies], [], [], seconds)[0]:
            return None
        status, cpu_seconds, peak = _receive(self._replies)
        return status, cpu_seconds, peak * (1 if sys.platform == "darwin" else 1024)

    def stop(self) -> None:
        _send(self._requests, _STOP)

    def close(self) -> None:
        self._server.communicate()


def _send(descriptor: int, message: Any) -> None:
    data = marshal.dumps(message)
    data = len(data).to_bytes(4) + data
    while data:
        data = data[os.write(descriptor, data) :]


def _receive(descriptor: int) -> Any:
    def read(size: int) -> bytes:
        data = b""
        while len(data) < size:
            if not (more := os.read(descriptor, size - len(data))):
                raise EOFError("the process that launches programs has ended")
            data += more
        return data

    return marshal.loads(read(int.from_bytes(read(4))))


def _serve() -> None:
    if sys.platform == "linux":
        import ctypes

        # Orphans then become our children, so that leaving the process group is no escape.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    child_ended, alarm = os.pipe()
    os.set_blocking(alarm, False)
    signal.set_wakeup_fd(alarm, warn_on_full_buffer=False)
    signal.signal(signal.SIGCHLD, lambda number, frame: None)
    while True:
        request = _receive(0)
        if request == _STOP:  # It came just after the program ended by itself.
            continue
        pid, error = _spawn(request)
        try:
            _send(1, (pid, error))
            while not (ended := os.wait4(pid, os.WNOHANG))[0]:
                if 0 in select.select([0, child_ended], [], [])[0]:
                    _receive(0)
                    _kill(-pid)
                else:
                    os.read(child_ended, 4096)
        finally:
            _end_tree(pid)
        _, status, usage = ended
        cpu_seconds = usage.ru_utime + usage.ru_stime
        _send(1, (os.waitstatus_to_exitcode(status), cpu_seconds, usage.ru_maxrss))


def _spawn(request: Any) -> tuple[int, int]:
    """Return the new process, and the error number if the program could not be started."""
    failure, report = os.pipe()  # A successful exec closes it.
    if (pid := os.fork()) == 0:
        _become(report, *request)
    os.close(report)
    error = int(os.read(failure, 16) or 0)
    os.close(failure)
    return pid, error


def _become(
    report: int,
    command: list[str],
    environment: dict[str, str],
    folder: str,
    streams: list[str],
    limits: dict[int, int],
) -> NoReturn:
    try:
        os.setsid()
        os.chdir(folder)
        for descriptor, path in enumerate(streams):
            os.dup2(os.open(path, os.O_WRONLY if descriptor else os.O_RDONLY), descriptor)
        for kind, wanted in limits.items():
            ceiling = resource.getrlimit(kind)[1]  # macOS allows a stack of only 64 MB.
            allowed = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
            try:
                resource.setrlimit(kind, (allowed, ceiling))
            except (OSError, ValueError):
                continue  # Where a system refuses one, the judge's polling still applies.
        for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(ignored_by_python, signal.SIG_DFL)
        os.execve(command[0], command, environment)
    except OSError as error:
        os.write(report, b"%d" % (error.errno or 1))
    finally:
        os._exit(127)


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


if __name__ == "__main__":
    try:
        _serve()
    except (EOFError, BrokenPipeError):
        sys.exit()
