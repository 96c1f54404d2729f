"""Shows the variables of a running function, and finds those that have just changed."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from types import FrameType, ModuleType
from typing import Any, NamedTuple

from algorithms.attributes import AttributeRepr, own_attributes
from algorithms.cli.state import without_addresses

_MOST_ITEMS, _MOST_LEVELS, _MOST_CHARACTERS = 60, 4, 600
_PLAIN_TYPES = {int, float, bool, str, type(None)}


class _Seen(NamedTuple):
    text: str
    copy: object = None  # Of a container of plain values, which is quicker to compare than to show.


def shown(value: object) -> str:
    writer = AttributeRepr()
    writer.maxlist = writer.maxdeque = writer.maxdict = writer.maxset = _MOST_ITEMS
    writer.maxtuple = writer.maxstring = _MOST_ITEMS
    writer.maxlevel = _MOST_LEVELS
    try:
        text = without_addresses(writer.repr(value))
    except Exception:  # The learner's object may be damaged, or half made.
        text = f"<{type(value).__name__}>"
    return text if len(text) <= _MOST_CHARACTERS else f"{text[:_MOST_CHARACTERS]} ..."


def _copy_if_plain(value: Any) -> object:
    if not isinstance(value, list | set | dict | deque):
        return None
    items = value.values() if isinstance(value, dict) else value
    return copy(value) if set(map(type, items)) <= _PLAIN_TYPES else None


def _look_at(value: object, before: _Seen | None) -> tuple[_Seen, bool]:
    """Return how it looks now, and whether that is a change."""
    if before and _equals_its_copy(value, before):
        return before, False
    now = _Seen(shown(value), _copy_if_plain(value))
    # A container that differs from its copy has changed, even where its text is cut off.
    return now, not before or before.copy is not None or before.text != now.text


def _equals_its_copy(value: object, before: _Seen) -> bool:
    with suppress(Exception):  # A new item may have an `__eq__` that fails.
        return before.copy is not None and type(value) is type(before.copy) and value == before.copy
    return False


def _is_data(name: str, value: object) -> bool:
    is_hidden = name.startswith("__") or not name.isidentifier()
    return not (is_hidden or callable(value) or isinstance(value, ModuleType))


def _plain_values_first(variable: tuple[str, object]) -> bool:
    return type(variable[1]) not in _PLAIN_TYPES


def _scopes(frame: FrameType) -> Iterator[tuple[int, str, dict[str, Any]]]:
    """Yield each place that holds variables: its identity, its names' prefix, and its values."""
    if frame.f_locals is not frame.f_globals:
        local = dict(frame.f_locals)
        owner = local.pop("self", None)
        yield id(frame), "", local
        if owner is not None:
            yield id(owner), "self.", own_attributes(owner)
    yield id(frame.f_globals), "", frame.f_globals


class Variables:
    def __init__(self) -> None:
        self._seen: dict[int, dict[str, _Seen]] = {}  # By scope, and then by name.

    def start_call(self, frame: FrameType) -> None:
        """Its arguments are new, also if an earlier frame had the same address."""
        self._seen[id(frame)] = {}

    def look(self, frame: FrameType) -> list[tuple[str, str, bool]]:
        """Return each variable's name, its value, and whether it changed since the last look."""
        rows: dict[str, tuple[str, str, bool]] = {}
        for scope, prefix, values in _scopes(frame):
            before, now = self._seen.get(scope), {}
            for name, value in sorted(values.items(), key=_plain_values_first):
                if _is_data(name, value):
                    now[name], has_changed = _look_at(value, before.get(name) if before else None)
                    row = prefix + name, now[name].text, has_changed and before is not None
                    rows.setdefault(prefix + name, row)  # A local hides a global of its name.
            self._seen[scope] = now
        return list(rows.values())
