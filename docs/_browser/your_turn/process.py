"""Makes one run look like a Python process of its own, and names what the page cannot do."""

import atexit
import builtins
import errno
import fileinput
import gc
import io
import os
import random
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from types import ModuleType
from typing import Any, NoReturn

from algorithms.text.language import tr

FILE_NAME = "live.py"
MOST_DEPTH = 3000  # Far deeper recursion would break Python itself in a browser.


class _UnsupportedError(BaseException):
    """`except Exception` in the learner's code does not catch this."""


def _refuse(name: str, *arguments: object) -> NoReturn:
    raise _UnsupportedError(name)


@contextmanager
def old_objects_frozen() -> Iterator[None]:
    """The end of each run goes through all objects, so keep Python's own out of the way."""
    gc.collect()  # Frozen garbage would stay.
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()


@contextmanager
def own_process(on_prompt: Callable[[], None] = lambda: None) -> Iterator[dict[str, Any]]:
    """Yield the globals of a new `__main__`. `on_prompt` is called when `input` prints a prompt."""
    main = ModuleType("__main__")
    main.__file__ = FILE_NAME
    real_input, set_recursion_limit = input, sys.setrecursionlimit
    exit_functions = ExitStack()

    def noting_input(prompt: object = "", /) -> str:
        if prompt != "":
            on_prompt()
        return real_input(prompt)

    replacements: list[tuple[object, str, object]] = [
        (atexit, "register", exit_functions.callback),
        (builtins, "input", noting_input),
        (builtins, "print", print),  # The code may replace it, but only for this run.
        (sys, "argv", [FILE_NAME]),
        (sys, "setrecursionlimit", lambda limit: set_recursion_limit(min(limit, MOST_DEPTH))),
        (os, "_exit", partial(_refuse, "os._exit")),
        (threading, "stack_size", partial(_refuse, "threading")),
        (threading.Thread, "start", partial(_refuse, "threading")),
    ]
    with ExitStack() as undo:
        for owner, name, replacement in replacements:
            undo.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, replacement)
        undo.callback(set_recursion_limit, sys.getrecursionlimit())
        undo.callback(sys.modules.update, __main__=sys.modules["__main__"])
        sys.modules["__main__"] = main
        undo.callback(_free_objects, main)
        undo.callback(_flush_files)
        random.seed(0)
        with exit_functions:
            yield vars(main)


def _flush_files() -> None:
    """A file that was left open may still hold output. Python flushes `sys.stdout` first."""
    files = [each for each in gc.get_objects() if isinstance(each, io.IOBase)]
    for file in (sys.stdout, *files):
        with suppress(Exception):  # It may be closed.
            file.flush()


def _free_objects(main: ModuleType) -> None:
    """A file of this run must not close its descriptor during a later one."""
    fileinput.close()
    vars(main).clear()
    gc.collect()


def page_limit(error: BaseException) -> str:
    """Return a sentence if the error comes from something that the page lacks."""
    if isinstance(error, _UnsupportedError):
        return tr("The code uses {name}, which does not work in a browser.", name=error)
    if isinstance(error, ModuleNotFoundError):
        return tr(
            "There is no module {name} here. The page has most of the standard library, and"
            " sortedcontainers.",
            name=error.name,
        )
    if isinstance(error, FileNotFoundError):
        return tr("There is no file {name} here. Read standard input.", name=error.filename)
    if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP):
        return tr("The code needs something that a browser lacks: {error}", error=error.strerror)
    return ""


def depth_limit(error: BaseException) -> str:
    """Return a sentence if the code asked for deeper recursion than it got, and ran out."""
    if isinstance(error, RecursionError) and sys.getrecursionlimit() == MOST_DEPTH:
        return tr(
            "Recursion here ends at a depth of {depth:,}. Either yours never ends, or it needs"
            " real Python.",
            depth=MOST_DEPTH,
        )
    return ""
