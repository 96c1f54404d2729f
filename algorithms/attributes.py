"""Shows a board's attributes, for a class that has no `__repr__` of its own."""

import reprlib
from itertools import compress, count, islice, repeat
from operator import ne
from typing import Any

_MOST_NONZERO_CELLS = 40


class AttributeRepr(reprlib.Repr):
    """Cuts long lists short, skips the zeros in a list of counts, and looks inside a tree's nodes.

    >>> AttributeRepr().repr([0] * 500 + [2, 0, 1])
    '[500: 2, 502: 1, and 501 zeros]'
    """

    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxdeque = self.maxdict = self.maxset = 12
        self.maxother = 1000  # `state_of` can remove an object's address only if it is not cut.
        self._shown: set[int] = set()

    def repr_list(self, items: list[Any], level: int) -> str:
        if len(items) <= self.maxlist or type(items[0]) is not int:
            return super().repr_list(items, level)
        nonzero = compress(count(), map(ne, items, repeat(0)))
        places = list(islice(nonzero, _MOST_NONZERO_CELLS))
        is_cut = len(places) == _MOST_NONZERO_CELLS
        if 2 * len(places) > (places[-1] if is_cut else len(items)):  # Most cells are in use.
            return super().repr_list(items, level)
        if not places:
            return f"[0] * {len(items)}"
        cells = [f"{place}: {self.repr1(items[place], level - 1)}" for place in places]
        ending = "..." if is_cut else f"and {len(items) - len(places)} zeros"
        return f"[{', '.join([*cells, ending])}]"

    def repr_array(self, items: Any, level: int) -> str:
        return self.repr1(items.tolist(), level)

    repr_ndarray = repr_array

    def repr_instance(self, item: Any, level: int) -> str:
        has_own_repr = any("__repr__" in vars(each) for each in type(item).__mro__[:-1])
        if has_own_repr or not (attributes := own_attributes(item)):
            return super().repr_instance(item, level)
        if level <= 0 or id(item) in self._shown:  # A node may point back to its parent.
            return f"{type(item).__name__}(...)"
        self._shown.add(id(item))
        parts = [f"{name}={self.repr1(value, level - 1)}" for name, value in attributes.items()]
        return f"{type(item).__name__}({', '.join(parts)})"


def own_attributes(item: object) -> dict[str, Any]:
    """Return an object's attributes. Of a board, leave out those that the base class sets."""
    slots = {name: getattr(item, name, None) for name in getattr(item, "__slots__", ())}
    return {
        name: value
        for name, value in (slots | getattr(item, "__dict__", {})).items()
        if not name.startswith("_Scoreboard__") and name not in ("_percent", "_max_score")
    }
