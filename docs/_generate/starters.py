"""The code that a learner can start from: an empty class, a program, the lessons, and exercises."""

import ast
import inspect
import textwrap
from dataclasses import dataclass

from algorithms import registry
from algorithms.text.language import tr, with_translation

_EMPTY_CLASS = """from algorithms import Scoreboard


class MyBoard(Scoreboard):
    def __init__(self, percent, *, max_score=600):
        super().__init__(percent, max_score=max_score)
        # {start}

    def insert(self, score):
        pass  # {insert}

    def kth_highest(self, k):
        pass  # {find}
"""
_EMPTY_PROGRAM = """n, w = map(int, input().split())
scores = list(map(int, input().split()))

cutoffs = []
for p in range(1, n + 1):
    pass  # {step}

print(*cutoffs)
"""

# By approach: a piece of the lesson's class, and the bug that takes its place.
_BUGS = {
    "resort": ("sort(reverse=True)", "sort()"),
    "insertion": ("gap > 0", "gap > 1"),
    "sortedlist": (
        "self._scores.add(score)",
        "if score not in self._scores:\n            self._scores.add(score)",
    ),
    "fenwick": ("while cell <= self._buckets", "while cell < self._buckets"),
    "cursor": ("while above >= k", "while above > k"),
}
# By approach: the method that is left to write.
_GAPS = {"bucket": "kth_highest", "heaps": "kth_highest"}
# The first would give a bug away, and the second is of no use here.
_LEFT_OUT = ("check_invariant", "__repr__")


@dataclass(frozen=True)
class Starter:
    label: str
    task: str
    code: str


def _lesson_source(name: str) -> str:
    module = inspect.getmodule(registry.find(name).lesson())
    assert module
    return inspect.getsource(module)


def _method(name: str, method: str) -> str:
    return inspect.getsource(getattr(registry.find(name).lesson(), method))


def _without_extras(name: str) -> str:
    code = _lesson_source(name)
    for method in _LEFT_OUT:
        if method in vars(registry.find(name).lesson()):
            code = code.replace(f"\n{_method(name, method)}", "")
    # An import that only those methods needed would puzzle the reader.
    nodes = list(ast.walk(ast.parse(code)))
    used = {node.id for node in nodes if isinstance(node, ast.Name)}
    for node in nodes:
        is_import = isinstance(node, ast.Import | ast.ImportFrom)
        if is_import and used.isdisjoint(ast.unparse(node).replace(",", "").split()):
            code = code.replace(f"{ast.unparse(node)}\n\n", "")
    return code


def _exercise(name: str) -> Starter:
    code = _without_extras(name)
    if name in _BUGS:
        right, wrong = _BUGS[name]
        label = tr("{name}: find the bug", name=with_translation(name))
        task = tr("This class has one bug. Press Verify, and let the failing input lead you to it.")
    else:
        right = _method(name, _GAPS[name])
        comment = tr("Write this.")
        wrong = f"{right.splitlines()[0]}\n        pass  # {comment}\n"
        label = tr("{name}: write {method}", name=with_translation(name), method=_GAPS[name])
        task = tr("Write {method}, and press Verify.", method=_GAPS[name])
    if code.count(right) != 1:
        raise ValueError(f"the exercise of {name} needs its lesson to hold {right!r} just once")
    return Starter(label, task, code.replace(right, wrong))


def answer(name: str) -> str:
    """Return the method that the exercise is about, as the lesson has it."""
    methods = (_method(name, each) for each in ("insert", "kth_highest"))
    right = _BUGS[name][0] if name in _BUGS else f"def {_GAPS[name]}"
    [method] = [each for each in methods if right in each]
    return f"```python\n{textwrap.dedent(method)}```"


def starters() -> dict[str, dict[str, Starter]]:
    """Return them in groups, each by the name that a link gives as `?start=NAME`."""
    empty_class = _EMPTY_CLASS.format(
        start=tr("Set up whatever holds the scores."),
        insert=tr("Store one score."),
        find=tr("Return the score in place k, where place 1 is the highest."),
    )
    empty_program = _EMPTY_PROGRAM.format(step=tr("Add the cutoff after the first p scores."))
    fill_in = tr("Write insert and kth_highest. The base class works out the quota, k.")
    read = tr("Read standard input, and print the n cutoffs on one line.")
    change = tr("This is the lesson's class. Change it, and see whether it is still right.")
    # NumPy is too large to load here.
    names = [approach.name for approach in registry.APPROACHES if not approach.arrays]
    return {
        tr("Your own idea"): {
            "empty": Starter(tr("an empty class"), fill_in, empty_class),
            "program": Starter(tr("a whole program"), read, empty_program),
        },
        tr("A lesson's class"): {
            name: Starter(with_translation(name), change, _lesson_source(name)) for name in names
        },
        tr("An exercise"): {
            f"{name}-exercise": _exercise(name) for name in names if name in _BUGS | _GAPS
        },
    }
