"""Confines a program to its own folder on Linux, as far as the kernel's Landlock allows.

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
_ASK_VERSION = _PATH_BENEATH = 1
_PR_CAPBSET_DROP, _PR_SET_NO_NEW_PRIVS = 24, 38
_CAP_SYS_ADMIN, _CAP_PERFMON = 21, 38  # With either, root reads our variables through /proc.

# The rights are bits, from <linux/landlock.h>.
_EXECUTE, _WRITE, _READ, _LIST = 1 << 0, 1 << 1, 1 << 2, 1 << 3
_MAKE_AND_REMOVE = sum(1 << bit for bit in range(4, 13))
_MOVE, _TRUNCATE, _CONTROL_DEVICE = 1 << 13, 1 << 14, 1 << 15
_BIND_AND_CONNECT = 0b11
_SIGNALS_AND_ABSTRACT_SOCKETS = 0b11
_ON_A_FILE = _EXECUTE | _WRITE | _READ | _TRUNCATE | _CONTROL_DEVICE

# The version that brought each.
_FILE_RIGHTS = {
    1: _EXECUTE | _WRITE | _READ | _LIST | _MAKE_AND_REMOVE,
    2: _MOVE,  # Before this, no file can move between folders at all.
    3: _TRUNCATE,
    5: _CONTROL_DEVICE,
}
STOPS_TRUNCATION, _STOPS_TCP, _STOPS_SIGNALS = 3, 4, 6

_libc = ctypes.CDLL(None, use_errno=True) if sys.platform == "linux" else None


def usable_version() -> int:
    """Return 0 where there is no Landlock, or where it cannot be used."""
    if not _libc:
        return 0
    try:
        version = _checked(_libc.syscall(_CREATE_RULESET, None, 0, _ASK_VERSION))
        return confined(version, [], [], lambda: version)
    except OSError:
        return 0


def confined(
    version: int, readable: list[str], writable: list[str], start: Callable[[], int]
) -> int:
    """Call `start` on a thread that can reach only these paths, as can the programs it starts.

    A restriction is never lifted, so each call takes a new thread.
    """
    outcome: list[int | Exception] = []
    running = _thread.allocate_lock()

    def work() -> None:
        try:
            _restrict_this_thread(version, readable, writable)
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


def _restrict_this_thread(version: int, readable: list[str], writable: list[str]) -> None:
    """Whatever this version knows of is refused, except where a rule allows it."""
    assert _libc
    known = sum(rights for since, rights in _FILE_RIGHTS.items() if version >= since)
    network = _BIND_AND_CONNECT if version >= _STOPS_TCP else 0
    scope = _SIGNALS_AND_ABSTRACT_SOCKETS if version >= _STOPS_SIGNALS else 0
    refused = struct.pack("=QQQ", known, network, scope)  # An older kernel accepts extra zeros.
    rules = _checked(_libc.syscall(_CREATE_RULESET, refused, len(refused), 0))
    try:
        for path in readable:
            _allow(rules, path, _EXECUTE | _READ | _LIST)
        for path in writable:
            _allow(rules, path, known)
        for capability in (_CAP_SYS_ADMIN, _CAP_PERFMON):
            _libc.prctl(_PR_CAPBSET_DROP, capability, 0, 0, 0)  # Only root has any to drop.
        _checked(_libc.prctl(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
        _checked(_libc.syscall(_RESTRICT_SELF, rules, 0))
    finally:
        os.close(rules)


def _allow(rules: int, path: str, rights: int) -> None:
    assert _libc
    descriptor = os.open(path, os.O_PATH)
    try:
        rule = struct.pack(
            "=Qi", rights if os.path.isdir(path) else rights & _ON_A_FILE, descriptor
        )
        _checked(_libc.syscall(_ADD_RULE, rules, _PATH_BENEATH, rule, 0))
    finally:
        os.close(descriptor)


def _checked(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result
