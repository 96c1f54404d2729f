"""What `import algorithms` gives, and what it loads."""

import subprocess
import sys
from inspect import ismodule

import algorithms


def public(thing):
    return {name for name in dir(thing) if not name.startswith("_")}


def test_the_public_surface_is_exactly_what_is_promised():
    offered = {name for name in public(algorithms) if not ismodule(getattr(algorithms, name))}
    assert offered == set(algorithms.__all__) == {"Scoreboard", "create", "names", "solve"}
    for board in (algorithms.create("auto", 60, max_score=top) for top in (600, 1_000_000)):
        assert public(board) == {
            *("add", "extend", "cutoff", "quota", "winners"),
            *("insert", "kth_highest", "check_invariant"),
        }


def test_algorithms_imports_neither_verify_nor_anything_heavy():
    code = "import algorithms, sys; algorithms.solve([1], 1); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "rich", "hypothesis", "sortedcontainers", "verify"} & set(loaded)
