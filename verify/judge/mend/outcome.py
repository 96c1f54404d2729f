"""What a search has shown, as findings."""

from collections.abc import Iterator

from algorithms.text.language import tr
from verify.judge.advice.catalogue import MISTAKES
from verify.judge.conclusions.findings import Edit, Evidence, Finding, Role
from verify.judge.evidence.outputs import by_output
from verify.judge.examining.hunt import telling_inputs
from verify.judge.mend.screening import Screen
from verify.judge.mend.search import LONGEST_SOURCE, Mend, Search
from verify.judge.mend.steps import KINDS, Step
from verify.judge.source.drafts import Draft

_FEW_LINES = 2
_TELLING_GAIN = 3  # Probes. An edit that mends so many is at a fault, even if another remains.


def findings_of(search: Search, mend: Mend | None) -> Iterator[Finding]:
    if not mend:
        yield from _leads(search)
    else:
        screen = None if search.risk else search.screen  # It runs each step undone.
        for at in range(len(mend.steps)):
            yield from _proven(mend, at, screen)
    if mend or search.original or search.was_skipped:  # A compile error speaks for itself.
        yield Finding(Role.OUTCOME, sentence=_outcome(search, mend))


def _outcome(search: Search, mend: Mend | None) -> str:
    if mend and (score := mend.examination.score) < 100:
        return tr(
            "With this change its answers are right, but it is still too slow, and scores {score}.",
            score=score,
        )
    if mend and search.original and search.original.score == 100:
        return tr("With this change it still scores 100, and no fault is found.")
    if mend:
        return tr("With this change it scores 100.")
    if len(search.source.text) > LONGEST_SOURCE:
        return tr("The source is too long to be searched for a change that mends it.")
    if search.was_skipped:
        return tr(
            "The search for a change was skipped: {what}, and this system cannot keep an edited"
            " program from changing your files.",
            what=search.risk,
        )
    if search.is_spent:
        return tr("The search for a change was cut short. A small change may still mend it.")
    return tr("No small change was found that mends it.")


def _leads(search: Search) -> Iterator[Finding]:
    """Say what the edits that did not mend it have shown."""
    gains = search.first_edits
    telling = [step for step in gains if gains[step] >= _TELLING_GAIN and not step.kind.is_blunt]
    if telling:
        sentence = tr("A small change here makes many more answers right, but not all of them.")
        yield Finding(Role.OUTCOME, "", sentence, (_main_line(telling[0]),))
    pointed = [clue for step in gains for clue in step.pointers]
    for clue in [e for e in pointed if e.role is Role.CAUSE and e.evidence > Evidence.GUESS][:1]:
        sentence = tr("A change to line {line} alone is not enough. Other faults probably remain.")
        yield Finding(Role.OUTCOME, sentence=sentence.format(line=clue.lines[0]))
    # If just one kind of edit mends a mistake, and it fits only a line or two, look there.
    fitting = [step for step in gains if any(map(_has_one_cure, step.clues))]
    if 0 < len(lines := tuple(dict.fromkeys(map(_main_line, fitting)))) <= _FEW_LINES:
        yield Finding(Role.CAUSE, "", tr("The mistake is here."), lines, Evidence.GUESS)


def _has_one_cure(clue: Finding) -> bool:
    return _is_modelled(clue) and sum(clue.slug in kind.mends for kind in KINDS) == 1


def _is_modelled(clue: Finding) -> bool:
    return bool(MISTAKES[clue.slug].models)


def _proven(mend: Mend, at: int, screen: Screen | None) -> Iterator[Finding]:
    """Name a step by the suspicions that it bears out, or else by its kind."""
    step, first, final = mend.steps[at], mend.steps[0].before.lines, mend.draft.lines
    clues = list(step.clues)
    if screen and len(mend.steps) > 1:
        alone = [clue for clue in _alone(step, mend.draft, screen) if clue.slug in step.kind.mends]
        clues = [clue for clue in clues if not _is_modelled(clue)] + alone
    causes = [clue for clue in clues if clue.role < Role.SYMPTOM]
    slugs = [clue.slug for clue in causes or clues] or step.kind.mends[:1]

    told = [clue for clue in causes if clue in step.pointers or clue.role is Role.SOLE_CAUSE]
    titles = [tr("{title}.", title=tr(MISTAKES[c.slug].title)) for c in causes if _is_modelled(c)]
    sentence = told[0].sentence if told else " ".join(titles)
    sentence = sentence or tr(step.kind.sentence, name=step.name)

    later_lines = {line for other in mend.steps[at + 1 :] for line in other.lines}
    edits = tuple(
        Edit(line, first[line - 1], final[line - 1])
        for line in step.lines
        if line not in later_lines and first[line - 1] != final[line - 1]
    )
    lines = (_main_line(step), *step.lines)
    yield Finding(Role.CAUSE, slugs[0], sentence, lines, Evidence.EDIT, edits)
    yield from (Finding(Role.CAUSE, slug, evidence=Evidence.EDIT) for slug in slugs[1:])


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
