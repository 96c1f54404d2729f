"""Rates many edited programs on a few small inputs, to see which are right or closer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from algorithms.contest import MAX_SCORE
from verify.judge.building.program import LARGE_PROGRAM, Program
from verify.judge.examining import sanitizer
from verify.judge.examining.examination import Examination, is_slow
from verify.judge.examining.runs import Run, Runner, Verdict
from verify.judge.examining.settings import Budget
from verify.judge.examining.stages import longest_case
from verify.judge.source.changes import EditedSource
from verify.judge.source.files import CompileError
from verify.problem.cases import SAMPLE_CASES, Case
from verify.problem.families import family_case
from verify.problem.inputs import staircase

# One for each probe. A pass is `PASSED`, and a near miss is close to 1.
Ratings = tuple[float, ...]
PASSED = 1.5
# Gives an edit's program. One that is built alone is built at each call, so that none is kept.
Build = Callable[[], Program | None]

_PROBES = (
    family_case("uniform", 30, 70),
    SAMPLE_CASES[0],
    Case((0, 5, 0, MAX_SCORE, 90, 0, MAX_SCORE, 7, 0, 0), 90),
    family_case("ascending", 120, 10),
    family_case("few-distinct", 25, 40),
    staircase(100, 58),
    staircase(100, 50),
)
_SLACK = 0.1  # Fixing one of two faults can make an answer a little worse.
_HOPELESS, _HOPELESS_PROBES = 0.05, 3  # Give up an edit rated below this on so many probes.
_SHARED_ARRAY_BYTES = 1 << 30  # All the edits' static arrays must fit into one program.
_SHARED_FILE_BYTES = 4 * LARGE_PROGRAM  # Arrays with starting values also take room on disk.
_SOURCES_PER_BUILD, _BUILDS_AT_ONCE = 100, 2
_SHARED_BUILD_PRICE, _OWN_BUILD_PRICE = 0.03, 1.0  # For each edit.


class Screen:
    def __init__(self, examination: Examination, budget: Budget) -> None:
        self._examination, self._budget = examination, budget
        self._builder, self._probes = examination.workspace.builder, list(_PROBES)
        declared = sum(examination.program.arrays.values())
        on_disk = examination.program.file_bytes
        fitting = min(_SHARED_ARRAY_BYTES // (declared + 1), _SHARED_FILE_BYTES // (on_disk + 1))
        self._sources_per_build = max(2, min(_SOURCES_PER_BUILD, fitting))
        self._is_large = on_disk > LARGE_PROGRAM
        self._can_share = not self._is_large
        self._run_price = examination.source.language.run_price
        # An edit may change which streams it uses, so offer both until that is seen to matter.
        self._runner = replace(examination.runner, io=examination.workspace.settings.io or "both")

    def learn_from(self, examination: Examination) -> None:
        """Screen from now on for what is wrong with this program too."""
        runs = sorted(examination.failures, key=lambda run: len(run.case))[:1]
        found = examination.sanitized
        runs = runs or list(filter(None, [found.reported, found.unset]))
        cases = [run.case for run in runs] or ([longest_case()] if found.short_size else [])
        self._probes += [case for case in cases if case not in self._probes]
        if examination.probe.verdict is Verdict.AC:
            self._runner = replace(self._runner, io=examination.runner.io)
        if found.unset:
            self._runner = sanitizer.with_junk(self._runner)

    def build(self, base: EditedSource, versions: list[EditedSource]) -> list[Build | None]:
        """Build the base and the first versions. None stands for one that does not compile."""
        texts = [version.text for version in (base, *versions)]
        builds: list[Build | None] = []
        if self._can_share:
            size = self._sources_per_build
            groups = [texts[at : at + size] for at in range(0, len(texts), size)]
            built = self._builder.pool.map(self._together, groups[:_BUILDS_AT_ONCE])
            builds = [build for group in built for build in group]
            # Not every program can be built in one file with others.
            self._can_share = builds[0] is not None
        if not self._can_share:
            builds = [partial(self._alone, text) for text in texts[:10]]
        if self._examination.source.language.is_native:
            price = _SHARED_BUILD_PRICE if self._can_share else _OWN_BUILD_PRICE
            self._budget.left -= price * len(builds)
        return builds

    def _together(self, texts: list[str]) -> list[Build | None]:
        source, program = self._examination.source, self._examination.program
        variants = self._builder.compilers[source.language].variants(source, program, texts)
        return [_already_built(variant) if variant else None for variant in variants]

    def _alone(self, text: str) -> Program | None:
        edited = replace(self._examination.source, text=text)
        try:
            return self._builder.build(edited, any_standard=False)
        except CompileError:
            return None

    def runner_for(self, build: Build | None) -> Runner | None:
        program = build() if build else None
        return replace(self._runner, program=program) if program else None

    def run(self, runner: Runner, case: Case) -> Run:
        if len(case) <= MAX_SCORE + 1:
            # Many edited programs never end, so wait little longer than a run should take.
            seconds = min(runner.limits.seconds, self._time_limit())
            limits = replace(runner.limits, seconds=seconds, output_bytes=1 << 16)
            runner = replace(runner, limits=limits)
        return self._budget.run(runner, case)

    def _time_limit(self) -> float:
        ended = (run.execution for run in self._examination.runs if not run.execution.breach)
        return 0.06 + 4 * min((execution.seconds for execution in ended), default=self._run_price)

    def ratings(self, build: Build | None, to_beat: Ratings = (), known: Ratings = ()) -> Ratings:
        """Stop early, with no ratings at all, if it does worse than `to_beat`."""
        if len(known) == len(self._probes):
            return known
        if not (runner := self.runner_for(build)):
            return ()
        ratings = list(known)
        for at in range(len(known), len(self._probes)):
            ratings.append(_rating(run := self.run(runner, self._probes[at])))
            if at < len(to_beat) and ratings[at] < to_beat[at] - _SLACK:
                return ()
            if to_beat and run.execution.breach and ratings[at] < PASSED:
                return ()  # Each such run is slow, so what never ends has to be fixed first.
            is_time_to_decide = to_beat and len(ratings) == _HOPELESS_PROBES
            if is_time_to_decide and max(*ratings, *to_beat[:_HOPELESS_PROBES]) < _HOPELESS:
                return ()
        return tuple(ratings)

    def all_ratings(self, builds: list[Build], to_beat: Ratings) -> list[Ratings]:
        def ratings(build: Build) -> Ratings:
            return self.ratings(build, to_beat) if self._budget.left > 0 else ()

        return (
            list(map(ratings, builds))
            if self._is_large
            else self._builder.pool.map(ratings, builds)
        )


def _already_built(program: Program) -> Build:
    return lambda: program


def _rating(run: Run) -> float:
    if run.verdict is Verdict.AC or (is_slow(run) and len(run.case) > MAX_SCORE + 1):
        return PASSED
    right = run.case.answer.split()
    words = run.words[: 4 * len(right)]
    closeness = sum(
        1.0 if word == cutoff else 0.5 / (1 + abs(int(word[:9]) - int(cutoff)) / 30)
        for word, cutoff in zip(words, right, strict=False)
        if word.isdigit()
    )
    for_ending_well = 0.1 if run.verdict is Verdict.WA and words else 0
    return 0.9 * closeness / max(len(right), len(words)) + for_ending_well
