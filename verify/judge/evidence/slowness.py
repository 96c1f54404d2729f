"""Measures how a slow program's time grows with n, and which line takes the most time."""

import statistics
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from tree_sitter import Node

from algorithms.contest import MAX_SCORE
from algorithms.text.language import tr
from verify.judge.advice.catalogue import MISTAKES
from verify.judge.advice.remedies import remedy
from verify.judge.conclusions.findings import Finding, Role, note
from verify.judge.examining.examination import Examination, is_slow
from verify.judge.examining.runs import Runner, Verdict
from verify.judge.examining.sampling import sampled_places
from verify.judge.examining.stages import examine_edited
from verify.judge.source import syntax
from verify.judge.source.changes import EditedSource, swap, swap_all
from verify.judge.source.languages import EXECUTABLE
from verify.judge.source.syntax import Code, around, line_of
from verify.problem.cases import Case

# Twice the scores take twice as long if each costs the same, and four times if each costs more
# and more. This lies between.
_STEEP = 2.8
_MEASURABLE_SECONDS = 0.02
_FEWEST_SAMPLES = 20
_MOST = 0.6  # Of the samples.
_LARGE = 0.2  # Likewise.
_SHORT_RUNS = 40


def detect(examination: Examination) -> Iterator[Finding]:
    late = [run for run in examination.runs if run.verdict is Verdict.TLE]
    if not late or not all(map(is_slow, late)):  # It may never end at all.
        return
    if late[0] not in examination.tests:
        shortest = min(len(run.case) for run in late)
        yield note(tr("It is too slow on an extra input with n = {n:,}.", n=shortest))
        return
    case = late[0].case
    times = _times(examination.runner, case)
    sentences = [tr("The program is too slow.")]
    if fitting := [count for count in times if times[count] <= examination.runner.limits.seconds]:
        fits = tr("On inputs like test {number}, the largest size seen to fit is n = {n:,}.")
        sentences.append(fits.format(number=examination.tests.index(late[0]) + 1, n=max(fitting)))
    if factor := _growth(examination.runner, case, times):
        sentences.append(tr("Twice as many scores take about {x:.1f} times as long.", x=factor))
    yield Finding(Role.SLOWNESS, "too-slow", " ".join(sentences))
    if examination.source.language is EXECUTABLE:
        yield Finding(Role.IDEA, sentence=tr(MISTAKES["too-slow"].hint))
    else:
        yield from _causes(examination, case, factor)


def _causes(examination: Examination, case: Case, growth: float | None) -> Iterator[Finding]:
    code = examination.code
    samples = sampled_places(examination, _statements(code), case)
    places = _busy_places(code, samples)
    needless = _needless(examination, places) if examination.can_be_edited else []
    version = examination.editable.changed(swap_all(needless, ""))
    if needless and (trimmed := _if_quicker(examination, version)):
        reason = tr("The time goes to work that the answer does not need, such as debugging text.")
        deletion = tr("Delete this statement, and keep the rest.")
        yield from (_at(place, samples, reason, deletion) for place in needless)
        sentence = tr("With this change it scores {score}.", score=trimmed.score)
        yield Finding(Role.SLOWNESS, sentence=sentence)
        for case in _late_cases(trimmed)[:1]:
            times = _times(trimmed.runner, case)
            yield from _causes(trimmed, case, _growth(trimmed.runner, case, times))
    else:
        place = _busiest(places, samples)
        reason, advice = remedy(examination, place, growth)
        if place:
            yield _at(place, samples, reason)
        yield advice


def _at(place: Node, samples: Counter[int], reason: str, advice: str = "") -> Finding:
    share = round(100 * _share(place, samples))
    measured = tr("This line takes {share}% of the time.", share=share)
    if place.type in syntax.LOOPS:
        measured = tr("This loop takes {share}% of the time.", share=share)
    sentence = " ".join(filter(None, [measured, reason, advice]))
    return Finding(Role.SLOWNESS, "", sentence, (line_of(place),), topic=reason)


