"""Turns the result of a search into findings."""

from collections.abc import Iterator
from dataclasses import replace

from algorithms.text.language import tr
from verify.judge.advice.catalogue import MISTAKES
from verify.judge.advice.remedies import new_idea
from verify.judge.conclusions.findings import Edit, Evidence, Finding, Role
from verify.judge.evidence.outputs import by_output
from verify.judge.examining.extra_inputs import distinguishing_inputs
from verify.judge.repair.screening import Screen
from verify.judge.repair.search import LONGEST_SOURCE, Fix, Search
from verify.judge.repair.steps import EditStep
from verify.judge.source.changes import EditedSource

_SIGNIFICANT_GAIN = 3  # Probes. An edit that fixes so many is at a fault, even if another remains.


def findings_of(search: Search, fix: Fix | None) -> Iterator[Finding]:
    """With no edit, a compile error or a warning speaks for itself."""
    original = search.original
    if fix:
        screen = None if search.risk else search.screen  # It runs each step undone.
        for step in sorted(fix.steps, key=_main_line):
            yield from _causes_of(fix, step, screen)
        yield Finding(Role.OUTCOME, sentence=_with_the_change(search, fix))
        if original and not original.failures:
            sentence = tr("No test shows this fault here, but it can fail on another computer.")
            yield Finding(Role.WARNING, "undefined-behaviour", sentence, evidence=Evidence.EDIT)
    elif original.failures if original else search.was_skipped:
        yield from _leads(search)
        yield Finding(Role.OUTCOME, sentence=_why_no_change(search))
        if original and any(run.wrong_step for run in original.failures):
            yield new_idea(original)


def _with_the_change(search: Search, fix: Fix) -> str:
    if (score := fix.examination.score) < 100:
        return tr(
            "With this change its answers are right, but it is still too slow, and scores {score}.",
            score=score,
        )
    if search.original and search.original.score == 100:
        return tr("With this change it still scores 100, and no fault is found.")
    return tr("With this change it scores 100.")


def _why_no_change(search: Search) -> str:
    if len(search.source.text) > LONGEST_SOURCE:
        return tr("The source is too long to be searched for a change that fixes it.")
    if search.was_skipped:
        return tr(
            "The search for a change was skipped: {what}, and this system cannot keep an edited"
            " program from changing your files.",
            what=search.risk,
        )
    return tr("No small change was found that fixes it.")


def _leads(search: Search) -> Iterator[Finding]:
    """Say what the edits that did not fix it have shown."""
    gains = {
        step: gain for step, gain in search.first_edits.items() if not step.kind.may_work_by_luck
    }
    removed = [finding for step in gains if gains[step] > 0 for finding in step.findings_at_edit]
    causes = [finding for finding in removed if finding.role is Role.ALSO_SEEN]
    yield from (replace(finding, role=Role.CAUSE) for finding in causes)
    for step in [step for step in gains if gains[step] >= _SIGNIFICANT_GAIN and not causes][:1]:
        sentence = tr("A small change here makes many more answers right, but not all of them.")
        yield Finding(Role.OUTCOME, "", sentence, (_main_line(step),))


def _causes_of(fix: Fix, step: EditStep, screen: Screen | None) -> Iterator[Finding]:
    """A line that several steps change is shown once, with the last of them."""
    first, final = fix.steps[0].before.lines, fix.final_version.lines
    lines = [line for line in step.lines if first[line - 1] != final[line - 1]]
    if not lines:
        return
    changed_later = {
        line for other in fix.steps[fix.steps.index(step) + 1 :] for line in other.lines
    }
    edits = tuple(Edit(at, first[at - 1], final[at - 1]) for at in lines if at not in changed_later)
    accounts = _accounts(step, _findings_behind(step, fix, screen))
    for slug, sentence in accounts:
        own = edits if slug == accounts[-1][0] else ()
        yield Finding(Role.CAUSE, slug, sentence, (_main_line(step), *lines), Evidence.EDIT, own)


def _findings_behind(step: EditStep, fix: Fix, screen: Screen | None) -> list[Finding]:
    """With several faults, what the original prints may be due to another of them."""
    if len(fix.steps) == 1:
        return sorted(step.findings, key=lambda finding: finding.role)
    alone = _alone(step, fix.final_version, screen) if screen else ()
    own = [
        finding
        for finding in step.findings
        if finding in step.findings_at_edit or finding.role is Role.SOLE_CAUSE
    ]
    return [*own, *(finding for finding in alone if finding.slug in step.kind.fixes)]


def _accounts(step: EditStep, findings: list[Finding]) -> list[tuple[str, str]]:
    """Return a slug and a sentence for each mistake that it fixes. No tool's words are used."""
    mistakes = [MISTAKES[slug] for slug in dict.fromkeys(finding.slug for finding in findings)]
    if modelled := [each for each in mistakes if each.models]:
        why = tr("{title}. {why}")
        return [(e.slug, why.format(title=tr(e.title), why=tr(e.why))) for e in modelled]
    for finding in findings:
        if finding.role is Role.SOLE_CAUSE and finding.evidence is Evidence.EXPERIMENT:
            return [(finding.slug, finding.sentence)]
    slug = findings[0].slug if findings else step.kind.fixes[0]
    return [(slug, tr(step.kind.sentence, name=step.name))]


def _main_line(step: EditStep) -> int:
    """Prefer the line that a tool named, and any line to one that only gains a header."""
    named = {line for finding in step.findings_at_edit for line in finding.lines}

    def merit(line: int) -> tuple[bool, bool, bool]:
        old, new = step.before.lines[line - 1], step.after.lines[line - 1]
        return line in named, bool(new), "#include" not in old

    return max(step.lines, key=merit)


def _alone(step: EditStep, fixed: EditedSource, screen: Screen) -> Iterator[Finding]:
    """Name one of several faults from the program that has that fault and no other."""
    lines = list(fixed.lines)
    for line in step.lines:
        lines[line - 1] = step.before.lines[line - 1]
    if runner := screen.runner_for(screen.build(fixed, [EditedSource(tuple(lines))])[1]):
        runs = [screen.run(runner, case) for case in distinguishing_inputs()]
        if failing := [run for run in runs if run.is_counterexample]:
            yield from by_output(runs, failing[0])
