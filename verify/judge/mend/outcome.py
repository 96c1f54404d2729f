"""Puts a proven mend into the report: a sentence and the edited lines for each fault."""

from verify.console.language import tr
from verify.judge.causes.diagnosis import LONGEST_DIAGNOSED, diagnose
from verify.judge.causes.hunt import telling_inputs
from verify.judge.mend.changes import Draft
from verify.judge.mend.screening import Screen
from verify.judge.mend.search import Mend, Step
from verify.judge.report import Edit, Remark, Report
from verify.mistakes.catalogue import MISTAKES

# These describe what is seen, and give way to a mistake that explains it.
_SYMPTOMS = ("too-few-numbers", "too-many-numbers", "no-output", "debug-output")


def record_partial(report: Report, step: Step) -> None:
    if (line := _main_line(step)) not in report.lines:
        text = tr("A small change here makes many more answers right, but not all of them.")
        report.causes.append(Remark(text, line))


def record(report: Report, mend: Mend, screen: Screen | None) -> None:
    original, final = mend.steps[0].before, mend.steps[-1].after
    named = [report.mistakes] if len(mend.steps) == 1 else _each_alone(mend, screen)
    causes, found = [], []
    for at, (step, slugs) in enumerate(zip(mend.steps, named, strict=True)):
        modelled = [slug for slug in slugs if MISTAKES[slug].models]
        found += modelled or [slug for slug in (step.kind.proves,) if slug]
        later_lines = {line for other in mend.steps[at + 1 :] for line in other.lines}
        edits = [
            Edit(line, original.lines[line - 1], final.lines[line - 1])
            for line in step.lines
            if line not in later_lines and original.lines[line - 1] != final.lines[line - 1]
        ]
        causes.append(Remark(_sentence(step, modelled), _main_line(step), tuple(edits)))
    is_long = report.counterexample and len(report.counterexample.case) > LONGEST_DIAGNOSED
    if is_long and any(step.kind.name in ("array size", "type") for step in mend.steps):
        found.append("size-limit")
    is_explained = found or any(step.clue for step in mend.steps)
    kept = [
        slug
        for slug in report.mistakes
        if slug in found or not (is_explained and slug in _SYMPTOMS)
    ]
    report.causes, report.mended_score = causes, mend.score
    report.mistakes = list(dict.fromkeys([*found, *kept]))


def _main_line(step: Step) -> int:
    """Prefer the line that a tool named, and any line to one that only gains a header."""
    if step.clue and step.clue.line in step.lines:
        return step.clue.line
    return max(
        step.lines,
        key=lambda line: (
            bool(step.after.lines[line - 1]),
            "#include" not in step.before.lines[line - 1],
        ),
    )


def _sentence(step: Step, modelled: list[str]) -> str:
    # A crash shows only an effect, and points to several kinds of edit.
    if (
        step.clue
        and (len(step.clue.try_first) == 1 or step.clue.name)
        and step.kind.name != "minimum"
    ):
        return step.clue.text
    return " ".join(tr("{title}.", title=tr(MISTAKES[slug].title)) for slug in modelled) or tr(
        step.kind.sentence
    )


def _each_alone(mend: Mend, screen: Screen | None) -> list[list[str]]:
    """Name each fault from the program that has that fault and no other."""
    final = mend.steps[-1].after.lines
    drafts = [
        Draft(
            tuple(
                step.before.lines[at] if at + 1 in step.lines else line
                for at, line in enumerate(final)
            )
        )
        for step in mend.steps
    ]
    named: list[list[str]] = [[] for _ in drafts]
    for slugs, runner in zip(named, screen.build(drafts) if screen else (), strict=False):
        runs = [screen.run(runner, case) for case in telling_inputs()] if screen and runner else []
        if failing := [run for run in runs if run.is_counterexample]:
            slugs += diagnose(runs, failing[0])
    return named
