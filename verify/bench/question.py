"""A reader's own question: one input, one table, and which approach to pick."""

from argparse import Namespace

import numpy as np

from algorithms.cli.files import open_input, read_blocks
from algorithms.cli.program import UsageError, tell
from algorithms.contest import MAX_COUNT, MAX_SCORE
from algorithms.text.parser import Parser
from algorithms.text.reader import Reader
from verify.bench import MOST_TIMED_SCORES, tables
from verify.bench.plan import PERCENT, Plan, classes
from verify.bench.race import Race
from verify.bench.results import Measurement, fastest, fastest_without_numpy
from verify.problem.inputs import generate


def is_asked(options: Namespace) -> bool:
    return bool(options.size or options.input) or options.max_score is not None


def race(options: Namespace, plan: Plan) -> Race:
    max_score = MAX_SCORE if options.max_score is None else options.max_score
    if not options.input:
        scores = generate("uniform", options.size or MAX_COUNT, max_score=max_score)
        return Race(classes(plan, "question", len(scores), "uniform", max_score), scores, PERCENT)
    if len(options.input) > 1:
        raise UsageError("bench takes one --input; run it once for each file")
    with open_input(options.input[0]) as file:
        reader = Reader(read_blocks(file), parser := Parser(max_score))
        if parser.count > MOST_TIMED_SCORES:
            raise UsageError(
                f"the input has {parser.count:,} scores, and bench takes {MOST_TIMED_SCORES:,}"
            )
        reader.use_arrays()
        scores = np.concatenate([*reader.batches()])
    if reader.note:
        tell(f"note: {reader.note}")
    return Race(classes(plan, "question", len(scores), "given", max_score), scores, parser.percent)


def table(rivals: list[Measurement]) -> tables.Rows:
    """Fastest first. Those that were stopped come last, since their pace may still worsen."""
    rows: tables.Rows = [("place", "approach", "steps per score", "microseconds each", "in all")]
    for each in sorted(rivals, key=lambda m: (bool(m.cut_off_after), m.microseconds_per_score)):
        if each.cut_off_after:
            place, total = "-", "stopped"
        else:
            place = str(1 + sum(rival.beats(each) for rival in rivals))
            total = f"{tables.rounded((each.seconds or 0) * 1000)} ms"
        rows.append((place, each.label, tables.steps(each), tables.time(each), total))
    return rows


def advice(rivals: list[Measurement]) -> str:
    best = fastest(rivals)
    if not best:
        return "No approach finished, so there is none to pick."
    if len(rivals) == 1:
        return f"Only {best[0].label} was timed; name another with -a to compare them."
    reason = "the fastest here" if len(best) == 1 else "which cannot be told apart here"
    sentence = f"Pick {_listed(best)}, {reason}"
    if others := fastest_without_numpy(rivals):
        return f"{sentence}; without NumPy, whose loading is not timed, pick {_listed(others)}."
    return f"{sentence}."


def _listed(rivals: list[Measurement]) -> str:
    return " or ".join(f"tuned {each.name}" if each.tuned else each.name for each in rivals)
