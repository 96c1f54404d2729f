"""Measures how a slow program's time grows with n, and on which line it goes."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from tree_sitter import Node

from algorithms.text.language import later, tr
from verify.judge import syntax
from verify.judge.drafts import Change, Splice, append, put_before
from verify.judge.examination import Examination, is_slow
from verify.judge.findings import Finding, Role, note
from verify.judge.syntax import Code, around, line_of
from verify.problem.cases import Case
from verify.programs.runs import Runner, Verdict
from verify.programs.sampling import MARKS, sampled_lines

_STEEP = 2.5  # If twice the scores take this many times as long, each score costs more and more.
_MEASURABLE_SECONDS = 0.02
_FEWEST_SAMPLES = 20
_MOST = 0.6  # Of the samples.

_COUNT_INSTEAD = later(
    "Scores only run from 0 to 600. Count how many have each score, and scan the counts from the"
    " top (the bucket lesson)."
)
_HEAPS_INSTEAD = later(
    "Keep the top k scores in one heap and the rest in another (the heaps lesson)."
)


def detect(examination: Examination) -> Iterator[Finding]:
    late = [run for run in examination.runs if run.verdict is Verdict.TLE]
    if not late or not all(map(is_slow, late)):  # It may never end at all.
        return
    if late[0] not in examination.tests:
        shortest = min(len(run.case) for run in late)
        yield note(tr("It is too slow on an extra input with n = {n:,}.", n=shortest))
        return
    case, code = late[0].case, examination.code
    times = _times(examination.runner, case)
    sentences = [tr("The program is too slow.")]
    if fitting := [count for count in times if times[count] <= examination.runner.limits.seconds]:
        fits = tr("On inputs like test {number}, the largest size seen to fit is n = {n:,}.")
        sentences.append(fits.format(number=examination.tests.index(late[0]) + 1, n=max(fitting)))
    if factor := _growth(times):
        sentences.append(tr("Twice as many scores take about {x:.1f} times as long.", x=factor))
    yield Finding(Role.SLOWNESS, "too-slow", " ".join(sentences))
    samples = _samples(examination, case)
    if place := _busiest(code, samples):
        share = round(100 * _share(place, samples))
        sentence = tr("This line takes {share}% of the time.", share=share)
        if place.type in syntax.LOOPS:
            sentence = tr("This loop takes {share}% of the time.", share=share)
        advice = _advice(code, place, factor)
        yield Finding(Role.SLOWNESS, "", f"{sentence} {advice}".strip(), (line_of(place),))


def _times(runner: Runner, case: Case) -> dict[int, float]:
    """Time ever longer inputs like this one, until the next would be far too slow."""
    patient, times = runner.within(2 * runner.limits.seconds), {}
    for count in (1, *(len(case) >> halvings or 1 for halvings in range(7, -1, -1))):
        run = patient.run(case.with_scores(case.scores[:: len(case) // count][:count]))
        if run.execution.breach:
            break
        times[count] = run.execution.seconds
        if times[count] > runner.limits.seconds / 2:
            break
    return times


def _growth(times: dict[int, float]) -> float | None:
    """Return how many times as long twice the scores take, leaving out the start-up."""
    net = [time - times[1] for time in times.values() if time - times[1] > _MEASURABLE_SECONDS][-3:]
    return (net[-1] / net[0]) ** (1 / (len(net) - 1)) if len(net) > 1 else None


def _statements(code: Code) -> list[Node]:
    """Leave out what only the library calls, such as a comparison: that time is the caller's."""
    called = {"main", *map(syntax.callee, code.all(*syntax.CALLS))}
    return [
        node
        for node in code.nodes
        if syntax.is_statement(node)
        and any(around(node, *syntax.LOOPS, *syntax.FUNCTIONS))
        and all(syntax.name_of(each) in called for each in around(node, *syntax.FUNCTIONS))
    ]


def _samples(examination: Examination, case: Case) -> Counter[int]:
    code = examination.code
    change: Change = []
    for node in _statements(code):
        mark = MARKS[code.language].format(line_of(node))
        if node.parent and node.parent.type in syntax.BLOCKS:
            change += put_before(code, node, mark)
        else:
            change += [Splice(node.start_byte, node.start_byte, f"{{ {mark} "), *append(node, " }")]
    if not change:
        return Counter()
    marked = replace(examination.source, text=examination.draft.changed(change).text)
    builder, program = examination.lab.builder, examination.program
    return sampled_lines(builder, marked, program, examination.runner, case)


def _share(node: Node, samples: Counter[int]) -> float:
    lines = range(line_of(node), node.end_point[0] + 2)
    return sum(samples[line] for line in lines) / samples.total()


def _busiest(code: Code, samples: Counter[int]) -> Node | None:
    """Return the smallest statement that takes most of the time, short of the loop over scores."""
    if samples.total() < _FEWEST_SAMPLES:
        return None
    places = [node for node in _statements(code) if _share(node, samples) >= _MOST / 2]
    places = [node for node in places if node.type not in syntax.LOOPS or _is_inner(code, node)]
    # Of several on one line, take the outermost. Failing a clear one, take the largest share.
    clear = [node for node in places if _share(node, samples) >= _MOST]
    smallest = min(clear, key=lambda node: node.end_point[0] - node.start_point[0], default=None)
    return smallest or max(places, key=lambda node: _share(node, samples), default=None)


def _is_inner(code: Code, loop: Node) -> bool:
    names = map(syntax.name_of, around(loop, *syntax.FUNCTIONS))
    return any(any(around(node, *syntax.LOOPS)) for node in (loop, *code.calls(*names)))


def _advice(code: Code, place: Node, growth: float | None) -> str:
    """Give a reason only where the line itself shows it."""
    words = " ".join(syntax.text(node) for node in syntax.inside(place) if not node.children)
    loops = [*syntax.inside(place, *syntax.LOOPS), *around(place, *syntax.LOOPS)]
    if place.type not in syntax.LOOPS and re.search(r"\b(cerr|stderr|err)\b", words):
        return tr("It prints debugging text, which the judge does not need. Delete it.")
    if not growth:
        return ""
    if growth > _STEEP:
        advice = tr(_HEAPS_INSTEAD) if code.language == "Python" else tr(_COUNT_INSTEAD)
        if re.search(r"\b(stable_|q)?sort", words):
            return tr("It sorts the scores again after every new one. {advice}", advice=advice)
        if re.search(r"\bins[eo]rt", words):
            return tr("It moves the earlier scores to make room. {advice}", advice=advice)
        return tr("Its work grows with every new score. {advice}", advice=advice)
    if any(_is_inner(code, loop) for loop in loops):
        return tr(
            "It is repeated many times for every score. If it scans the counts, remember the last"
            " cutoff, and move it only as far as needed (the cursor lesson)."
        )
    if code.language == "Java" and ("next" in words or "print" in words):
        return tr(
            "Reading with Scanner and printing each number by itself are slow. Read with"
            " StreamTokenizer, collect the answer in a StringBuilder, and print it once."
        )
    if "print" in words or "cout" in words:
        return tr("Collect the cutoffs, and print them once at the end with no flush.")
    return ""
