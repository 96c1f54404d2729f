"""Identifies a mistake from what the program prints. A wrong guess is worse than none."""

import re
from collections.abc import Iterator, Sequence

from algorithms.contest import MAX_COUNT
from algorithms.text.language import tr
from verify.judge.advice.catalogue import CATALOGUE, MISTAKES
from verify.judge.conclusions.findings import Finding, Role
from verify.judge.examining.examination import Examination
from verify.judge.examining.extra_inputs import SHORT, distinguishing_inputs
from verify.judge.examining.runs import Run, Runner, Verdict
from verify.problem.cases import Case, Solver
from verify.problem.families import family_case
from verify.problem.models import ANYTHING

_TOO_SHORT_FOR_A_LIMIT = 12  # Nobody gives an array of scores so few cells.
_RERUNS = 5
_WITNESSES = 3
_NO_MINIMUM = "no-minimum-winner"


def detect(examination: Examination) -> Iterator[Finding]:
    smallest, runner = examination.counterexample, examination.patient_runner
    if not smallest or examination.workspace.settings.given:
        return
    if smallest.verdict is Verdict.OLE:
        yield _named(Role.SHAPE, "too-many-numbers")
    if smallest.verdict is Verdict.OLE or smallest.case.raw:
        return
    findings = list(by_output(examination.runs, smallest))
    yield from findings
    # A longer input gives an erratic program more chances to show it.
    short = [run for run in examination.failures if len(run.case) <= SHORT]
    for run in sorted(short, key=lambda run: len(run.case))[-1:]:
        if run.is_counterexample and not _is_repeatable(runner, run):
            yield _named(Role.SYMPTOM, "unrepeatable")
    if smallest.has_wrong_shape and smallest.wrong_step:  # It may fail sooner, in another way.
        sooner = runner.run(smallest.case.first(smallest.wrong_step))
        smallest = sooner if sooner.is_counterexample else smallest
    count = len(smallest.case)
    if not any(each.role is Role.CAUSE for each in findings) and _needs_size(runner, smallest):
        sentence = tr(
            "It passes with n = {shorter:,} and fails with n = {n:,}. Other long inputs fail too.",
            shorter=count - 1,
            n=count,
        )
        yield Finding(Role.CAUSE, "size-limit", sentence)
    elif count > SHORT:
        yield Finding(Role.ALSO_SEEN, "size-limit")  # An edit may bear it out.


def _named(role: Role, slug: str) -> Finding:
    mistake = MISTAKES[slug]
    if mistake.models:
        sentence = tr("It prints what a program with this mistake would print: {title}.")
    else:
        sentence = tr("{title}.")
    return Finding(role, slug, sentence.format(title=tr(mistake.title)))


def by_output(runs: Sequence[Run], counterexample: Run) -> Iterator[Finding]:
    """Yield the mistakes that explain these runs' wrong output."""
    small = [run for run in runs if len(run.case) <= SHORT]
    ended = [run for run in small if run.verdict is not Verdict.TLE]
    if all(map(_only_the_ending_is_wrong, [counterexample, *ended])):
        yield _named(Role.CAUSE, "bad-ending")
        return
    finished = [run for run in small if run.verdict in (Verdict.AC, Verdict.WA)]
    if finished and not any(run.output.strip() for run in finished):
        yield _named(Role.SHAPE, "no-output")
        return
    modelled = []
    if not all(_only_layout_is_wrong(run) or run.verdict is Verdict.AC for run in finished):
        evidence = [run for run in small if run.verdict in (Verdict.AC, Verdict.WA, Verdict.RE)]
        modelled = (
            _by_models(evidence) if set(distinguishing_inputs()) <= {r.case for r in small} else []
        )
    yield from (_named(Role.CAUSE, slug) for slug in modelled)
    if _has_debug_output(finished):
        yield _named(Role.SHAPE, "debug-output")
    elif any(map(_only_layout_is_wrong, finished)):
        yield _named(Role.SHAPE, "wrong-layout")
    elif counterexample.has_wrong_shape:
        yield _shape_of(counterexample, finished, is_explained=bool(modelled))


def _shape_of(run: Run, finished: list[Run], *, is_explained: bool) -> Finding:
    """A count that a model explains is said, but is no second mistake."""
    count, n = len(run.words), len(run.case)
    if count == n:
        return _named(Role.SHAPE, "wrong-layout")
    sentence = tr("The output has the wrong number of cutoffs: {count:,}, where n is {n:,}.")
    if all(len(each.words) == 1 for each in finished):
        sentence = tr("It prints one number, where n are needed.")
    slug = "too-many-numbers" if count > n else "too-few-numbers"
    return Finding(Role.SHAPE, "" if is_explained else slug, sentence.format(n=n, count=count))


