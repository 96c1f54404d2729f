"""Measures the memory that a board holds, by adding up the objects that it can reach.

`tracemalloc` would need a second run, many times slower. The tests compare the two.
"""

import gc
import struct
import sys
from collections.abc import Iterable
from itertools import chain
from types import FunctionType, ModuleType

import numpy as np

from algorithms import Scoreboard

_POINTER_BYTES = struct.calcsize("P")
_SMALL_INTEGERS = range(-5, 257)  # Python keeps one copy of each, whether or not a board uses it.


def bytes_held(board: Scoreboard, leave_out: Iterable[object]) -> int:
    """Count neither the objects in `leave_out` nor the base class's count of ties."""
    ties = board._Scoreboard__tally  # type: ignore[attr-defined]
    reached: dict[int, object] = {id(board): board, id(ties): ties}
    waiting: list[object] = [board]
    while waiting:
        for part in _parts(waiting.pop()):
            if id(part) not in reached and not isinstance(part, type | ModuleType):
                reached[id(part)] = part
                waiting.append(part)
    for item in chain([ties], _SMALL_INTEGERS, leave_out):
        reached.pop(id(item), None)
    return sum(map(_size, reached.values()))


def _parts(item: object) -> Iterable[object]:
    if isinstance(item, FunctionType):  # Its globals are not the board's.
        return item.__closure__, item.__defaults__
    if isinstance(item, np.ndarray):  # A view's data belongs to its base.
        return [item.base, *item.flat] if item.dtype == object else [item.base]
    if isinstance(item, dict):  # The garbage collector skips keys that are strings.
        return chain(item, gc.get_referents(item))
    return gc.get_referents(item)


def _size(item: object) -> int:
    size, kind = sys.getsizeof(item), type(item)
    if kind.__dictoffset__ and kind.__sizeof__ is object.__sizeof__:
        # `getsizeof` leaves out the array in which a plain object keeps its attributes.
        size += len(gc.get_referents(item)) * _POINTER_BYTES
    return size
