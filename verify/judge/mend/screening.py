"""Tries many drafts on a few small inputs, to see which are right and which come closer."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from algorithms.contest import MAX_SCORE
from verify.judge.examination import Examination, is_slow
from verify.judge.mend.changes import Draft
from verify.problem.cases import SAMPLE_CASES, Case, right_output
from verify.problem.inputs import family_case, staircase
from verify.programs.build import Builder
from verify.programs.runs import Run, Runner, Verdict
from verify.programs.variants import build_variants

Marks = tuple[float, ...]  # One for each probe. A pass is `PASSED`, and a near miss is close to 1.
PASSED = 1.5

_PROBES = (
    family_case("uniform", 30, 70),
    SAMPLE_CASES[0],
    Case((0, 5, 0, MAX_SCORE, 90, 0, MAX_SCORE, 7, 0, 0), 90),
    family_case("ascending", 120, 10),
    family_case("few-distinct", 25, 40),
    staircase(100, 58),
    staircase(100, 50),
)
_SLACK = 0.1  # Mending one of two faults can make an answer a little worse.
_BATCH_BYTES = 1 << 30  # All the drafts' static arrays must fit into one program.


class Screen:
    def __init__(self, builder: Builder, found: Examination, demanded: str | None) -> None:
        self._builder, self._found = builder, found
        self.probes = list(_PROBES)
        self.batch_size = max(2, min(100, _BATCH_BYTES // (sum(found.program.arrays.values()) + 1)))
        is_misnamed = found.stream_use.mistake == "wrong-file-name"
        self._runner = replace(
            found.runner, io=demanded or ("both" if is_misnamed else found.runner.io)
        )
        # Many drafts never end, so do not wait for them much longer than the original needs.
        usual = min(
            (run.execution.seconds for run in found.runs if not run.execution.breach), default=0.1
        )
        limits = found.runner.limits
        self._short_limits = replace(
            limits, seconds=min(limits.seconds, 0.06 + 4 * usual), output_bytes=1 << 16
        )

    def add_probe(self, case: Case) -> None:
        self.probes += [case] * (case not in self.probes)

    def build(self, drafts: list[Draft]) -> list[Runner | None]:
        """Return None for one that does not compile."""
        found = self._found

        def batch(start: int) -> list[Runner | None]:
            texts = [draft.text for draft in drafts[start : start + self.batch_size]]
            commands = build_variants(self._builder, found.source, found.program, texts)
            return [
                replace(self._runner, command=commands[at]) if at in commands else None
                for at in range(len(texts))
            ]

        with ThreadPoolExecutor(self._builder.pool.cores) as threads:
            batches = threads.map(batch, range(0, len(drafts), self.batch_size))
            return [runner for runners in batches for runner in runners]

    def run(self, runner: Runner, case: Case) -> Run:
        is_short = len(case) <= MAX_SCORE + 1
        return (replace(runner, limits=self._short_limits) if is_short else runner).run(case)

    def marks(self, runner: Runner | None, to_beat: Marks = (), known: Marks = ()) -> Marks:
        """Stop early, with no marks at all, if it does worse than `to_beat`."""
        if runner is None:
            return ()
        marks = list(known)
        for at, case in list(enumerate(self.probes))[len(known) :]:
            marks.append(_mark(self.run(runner, case)))
            if at < len(to_beat) and marks[at] < to_beat[at] - _SLACK:
                return ()
            if at == 2 and to_beat and max(*marks, *to_beat[:3]) < 0.05:  # It is no better.
                return ()
        return tuple(marks)

    def all_marks(
        self, runners: list[Runner | None], to_beat: Marks, has_time: Callable[[], bool]
    ) -> list[Marks]:
        with ThreadPoolExecutor(self._builder.pool.cores) as threads:
            return list(
                threads.map(lambda r: self.marks(r, to_beat) if has_time() else (), runners)
            )


def _mark(run: Run) -> float:
    if run.verdict is Verdict.AC or (is_slow(run) and len(run.case) > MAX_SCORE + 1):
        return PASSED
    right = right_output(run.case).split()
    words = run.words[: 4 * len(right)]
    closeness = sum(
        1.0 if word == cutoff else 0.5 / (1 + abs(int(word[:9]) - int(cutoff)) / 30)
        for word, cutoff in zip(words, right, strict=False)
        if word.isdigit()
    )
    return 0.9 * closeness / max(len(right), len(words)) + 0.1 * (
        run.verdict is Verdict.WA and bool(words)
    )