def _is_repeatable(runner: Runner, run: Run) -> bool:
    reruns = (runner.run(run.case) for _ in range(_RERUNS))
    return all(again.result == run.result or again.verdict is Verdict.TLE for again in reruns)


def _needs_size(runner: Runner, run: Run) -> bool:
    """Tell whether unrelated inputs fail too once they are this long, and pass while shorter."""
    count = len(run.case)
    if count <= _TOO_SHORT_FOR_A_LIMIT:
        return False
    if runner.run(run.case.first(count - 1)).verdict is not Verdict.AC:
        return False
    shapes = (("uniform", 30), ("ascending", 55), ("descending", 80), ("bell", 99))
    longer = runner.run_all(family_case(f, min(2 * count, MAX_COUNT), w) for f, w in shapes)
    if sum(each.is_counterexample for each in longer) < 2:
        return False
    shorter = runner.run_all(family_case(f, count // 2, w) for f, w in shapes)
    return not any(each.is_counterexample for each in shorter)


def _only_the_ending_is_wrong(run: Run) -> bool:
    return run.verdict is Verdict.RE and run.has_right_output


def _only_layout_is_wrong(run: Run) -> bool:
    run_together = run.output.strip() == b"".join(run.case.answer.split())
    return run.verdict is Verdict.WA and (run.wrong_step is None or run_together)


def _has_debug_output(runs: Sequence[Run]) -> bool:
    """Tell whether each answer is there, in order, among words or extra lines.

    Extra numbers alone are not enough: a scan with no `break` prints those too.
    """
    noisy = False
    for run in runs:
        numbers = re.findall(rb"\d+", run.output)
        remaining = iter(numbers)
        if not all(cutoff in remaining for cutoff in run.case.answer.split()):
            return False
        extra = len(numbers) - len(run.case)
        on_own_line = extra > 0 and 1 < len(run.output.strip().splitlines()) != len(numbers)
        has_text = re.search(rb"[^\d\s.,\[\]-]", run.output)
        noisy |= on_own_line or bool(has_text)
    return noisy and not any(re.search(rb"^\d+\.0+\b", run.output) for run in runs)


def _by_models(runs: Sequence[Run]) -> list[str]:
    models = [(mistake.slug, model) for mistake in CATALOGUE for model in mistake.models.values()]
    alone = {slug for slug, model in models if _reproduces(model, runs)}
    if alone:
        return list(alone) if len(alone) == 1 else []
    # Leaving out the minimum of one is the bug that most often comes with another.
    paired = {
        slug
        for slug, model in models
        if slug != _NO_MINIMUM and _reproduces(_without_minimum(model), runs, needs_both=True)
    }
    return [*paired, _NO_MINIMUM] if len(paired) == 1 else []


def _without_minimum(model: Solver) -> Solver:
    def masked(case: Case) -> list[int]:
        return [ANYTHING if p * case.percent < 100 else c for p, c in enumerate(model(case), 1)]

    return masked


def _reproduces(model: Solver, runs: Sequence[Run], *, needs_both: bool = False) -> bool:
    """Tell whether the model fits every run, and is really put to the test by some.

    Two things are evidence: a wrong number that the model predicts, and several runs that go wrong
    just where the model says that anything may happen.
    """
    predicted = False
    witnesses = 0
    for run in runs:
        claims = list(model(run.case))
        if run.verdict is Verdict.RE:
            if ANYTHING not in claims:
                return False
            continue
        words, right = run.words, run.case.answer.split()
        if len(words) != len(claims):  # Where anything may happen, it may have printed nothing.
            remaining = iter(words)
            words = [b"" if claim == ANYTHING else next(remaining, b"") for claim in claims]
            if next(remaining, None) is not None:
                return False
        steps = list(zip(claims, words, right, strict=True))
        if any(claim != ANYTHING and word != b"%d" % claim for claim, word, _ in steps):
            return False
        predicted |= any(claim != ANYTHING and word != cutoff for claim, word, cutoff in steps)
        if len(steps) > 3 and set(claims) != {ANYTHING}:
            witnesses += any(c == ANYTHING and word != cutoff for c, word, cutoff in steps[1:])
    witnessed = witnesses >= _WITNESSES
    return predicted and witnessed if needs_both else predicted or witnessed
