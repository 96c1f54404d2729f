"""What a search has shown, as findings."""

from collections.abc import Iterator
from dataclasses import replace

from algorithms.text.language import tr
from verify.judge.advice.catalogue import MISTAKES
from verify.judge.advice.remedies import new_idea
from verify.judge.conclusions.findings import Edit, Evidence, Finding, Role
from verify.judge.evidence.outputs import by_output
from verify.judge.examining.extra_inputs import telling_inputs
from verify.judge.repair.screening import Screen
from verify.judge.repair.search import LONGEST_SOURCE, Mend, Search
from verify.judge.repair.steps import Step
from verify.judge.source.changes import Draft

_TELLING_GAIN = 3  # Probes. An edit that mends so many is at a fault, even if another remains.


def findings_of(search: Search, mend: Mend | None) -> Iterator[Finding]:
    """With no edit, a compile error or a warning speaks for itself."""
    original = search.original
    if mend:
        screen = None if search.risk else search.screen  # It runs each step undone.
        for step in sorted(mend.steps, key=_main_line):
            yield from _proven(mend, step, screen)
        yield Finding(Role.OUTCOME, sentence=_with_the_change(search, mend))
        if original and not original.failures:
            sentence = tr("No test shows this fault here, but it can fail on another computer.")
            yield Finding(Role.WARNING, "undefined-behaviour", sentence, evidence=Evidence.EDIT)
    elif original.failures if original else search.was_skipped:
        yield from _leads(search)
        yield Finding(Role.OUTCOME, sentence=_why_no_change(search))
        if original and any(run.wrong_step for run in original.failures):
            yield new_idea(original)


def _with_the_change(search: Search, mend: Mend) -> str:
    if (score := mend.examination.score) < 100:
        return tr(
            "With this change its answers are right, but it is still too slow, and scores {score}.",
            score=score,
        )
    if search.original and search.original.score == 100:
        return tr("With this change it still scores 100, and no fault is found.")
    return tr("With this change it scores 100.")


def _why_no_change(search: Search) -> str:
    if len(search.source.text) > LONGEST_SOURCE:
        return tr("The source is too long to be searched for a change that mends it.")
    if search.was_skipped:
        return tr(
            "The search for a change was skipped: {what}, and this system cannot keep an edited"
            " program from changing your files.",
            what=search.risk,
        )
    return tr("No small change was found that mends it.")


def _leads(search: Search) -> Iterator[Finding]:
    """Say what the edits that did not mend it have shown."""
    gains = {step: gain for step, gain in search.first_edits.items() if not step.kind.is_blunt}
    removed = [clue for step in gains if gains[step] > 0 for clue in step.pointers]
    causes = [clue for clue in removed if clue.role is Role.ALSO_SEEN]
    yield from (replace(clue, role=Role.CAUSE) for clue in causes)
    for step in [step for step in gains if gains[step] >= _TELLING_GAIN and not causes][:1]:
        sentence = tr("A small change here makes many more answers right, but not all of them.")
        yield Finding(Role.OUTCOME, "", sentence, (_main_line(step),))


def _proven(mend: Mend, step: Step, screen: Screen | None) -> Iterator[Finding]:
    """A line that several steps change is shown once, with the last of them."""
    first, final = mend.steps[0].before.lines, mend.draft.lines
    lines = [line for line in step.lines if first[line - 1] != final[line - 1]]
    if not lines:
        return
    later = {line for other in mend.steps[mend.steps.index(step) + 1 :] for line in other.lines}
    edits = tuple(Edit(at, first[at - 1], final[at - 1]) for at in lines if at not in later)
    accounts = _accounts(step, _clues_of(step, mend, screen))
    for slug, sentence in accounts:
        own = edits if slug == accounts[-1][0] else ()
        yield Finding(Role.CAUSE, slug, sentence, (_main_line(step), *lines), Evidence.EDIT, own)


def _clues_of(step: Step, mend: Mend, screen: Screen | None) -> list[Finding]:
    """With several faults, what the original prints may be due to another of them."""
    if len(mend.steps) == 1:
        return sorted(step.clues, key=lambda clue: clue.role)
    alone = _alone(step, mend.draft, screen) if screen else ()
    own = [clue for clue in step.clues if clue in step.pointers or clue.role is Role.SOLE_CAUSE]
    return [*own, *(clue for clue in alone if clue.slug in step.kind.mends)]


def _accounts(step: Step, clues: list[Finding]) -> list[tuple[str, str]]:
    """Return a slug and a sentence for each mistake that it mends. No tool's words are used."""
    mistakes = [MISTAKES[slug] for slug in dict.fromkeys(clue.slug for clue in clues)]
    if modelled := [each for each in mistakes if each.models]:
        why = tr("{title}. {why}")
        return [(e.slug, why.format(title=tr(e.title), why=tr(e.why))) for e in modelled]
    for clue in clues:
        if clue.role is Role.SOLE_CAUSE and clue.evidence is Evidence.EXPERIMENT:
            return [(clue.slug, clue.sentence)]
    slug = clues[0].slug if clues else step.kind.mends[0]
    return [(slug, tr(step.kind.sentence, name=step.name))]


def _main_line(step: Step) -> int:
    """Prefer the line that a tool named, and any line to one that only gains a header."""
    named = {line for clue in step.pointers for line in clue.lines}

    def merit(line: int) -> tuple[bool, bool, bool]:
        old, new = step.before.lines[line - 1], step.after.lines[line - 1]
        return line in named, bool(new), "#include" not in old

    return max(step.lines, key=merit)


def _alone(step: Step, mended: Draft, screen: Screen) -> Iterator[Finding]:
    """Name one of several faults from the program that has that fault and no other."""
    lines = list(mended.lines)
    for line in step.lines:
        lines[line - 1] = step.before.lines[line - 1]
    if runner := screen.runner_for(screen.build(mended, [Draft(tuple(lines))])[1]):
        runs = [screen.run(runner, case) for case in telling_inputs()]
        if failing := [run for run in runs if run.is_counterexample]:
            yield from by_output(runs, failing[0])
