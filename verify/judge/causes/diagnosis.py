"""Names a mistake, but only on evidence: a wrong name is worse than none."""

import re
from collections.abc import Sequence

from verify.judge.causes.hunt import telling_inputs
from verify.mistakes.catalogue import CATALOGUE
from verify.mistakes.models import ANYTHING
from verify.problem.cases import Case, Solver, right_output
from verify.programs.runs import Run, Verdict

# Longer runs are left out: a second fault that needs size must not hide the first.
LONGEST_DIAGNOSED = 601
_WITNESSES = 3
_NO_MINIMUM = "no-minimum-winner"


def diagnose(runs: Sequence[Run], counterexample: Run) -> list[str]:
    """Return the slugs that explain these runs' wrong output."""
    small = [run for run in runs if len(run.case) <= LONGEST_DIAGNOSED]
    if _only_the_ending_is_wrong(counterexample) and all(
        _only_the_ending_is_wrong(run) for run in small if run.verdict is not Verdict.TLE
    ):
        return ["bad-ending"]
    finished = [run for run in small if run.verdict in (Verdict.AC, Verdict.WA)]
    if not finished:
        return []
    if not any(run.output.strip() for run in finished):
        return ["no-output"]
    slugs = ["wrong-layout"] if any(map(_only_layout_is_wrong, finished)) else []
    if all(_only_layout_is_wrong(run) or run.verdict is Verdict.AC for run in finished) and slugs:
        return slugs
    if set(telling_inputs()) <= {run.case for run in small}:
        evidence = [run for run in small if run.verdict in (Verdict.AC, Verdict.WA, Verdict.RE)]
        if named := _by_models(evidence):
            return slugs + named
    if _has_debug_output(finished):
        return ["debug-output"]
    extra = len(counterexample.words) - len(counterexample.case)
    if extra and counterexample.verdict is Verdict.WA and not _only_layout_is_wrong(counterexample):
        slugs.append("too-many-numbers" if extra > 0 else "too-few-numbers")
    return slugs


def _only_the_ending_is_wrong(run: Run) -> bool:
    return run.verdict is Verdict.RE and run.has_right_output


def _only_layout_is_wrong(run: Run) -> bool:
    run_together = run.output.strip() == b"".join(right_output(run.case).split())
    return run.verdict is Verdict.WA and (run.wrong_step is None or run_together)


def _has_debug_output(runs: Sequence[Run]) -> bool:
    """Tell whether each answer is there, in order, among words or extra lines.

    Extra numbers alone are not enough: a scan with no `break` prints those too.
    """
    noisy = False
    for run in runs:
        numbers = re.findall(rb"\d+", run.output)
        remaining = iter(numbers)
        if not all(cutoff in remaining for cutoff in right_output(run.case).split()):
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
    # Leaving out the minimum of one is the slip that most often comes with another.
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
        words, right = run.words, right_output(run.case).split()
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