def _needless(examination: Examination, places: list[Node]) -> list[Node]:
    """Return the statements without which the program prints the same on short inputs."""
    finished = (run for run in examination.runs if not run.execution.breach)
    short = [run for run in finished if len(run.case) <= MAX_SCORE][:_SHORT_RUNS]
    runners = examination.variants([swap(place, "") for place in places]) if places else []
    needless = [
        place
        for place, runner in zip(places, runners, strict=True)
        if runner and all(runner.run(run.case).result == run.result for run in short)
    ]
    return [place for place in needless if not any(node in needless for node in around(place))]


def _if_quicker(examination: Examination, version: EditedSource) -> Examination | None:
    """Return the edited source's examination, if it finishes more tests and has no new fault."""
    edited = examine_edited(examination.workspace, replace(examination.source, text=version.text))
    if not edited or (edited.has_fault and not examination.has_fault):
        return None
    return edited if len(_late_cases(edited)) < len(_late_cases(examination)) else None


def _late_cases(examination: Examination) -> list[Case]:
    return [run.case for run in examination.tests if run.verdict is Verdict.TLE]


def _times(runner: Runner, case: Case) -> dict[int, float]:
    """Time ever longer inputs like this one, until the next would be far too slow."""
    patient, times = runner.within(2 * runner.limits.seconds), {}
    for count in (1, *(len(case) >> halvings or 1 for halvings in range(7, -1, -1))):
        run = patient.run(_thinned(case, count))
        if run.execution.breach:
            break
        times[count] = run.execution.seconds
        if times[count] > runner.limits.seconds / 2:
            break
    return times


def _thinned(case: Case, count: int) -> Case:
    return case.with_scores(case.scores[:: len(case) // count][:count])


def _growth(runner: Runner, case: Case, times: dict[int, float]) -> float | None:
    """Return how many times as long twice the scores take, if that is clearly steep.

    A busy computer can double any one time, so the last three sizes are timed on the way down
    too. A low figure shows nothing, since Java's warming up can hide steep growth.
    """
    if len(times) < 4:
        return None
    start_up, (small, middle, large) = times[1], list(times)[-3:]
    if times[small] - start_up < _MEASURABLE_SECONDS:
        return None
    patient = runner.within(2 * runner.limits.seconds)
    again = {n: patient.run(_thinned(case, n)).execution.seconds for n in (middle, small)}
    steps = [
        (timed[more] - start_up) / max(timed[fewer] - start_up, _MEASURABLE_SECONDS)
        for timed in (times, times | again)
        for fewer, more in ((small, middle), (middle, large))
    ]
    return statistics.geometric_mean(steps) if min(steps) > _STEEP else None


def _statements(code: Code) -> list[Node]:
    """Leave out what only the library calls, such as a comparison: that time is the caller's."""
    called = {"main", *map(syntax.callee, code.all(*syntax.CALLS))}
    return [
        node
        for node in code.nodes
        if syntax.is_statement(node)
        and _can_repeat(node)
        and all(syntax.name_of(each) in called for each in around(node, *syntax.FUNCTIONS))
    ]


def _can_repeat(node: Node) -> bool:
    is_a_loop_itself = any(syntax.inside(node, *syntax.COMPREHENSIONS))
    return is_a_loop_itself or any(around(node, *syntax.LOOPS, *syntax.FUNCTIONS))


def _share(node: Node, samples: Counter[int]) -> float:
    inside = (count for at, count in samples.items() if node.start_byte <= at < node.end_byte)
    return sum(inside) / samples.total()


def _busy_places(code: Code, samples: Counter[int]) -> list[Node]:
    """Return the statements that take much of the time, short of the loop over the scores."""
    if samples.total() < _FEWEST_SAMPLES:
        return []
    places = [node for node in _statements(code) if _share(node, samples) >= _LARGE]
    return [node for node in places if all(map(code.is_inner, syntax.inside(node, *syntax.LOOPS)))]


def _busiest(places: list[Node], samples: Counter[int]) -> Node | None:
    """Return the smallest that takes most of the time, or else the one with the largest share."""
    clear = [node for node in places if _share(node, samples) >= _MOST]
    # Of several on one line, this takes the outermost.
    smallest = min(clear, key=lambda node: node.end_point[0] - node.start_point[0], default=None)
    return smallest or max(places, key=lambda node: _share(node, samples), default=None)
