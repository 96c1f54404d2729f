"""Lets Linux refuse a program's writes outside its own folder.

The bindings on PyPI are not used: importing one adds 3 to 4 MB to the process that starts programs,
and so to the least memory that a run can report.
"""

import _thread
import ctypes
import os
import struct
import sys
from collections.abc import Callable

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446  # System calls.
_PATH_BENEATH = 1
_PR_SET_NO_NEW_PRIVS = 38
# The rights are bits, from <linux/landlock.h>. A kernel before 6.2 refuses the one for truncating.
_WRITE_AND_TRUNCATE = 1 << 1 | 1 << 14
_MAKE_MOVE_AND_REMOVE = sum(1 << bit for bit in range(4, 14))
_ALL_CHANGES = _WRITE_AND_TRUNCATE | _MAKE_MOVE_AND_REMOVE

_libc = ctypes.CDLL(None, use_errno=True) if sys.platform == "linux" else None


def is_available() -> bool:
    try:
        return _libc is not None and confined([], lambda: 0) == 0
    except OSError:
        return False


def confined(writable: list[str], start: Callable[[], int]) -> int:
    """Call `start` on a thread that can change only these paths, as can the programs it starts.

    A restriction is never lifted, so each call takes a new thread.
    """
    outcome: list[int | Exception] = []
    running = _thread.allocate_lock()

    def work() -> None:
        try:
            _restrict_this_thread(writable)
            outcome.append(start())
        except Exception as error:
            outcome.append(error)
        running.release()

    running.acquire()
    _thread.start_new_thread(work, ())
    running.acquire()
    if isinstance(outcome[0], Exception):
        raise outcome[0]
    return outcome[0]


def _restrict_this_thread(writable: list[str]) -> None:
    assert _libc
    handled = struct.pack("=Q", _ALL_CHANGES)
    opened = [rules := _checked(_libc.syscall(_CREATE_RULESET, handled, len(handled), 0))]
    try:
        for path in writable:
            opened.append(os.open(path, os.O_PATH))
            rights = _ALL_CHANGES if os.path.isdir(path) else _WRITE_AND_TRUNCATE
            rule = struct.pack("=Qi", rights, opened[-1])
            _checked(_libc.syscall(_ADD_RULE, rules, _PATH_BENEATH, rule, 0))
        _checked(_libc.prctl(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
        _checked(_libc.syscall(_RESTRICT_SELF, rules, 0))
    finally:
        for descriptor in opened:
            os.close(descriptor)


def _checked(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result
