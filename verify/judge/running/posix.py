"""The launcher for Linux and macOS: exact CPU time and peak memory, and resource limits."""

import marshal
import os
import resource
import select
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from verify.judge.running import environment, landlock, posix_server
from verify.judge.running.jobs import Confinement, Exit, Job, StartError

# It imports this folder alone, and not the package around it.
_SERVE = "import sys; sys.path.append({!r}); from running.posix_server import main; main({})"


class PosixLauncher:
    def __init__(self) -> None:
        self._version = landlock.usable_version()
        self.confinement = Confinement.PARTIAL if self._version else Confinement.NONE
        if self._version >= landlock.STOPS_TRUNCATION:
            self.confinement = Confinement.FULL
        self._start_server()

    def _start_server(self) -> None:
        script = _SERVE.format(str(Path(__file__).parents[1]), self._version)
        self._server = subprocess.Popen(
            [sys.executable, "-I", "-S", "-c", script],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment.variables(),
            start_new_session=True,  # Ctrl-C must not end it before it has cleaned up.
        )
        replies: Any = self._server.stdout
        self._replies = replies.raw  # `select` cannot see a reply that waits in a buffer.

    def start(self, job: Job) -> int:
        if self._server.poll() is not None:  # The last program killed it.
            self._start_server()
        limits = {
            resource.RLIMIT_CORE: 0,
            resource.RLIMIT_CPU: int(job.limits.wall_seconds) + 1,  # In case nobody is watching.
            resource.RLIMIT_FSIZE: job.limits.file_bytes + 1,
            resource.RLIMIT_STACK: job.limits.memory_bytes,
        }
        streams = [str(path) for path in (job.stdin, job.stdout, job.stderr)]
        self._send((job.command, job.environment, str(job.folder), streams, limits, job.readable))
        pid, error = self._receive()
        if error:
            raise StartError(error, os.strerror(error), job.command[0])
        return int(pid)

    def wait(self, seconds: float | None) -> Exit | None:
        if not select.select([self._replies], [], [], seconds)[0]:
            return None
        status, cpu_seconds, peak = self._receive()
        return status, cpu_seconds, peak * (1 if sys.platform == "darwin" else 1024)

    def stop(self) -> None:
        self._send(None)

    def close(self) -> None:
        self._server.communicate()

    def _send(self, request: posix_server.Request | None) -> None:
        assert self._server.stdin
        with suppress(BrokenPipeError):  # Waiting for the reply will show that it has gone.
            self._server.stdin.write(marshal.dumps(request))
            self._server.stdin.flush()

    def _receive(self) -> Any:
        try:
            return marshal.load(self._replies)
        except EOFError:
            self._server.wait()
            raise ChildProcessError("the process that starts programs was killed") from None
