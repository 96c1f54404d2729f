"""Measures how a slow program's time grows with n, and finds the loop or call that costs it."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node

from algorithms.text.language import later, tr
from verify.judge import syntax
from verify.judge.examination import Examination, is_slow
from verify.judge.findings import Evidence, Finding, Role, note
from verify.judge.syntax import Code
from verify.problem.cases import Case
from verify.programs.runs import Runner, Verdict

_START = 100
_ATTEMPTS = 3
_LINEAR_BELOW = 1.35

_SORTS = (
    "sort",
    "stable_sort",
    "sorted",
    "qsort",
    "nth_element",
    "partial_sort",
    "make_heap",
    "nlargest",
    "nsmallest",
    "heapify",
)
_SHIFTS = (
    "insert",
    "insort",
    "insort_left",
    "insort_right",
    "memmove",
    "inplace_merge",
    "arraycopy",
    "rotate",
)
_WALKS = (
    "advance",
    "next",
    "prev",
    "count",
    "count_if",
    "accumulate",
    "sum",
    "index",
    "remove",
    "max_element",
    "min_element",
)
_STREAMS = ("nextInt", "printf", "print", "println", "format", "input", "flush", "fflush")

_SORTING = later("The scores are sorted again after every new one. That takes longer and longer.")
_SHIFTING = later(
    "Each new score moves the earlier ones to make room, and there may be 100,000 of them."
)
_WALKING = later("The program goes through the earlier scores again after every new one.")
_COUNT_INSTEAD = later(
    "Scores only run from 0 to 600. Count how many have each score, and scan the counts from the"
    " top (the bucket lesson)."
)
_HEAPS_INSTEAD = later(
    "Keep the top k scores in one heap and the rest in another (the heaps lesson)."
)
_SCANNING = later(
    "The program scans up to 601 counts for every score. That is 60 million steps, too many for"
    " this"
    " time limit. Remember the last cutoff, and move it only as far as needed (the cursor lesson)."
)
_JAVA_STREAMS = later(
    "The algorithm is fine, but reading with Scanner and printing each number by itself are slow."
    " Read with StreamTokenizer, collect the answer in a StringBuilder, and print it once."
)
_SLOW_STREAMS = later(
    "The algorithm is fine, but reading or printing one number at a time is slow. Collect the"
    " cutoffs, and print them once at the end with no flush."
)


@dataclass(frozen=True)
class Growth:
    fits: int  # The largest size that was seen to finish in time.
    fits_seconds: float
    exponent: float | None  # Time is about proportional to n to this power.

    @property
    def is_steep(self) -> bool:
        return (self.exponent or 0) >= _LINEAR_BELOW


def detect(examination: Examination) -> Iterator[Finding]:
    late = [run for run in examination.runs if run.verdict is Verdict.TLE]
    if not late or not all(map(is_slow, late)):  # It may never end at all.
        return
    if late[0] not in examination.tests:
        shortest = min(len(run.case) for run in late)
        yield note(tr("It is too slow on an extra input with n = {n:,}.", n=shortest))
        return
    growth = measure(examination.runner, late[0].case)
    sentence = describe(growth) if growth else tr("The program is too slow.")
    yield Finding(Role.SLOWNESS, "too-slow", sentence)
    # An overrun can make a quick loop run away, and then the loop is not to blame.
    if (growth and growth.is_steep) or not (examination.reported or examination.short_size):
        yield from costly_part(examination.code, growth)


def measure(runner: Runner, case: Case) -> Growth | None:
    """Time inputs like the one that was too slow. Return None if even a small one is too slow."""
    limit, too_large = runner.limits.seconds, len(case)
    times: dict[int, float] = {}

    def fits(count: int) -> bool:
        run = runner.run(
            case.with_scores(case.scores[at * len(case) // count] for at in range(count))
        )
        if run.verdict is not Verdict.TLE:
            times[count] = run.execution.seconds
        return count in times

    if not fits(1):
        return None
    count = min(_START, too_large // 2)
    while count < too_large and fits(count) and times[count] - times[1] < limit / 6:
        count *= 2
    if count not in times:
        too_large = min(count, too_large)
    # Aim just under the limit, and confirm it with a run.
    for _ in range(_ATTEMPTS):
        best = max(times)
        room = 0.9 * (limit - times[1]) / max(times[best] - times[1], 1e-3)
        guess = min(best * room ** (1 / (_exponent(times) or 2)), 0.9 * too_large)
        count = int(float(f"{guess:.2g}"))
        if count <= best or times[best] > 0.7 * limit:
            break
        if not fits(count):
            too_large = count
    return Growth(max(times), times[max(times)], _exponent(times))


def _exponent(times: dict[int, float]) -> float | None:
    """Return the slope, on log scales, from the largest size back to one a few times smaller."""
    large = max(times)
    net = {count: seconds - times[1] for count, seconds in times.items()}  # Less the start-up.
    smaller = [count for count in times if 1 < count <= large / 2 and net[count] > 0.01]
    if not smaller or net[large] <= 0:
        return None
    small = max([count for count in smaller if count <= large / 3] or smaller)
    slope = math.log(net[large] / net[small]) / math.log(large / small)
    return slope if slope > 0.5 else None


def describe(growth: Growth) -> str:
    sentences = [tr("The largest size seen to fit the time limit is n = {n:,}.", n=growth.fits)]
    if growth.exponent is not None:
        sentences.append(
            tr(
                "Twice as many scores take about {factor:.1f} times as long.",
                factor=2**growth.exponent,
            )
        )
    return " ".join(sentences)


def costly_part(code: Code, growth: Growth | None) -> Iterator[Finding]:
    """Guess what is slow and runs for each score. The measured growth says what to seek."""
    depths = {node: _depth(code, node) for node in code.all(*syntax.LOOPS, *syntax.CALLS)}
    inner = sorted(
        (n for n in depths if n.type in syntax.LOOPS and depths[n]), key=lambda n: -depths[n]
    )

    def repeated(names: tuple[str, ...]) -> list[Node]:
        return [call for call in code.calls(*names) if depths[call]]

    # An inner loop that stores into a list of scores moves them. Counting does not.
    moving = [
        loop
        for loop in inner
        if re.search(r"swap|\]\s*=\s*\w+\[|\],\s*\w+\[[^=\n]*=", syntax.text(loop))
    ]
    bubbling = [loop for loop in moving if depths[loop] > 1]
    has_counts = re.search(rb"\b(6\d\d|700|100[0-5])\b", code.data)
    scans = [*inner, *repeated(_WALKS + _SORTS)] if has_counts else []
    is_measured = growth and growth.exponent
    is_steep = growth.is_steep if growth and is_measured else moving or repeated(_SORTS + _SHIFTS)

    instead = tr(_HEAPS_INSTEAD) if code.language == "Python" else tr(_COUNT_INSTEAD)
    if is_steep:
        choices = [
            (repeated(_SORTS) + bubbling, f"{tr(_SORTING)} {instead}"),
            (
                moving + repeated((*_SHIFTS, "add") if code.language == "Java" else _SHIFTS),
                f"{tr(_SHIFTING)} {instead}",
            ),
            (inner + repeated(_WALKS), f"{tr(_WALKING)} {instead}"),
        ]
    elif code.language == "Java":
        choices = [(repeated(_STREAMS), tr(_JAVA_STREAMS)), (scans, tr(_SCANNING))]
    else:
        choices = [(scans, tr(_SCANNING)), (repeated(_STREAMS), tr(_SLOW_STREAMS))]
    for nodes, sentence in choices:
        if nodes:
            yield Finding(Role.SLOWNESS, "", sentence, (syntax.line_of(nodes[0]),), Evidence.GUESS)
            return


def _depth(code: Code, node: Node, hops: int = 2) -> int:
    """Count the loops whose bodies hold this node, and those round the calls of its function."""
    above = list(syntax.around(node))
    depth = sum(
        syntax.field(loop, "body") in (node, *above) for loop in above if loop.type in syntax.LOOPS
    )
    function = next(syntax.around(node, "function_definition", "method_declaration"), None)
    if function and hops:
        title = syntax.text(syntax.field(function, "name") or syntax.field(function, "declarator"))
        calls = code.calls(*re.findall(r"\w+", title)[:1])
        depth += max((_depth(code, call, hops - 1) for call in calls), default=0)
    return depth
