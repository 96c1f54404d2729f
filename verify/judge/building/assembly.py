"""Reads the sizes of a program's arrays from its assembly."""

import re
from collections import Counter

_LABEL_OR_ROOM = re.compile(
    r"(?m)^([\w.$]+):|\.(?:zero|space)\s+(\d+)"
    r"|\.(?:l?comm\s+|zerofill\s+\w+,\w+,)([\w.$]+),\s*(\d+)"
)


def static_sizes(assembly: str) -> dict[str, int]:
    r"""Return the bytes that are set aside under each label.

    >>> static_sizes("seen:\n .long 1\n .zero 400\n .comm _ZL3big,800,32")
    {'seen': 400, '_ZL3big': 800}
    """
    sizes: Counter[str] = Counter()
    label = ""
    for new_label, size, symbol, symbol_size in _LABEL_OR_ROOM.findall(assembly):
        label = new_label or label
        if size or symbol:
            sizes[symbol or label] += int(size or symbol_size)
    return dict(sizes)
