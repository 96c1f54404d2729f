"""The Mistakes page, from the catalogue."""

import textwrap
from functools import cache

from matplotlib.figure import Figure

from algorithms.contest import MAX_PERCENT
from algorithms.text.language import tr
from docs._generate import markup
from verify.judge.advice.catalogue import CATALOGUE, MISTAKES, USE_INTEGERS, Mistake
from verify.judge.advice.programs import OPENINGS, tested_program
from verify.judge.advice.remedies import IDEAS
from verify.judge.examining.extra_inputs import distinguishing_inputs
from verify.judge.source.languages import CPP, JAVA, PYTHON, C
from verify.problem import oracle
from verify.problem.cases import SAMPLE_CASES, Case, Solver
from verify.problem.explain import brief
from verify.problem.models import ANYTHING, FLOAT_QUOTAS
from verify.problem.shrink import shrink

_SHOWN_UP_TO = 200


def _wrong_step(model: Solver, case: Case) -> int | None:
    wrong = oracle.first_wrong(case.scores, case.percent, model(case))
    return wrong and wrong[0]


def _clearest_model(mistake: Mistake) -> Solver:
    """Prefer a form of the mistake that prints a definite wrong number."""
    return min(
        mistake.models.values(),
        key=lambda model: any(ANYTHING in model(case) for case in distinguishing_inputs()),
    )


@cache
def _smallest(slug: str) -> tuple[Solver, Case]:
    model = _clearest_model(MISTAKES[slug])
    start = next(case for case in distinguishing_inputs() if _wrong_step(model, case))
    return model, shrink(start, lambda candidate: _wrong_step(model, candidate), lambda: True)


def _in_the_samples(mistake: Mistake, model: Solver) -> str:
    for number, sample in enumerate(SAMPLE_CASES, 1):
        if step := _wrong_step(model, sample):
            return tr("sample {number}, at score {step}", number=number, step=step)
    if not mistake.why_samples_miss:
        raise ValueError(f"the samples miss {mistake.slug}, and the catalogue does not say why")
    return tr("neither")


def _evidence(mistake: Mistake) -> list[str]:
    model, case = _smallest(mistake.slug)
    right = brief(oracle.cutoffs(case.scores, case.percent))
    wrong = brief(list(model(case))).replace(str(ANYTHING), "?")
    head = (tr("Right"), tr("With the mistake"), tr("Which sample shows it"))
    row = (f"`{right}`", f"`{wrong}`", _in_the_samples(mistake, model))
    title = tr("Smallest input")
    return [f'```text title="{title}"\n{case.text}```', markup.table([head, row])]


def _entry(mistake: Mistake) -> str:
    def text(words: str) -> str:
        return tr(words).replace("*", "\\*").replace("[", "\\[")

    parts = [
        f"### {tr(mistake.title)} {{#{mistake.slug}}}",
        f"`{mistake.slug}`: {text(mistake.why)}",
    ]
    if mistake.models:
        parts += _evidence(mistake)
    if mistake.why_samples_miss:
        parts.append(tr("**Why the samples miss it.** {why}", why=text(mistake.why_samples_miss)))
    hint = (
        tr("Use [the safe form](#quota).") if mistake.hint is USE_INTEGERS else text(mistake.hint)
    )
    parts.append(tr("**What to do.** {hint}", hint=hint))
    if mistake.needs_files:
        parts.append(tr("Here is [a program that opens both files](#with-files)."))
    if mistake is MISTAKES["too-slow"]:
        parts.append(
            tr(
                "Here is [a quick idea, with a whole program](#right-program). `check` also"
                " [measures which line is slow](student.html#slow), and advises on that line."
            )
        )
    return "\n\n".join(parts)


def right_programs(*, with_files: bool) -> str:
    """Return a tab for each language, with the program that `check` would offer."""
    tabs = []
    for language in (CPP, C, PYTHON, JAVA):
        approach = language.usual_approach
        program = tested_program(approach, language, OPENINGS[language] if with_files else "")
        idea = "" if with_files else tr(IDEAS[approach])
        body = textwrap.indent(f"{idea}\n\n```{language.name.lower()}\n{program}```", "    ")
        tabs.append(f'=== "{language}"\n\n{body}')
    return "\n\n".join(tabs)


def entries() -> str:
    parts = [_entry(each) for each in CATALOGUE if each.models]
    parts.append("## " + tr("Other ways to lose points"))
    parts.append(
        tr(
            "Which input shows these depends on the program."
            " `check` looks for a small one for yours."
        )
    )
    return "\n\n".join(parts + [_entry(each) for each in CATALOGUE if not each.models])


@cache
def _failures(form: str) -> list[tuple[int, int]]:
    pairs = ((p, w) for p in range(1, _SHOWN_UP_TO + 1) for w in range(1, MAX_PERCENT + 1))
    return [(p, w) for p, w in pairs if max(1, FLOAT_QUOTAS[form](p, w)) != oracle.quota(p, w)]


def float_table() -> str:
    rows = [(tr(form).replace("*", " \\* "), *_failures(form)[0]) for form in FLOAT_QUOTAS]
    return markup.table([(tr("Form"), tr("First fails at p"), tr("with w")), *rows])


def _float_figure() -> Figure:
    figure = Figure(figsize=(5.4, 4.4), layout="constrained")
    axes = figure.subplots()
    counts, percents = range(1, _SHOWN_UP_TO + 1), range(1, MAX_PERCENT + 1)
    whole = [(p, w) for p in counts for w in percents if p * w % 100 == 0]
    for label, pairs, marker, colour, size in (
        (tr("p*w/100 is whole"), whole, ".", "#8a8f9c", 3),
        (
            tr("{form} fails", form="p*(w/100.0)"),
            _failures("p*(w/100.0) in double"),
            "o",
            "#e0475b",
            8,
        ),
        (tr("{form} fails", form="p*0.01*w"), _failures("p*0.01*w in double"), "D", "#4f7fe8", 6),
    ):
        xs, ys = zip(*pairs, strict=True)
        axes.plot(xs, ys, marker, color=colour, markersize=size, label=label)
    axes.set(xlabel=tr("scores so far, p"), ylabel=tr("percent, w"))
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(
        loc="outside upper center", ncols=2, frameon=False, handletextpad=0, columnspacing=1
    )
    return figure


def float_plot() -> str:
    return markup.plot(_float_figure, tr("The p and w at which a quota in doubles is wrong"))
